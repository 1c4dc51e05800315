package tables

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	placeCheckPause = 10 * time.Second
	placeCheckAgain = time.Minute
	placeCheckBatch = 1000
	historyPage     = 1000
)

// checkPlaces gives remote bots back the places that nobody uses: those of tournament matches that were never made,
// and, for a bot that is full, those of games that an opponent has walked away from.
func (s *Service) checkPlaces(ctx context.Context) error {
	due, err := store.DueBotPlaces(ctx, s.db, s.env.Now(), placeCheckBatch)
	if err != nil || len(due) == 0 {
		return err
	}
	var botIDs []string
	for _, place := range due {
		botIDs = append(botIDs, place.BotID)
	}
	presences, err := s.Presences(ctx, slices.Compact(slices.Sorted(slices.Values(botIDs))))
	if err != nil {
		return err
	}
	var checkAgain []string
	for _, place := range due {
		var failure error
		if len(place.OpponentIDs) == 0 {
			failure = s.confirmPlace(ctx, place)
		} else if presence := presences[place.BotID]; presence != nil && presence.Full {
			failure = s.endIfAbandoned(ctx, place)
		}
		if err = errors.Join(err, failure); failure != nil || len(place.OpponentIDs) > 0 {
			checkAgain = append(checkAgain, place.MatchID)
		}
	}
	return errors.Join(err, store.ScheduleBotPlaceChecks(ctx, s.db, s.env.Now().Add(placeCheckAgain), checkAgain...))
}

// confirmPlace frees a place whose match is not running. Otherwise the match's result will free it.
func (s *Service) confirmPlace(ctx context.Context, place table.Place) error {
	view, err := s.viewMatch(ctx, place.MatchID)
	switch {
	case status.Code(err) == codes.NotFound, view.GetResult() != nil:
		return store.FreeUnusedBotPlace(ctx, s.db, place)
	case err != nil:
		return err
	}
	return store.ScheduleBotPlaceChecks(ctx, s.db, time.Time{}, place.MatchID)
}

// endIfAbandoned ends a game that has waited too long for a bot's opponent. Before their first move it is aborted, so
// that nobody gains or loses. After it they resign, so that walking away is no escape from a loss.
func (s *Service) endIfAbandoned(ctx context.Context, place table.Place) error {
	view, err := s.viewMatch(ctx, place.MatchID)
	if status.Code(err) == codes.NotFound {
		return nil // Its table is still starting.
	} else if err != nil || view.GetSeatToMove() == 0 {
		return err
	}
	awaitedID := view.GetSeats()[view.GetSeatToMove()-1].GetControllerId()
	if awaitedID == place.BotID || housebot.Is(awaitedID) || table.IsSlow(view.GetInfo().GetOptions()) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, rulesTimeout)
	defer cancel()
	history, err := s.matches.GetHistory(ctx, &rulesv1.GetHistoryRequest{MatchId: place.MatchID, PageSize: historyPage})
	if err != nil {
		return fmt.Errorf("get the history of match %s: %w", place.MatchID, err)
	}
	since, hasMoved := view.GetInfo().GetStartTime(), false
	for _, entry := range history.GetEntries() {
		since, hasMoved = entry.GetTime(), hasMoved || entry.GetActorId() == awaitedID
	}
	switch {
	case history.GetNextPageToken() != "", !table.Abandoned(view.GetInfo().GetOptions(), hasMoved, s.env.Now().Sub(since.AsTime())):
	case hasMoved:
		_, err = s.rules.WithdrawPlayer(ctx, &rulesv1.WithdrawPlayerRequest{AccountId: awaitedID, MatchId: place.MatchID})
	default:
		_, err = s.rules.AbortMatch(ctx, &rulesv1.AbortMatchRequest{MatchId: place.MatchID})
	}
	if err != nil {
		return fmt.Errorf("end abandoned match %s: %w", place.MatchID, err)
	}
	return nil
}
