package puzzling

import (
	"context"
	"fmt"
	"slices"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/ai/puzzle"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/practice/internal/api"
	"github.com/otys-online/otys/services/practice/internal/domain/puzzles"
	"github.com/otys-online/otys/services/practice/internal/store"
)

const (
	matchesSearched = 20
	keptOwnPuzzles  = 60
	// miningTimeout gives up on bots whose more urgent work never ends.
	miningTimeout = 20 * time.Second
)

// FindOwnPuzzles implements PuzzleService. The list of finished matches has no practice game and no daily try.
func (s *Service) FindOwnPuzzles(ctx context.Context, _ *practicev1.FindOwnPuzzlesRequest) (*practicev1.FindOwnPuzzlesResponse, error) {
	caller, err := api.Person(ctx)
	if err != nil {
		return nil, err
	}
	if _, busy := s.searching.LoadOrStore(caller.AccountID, true); busy {
		return nil, refusal.BotsBusy()
	}
	defer s.searching.Delete(caller.AccountID)
	listed, err := s.Matches.ListMatches(ctx, &rulesv1.ListMatchesRequest{
		AccountId: caller.AccountID, Filter: rulesv1.MatchFilter_MATCH_FILTER_FINISHED, PageSize: matchesSearched,
	})
	if err != nil {
		return nil, fmt.Errorf("ask for the latest matches: %w", err)
	}
	searched, err := store.SearchedMatches(ctx, s.DB, caller.AccountID)
	if err != nil {
		return nil, err
	}
	var latest []string
	var left []*rulesv1.MatchInfo
	for _, match := range listed.GetMatches() {
		id := match.GetInfo().GetMatchId()
		if latest = append(latest, id); !slices.Contains(searched, id) {
			left = append(left, match.GetInfo())
		}
	}
	if len(left) == 0 {
		return &practicev1.FindOwnPuzzlesResponse{}, nil
	}
	match := left[0]
	found, err := s.mine(ctx, match, caller.AccountID)
	if err != nil {
		return nil, err
	}
	reply := &practicev1.FindOwnPuzzlesResponse{Found: int32(len(found)), GamesLeft: int32(len(left) - 1)}
	return reply, s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		if first, err := store.MarkSearched(ctx, tx, caller.AccountID, match.GetMatchId(), latest); err != nil || !first {
			return err
		}
		return store.AddOwnPuzzles(ctx, tx, caller.AccountID, match.GetMatchId(), match.GetStartTime().AsTime(), found, keptOwnPuzzles)
	})
}

// mine gets the game from its record, which rules refuses while it has secrets.
func (s *Service) mine(ctx context.Context, match *rulesv1.MatchInfo, accountID string) ([]puzzle.Puzzle, error) {
	record, err := s.Matches.GetRecord(ctx, &rulesv1.GetRecordRequest{MatchId: match.GetMatchId()})
	if err != nil {
		return nil, fmt.Errorf("ask rules for the record: %w", err)
	}
	request := &botsv1.MinePuzzlesRequest{Record: record.GetRecord()}
	for i, player := range match.GetPlayers() {
		if player.GetAccountId() == accountID {
			request.Seats = append(request.Seats, int32(i+1))
		}
	}
	ctx, cancel := context.WithTimeout(ctx, miningTimeout)
	defer cancel()
	switch mined, err := s.bots.MinePuzzles(ctx, request); status.Code(err) {
	case codes.OK:
		return puzzle.Decode([]byte(mined.GetPuzzles()))
	case codes.InvalidArgument:
		return nil, nil // A record that is too long to read must not keep the other games from their turn.
	case codes.DeadlineExceeded:
		return nil, refusal.BotsBusy()
	default:
		return nil, fmt.Errorf("ask the bots for puzzles: %w", err)
	}
}

func (s *Service) ownCandidates(ctx context.Context) (candidates []puzzles.Candidate, err error) {
	own, err := store.OwnPuzzles(ctx, s.DB, solverID(ctx))
	if err == nil && len(own) == 0 {
		err = refusal.NoOwnPuzzles()
	}
	for _, p := range own {
		candidates = append(candidates, puzzles.Candidate{ID: p.ID, Points: float64(p.Rating), Tried: p.Try != nil})
	}
	return candidates, err
}

func (s *Service) describeOwn(ctx context.Context, accountID string) (messages []*practicev1.Puzzle, err error) {
	own, err := store.OwnPuzzles(ctx, s.DB, accountID)
	for i := range own {
		messages = append(messages, ownSetting(&own[i]).message())
	}
	return messages, err
}
