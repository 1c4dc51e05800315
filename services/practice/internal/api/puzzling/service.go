// Package puzzling is PuzzleService. It sets puzzles, counts each person's first try, and has their games searched.
package puzzling

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/otys-online/otys/internal/ai/puzzle"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/practice/internal/api"
	"github.com/otys-online/otys/services/practice/internal/domain/daily"
	"github.com/otys-online/otys/services/practice/internal/domain/puzzles"
	"github.com/otys-online/otys/services/practice/internal/store"
)

const (
	ownTheme   = "own"
	triesShown = 30
)

// Service is PuzzleService.
type Service struct {
	practicev1.UnimplementedPuzzleServiceServer
	api.Shared
	bots botsv1.InternalPuzzleServiceClient
	// searching has the accounts whose games this replica is having searched.
	searching sync.Map
}

// Start registers the service.
func Start(shared api.Shared) *Service {
	s := &Service{Shared: shared, bots: botsv1.NewInternalPuzzleServiceClient(shared.Env.Dial(identity.Bots))}
	practicev1.RegisterPuzzleServiceServer(s.Env.Public, s)
	return s
}

// solverID is the account whose tries count. It is empty for a visitor or a bot, who therefore has none.
func solverID(ctx context.Context) string {
	if caller, err := api.Person(ctx); err == nil {
		return caller.AccountID
	}
	return ""
}

// GetPuzzleOverview implements PuzzleService.
func (s *Service) GetPuzzleOverview(ctx context.Context, _ *practicev1.GetPuzzleOverviewRequest) (*practicev1.GetPuzzleOverviewResponse, error) {
	today, err := s.load(ctx, puzzles.OfDay(daily.DayOf(s.Env.Now())).ID)
	if err != nil {
		return nil, err
	}
	own, err := s.describeOwn(ctx, solverID(ctx))
	if err != nil {
		return nil, err
	}
	tries := today.tries
	return &practicev1.GetPuzzleOverviewResponse{
		Daily: today.message(), Solver: solverMessage(tries), Themes: themeMessages(tries),
		Tries: tryMessages(tries[max(len(tries)-triesShown, 0):]), Own: own,
	}, nil
}

// NextPuzzle implements PuzzleService.
func (s *Service) NextPuzzle(ctx context.Context, req *practicev1.NextPuzzleRequest) (*practicev1.NextPuzzleResponse, error) {
	tries, err := store.PuzzleTries(ctx, s.DB, solverID(ctx))
	if err != nil {
		return nil, err
	}
	var candidates []puzzles.Candidate
	switch theme := req.GetTheme(); {
	case theme == ownTheme:
		candidates, err = s.ownCandidates(ctx)
	case theme == "" || slices.Contains(puzzle.Themes(), theme):
		candidates, err = s.shippedCandidates(ctx, theme, tries)
	default:
		err = refusal.UnknownValue("theme")
	}
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	return &practicev1.NextPuzzleResponse{PuzzleId: puzzles.Next(candidates, tries.Rating(), ids.Tidy(req.GetAfterId()), random)}, nil
}

func (s *Service) shippedCandidates(ctx context.Context, theme string, tries puzzles.Tries) (candidates []puzzles.Candidate, err error) {
	ratings, err := store.PuzzleRatings(ctx, s.DB)
	for _, p := range puzzles.Shipped() {
		if theme == "" || slices.Contains(p.Themes, theme) {
			candidates = append(candidates, puzzles.Candidate{ID: p.ID, Points: ratingIn(ratings, &p).Points, Tried: tries.At(p.ID) != nil})
		}
	}
	return candidates, err
}

func ratingIn(moved map[string]puzzles.Rating, p *puzzle.Puzzle) puzzles.Rating {
	if rating, ok := moved[p.ID]; ok {
		return rating
	}
	return puzzles.Guessed(p.Rating)
}

// Export returns what is stored about an account.
func (s *Service) Export(ctx context.Context, accountID string) (any, error) {
	tries, err := store.PuzzleTries(ctx, s.DB, accountID)
	if err != nil {
		return nil, err
	}
	own, err := s.describeOwn(ctx, accountID)
	return map[string][]json.Marshaler{"tries": api.Exported(tryMessages(tries)), "own": api.Exported(own)}, err
}
