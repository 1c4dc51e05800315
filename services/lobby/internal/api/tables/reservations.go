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
	reservationCheckPause = 10 * time.Second
	reservationCheckAgain = time.Minute
	reservationCheckBatch = 1000
	historyPage           = 1000
)

// checkReservations frees the reservations that nobody uses: those of tournament matches that were never made,
// and, for a bot that is full, those of games that an opponent has walked away from.
func (s *Service) checkReservations(ctx context.Context) error {
	due, err := store.DueBotReservations(ctx, s.db, s.env.Now(), reservationCheckBatch)
	if err != nil || len(due) == 0 {
		return err
	}
	var botIDs []string
	for _, reservation := range due {
		botIDs = append(botIDs, reservation.BotID)
	}
	presences, err := s.Presences(ctx, slices.Compact(slices.Sorted(slices.Values(botIDs))))
	if err != nil {
		return err
	}
	var checkAgain []string
	for _, reservation := range due {
		var failure error
		if len(reservation.OpponentIDs) == 0 {
			failure = s.confirmReservation(ctx, reservation)
		} else if presence := presences[reservation.BotID]; presence != nil && presence.Full {
			failure = s.endIfAbandoned(ctx, reservation)
		}
		if err = errors.Join(err, failure); failure != nil || len(reservation.OpponentIDs) > 0 {
			checkAgain = append(checkAgain, reservation.MatchID)
		}
	}
	return errors.Join(err, store.ScheduleBotReservationChecks(ctx, s.db, s.env.Now().Add(reservationCheckAgain), checkAgain...))
}

// confirmReservation frees a reservation whose match is not running. Otherwise the match's result will free it.
func (s *Service) confirmReservation(ctx context.Context, reservation table.Reservation) error {
	view, err := s.viewMatch(ctx, reservation.MatchID)
	switch {
	case status.Code(err) == codes.NotFound, view.GetResult() != nil:
		return store.FreeUnusedBotReservation(ctx, s.db, reservation)
	case err != nil:
		return err
	}
	return store.ScheduleBotReservationChecks(ctx, s.db, time.Time{}, reservation.MatchID)
}

// endIfAbandoned ends a game that has waited too long for a bot's opponent. Before their first move it is aborted, so
// that nobody gains or loses. After it they resign, so that walking away is no escape from a loss.
func (s *Service) endIfAbandoned(ctx context.Context, reservation table.Reservation) error {
	view, err := s.viewMatch(ctx, reservation.MatchID)
	if status.Code(err) == codes.NotFound {
		return nil // Its table is still starting.
	} else if err != nil || view.GetSeatToMove() == 0 {
		return err
	}
	awaitedID := view.GetSeats()[view.GetSeatToMove()-1].GetControllerId()
	if awaitedID == reservation.BotID || housebot.Is(awaitedID) || table.IsSlow(view.GetInfo().GetOptions()) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, rulesTimeout)
	defer cancel()
	history, err := s.matches.GetHistory(ctx, &rulesv1.GetHistoryRequest{MatchId: reservation.MatchID, PageSize: historyPage})
	if err != nil {
		return fmt.Errorf("get the history of match %s: %w", reservation.MatchID, err)
	}
	since, hasMoved := view.GetInfo().GetStartTime(), false
	for _, entry := range history.GetEntries() {
		// A gift of time, an offer or a holiday is no move, and must not keep the bot's place taken.
		if entry.GetKind() < rulesv1.EntryKind_ENTRY_KIND_TIME_GIVEN {
			since, hasMoved = entry.GetTime(), hasMoved || entry.GetActorId() == awaitedID
		}
	}
	switch {
	case history.GetNextPageToken() != "", !table.Abandoned(view.GetInfo().GetOptions(), hasMoved, s.env.Now().Sub(since.AsTime())):
	case hasMoved:
		_, err = s.rules.WithdrawPlayer(ctx, &rulesv1.WithdrawPlayerRequest{AccountId: awaitedID, MatchId: reservation.MatchID})
	default:
		_, err = s.rules.AbortMatch(ctx, &rulesv1.AbortMatchRequest{MatchId: reservation.MatchID})
	}
	if err != nil {
		return fmt.Errorf("end abandoned match %s: %w", reservation.MatchID, err)
	}
	return nil
}
