package puzzling

import (
	"context"

	"github.com/otys-online/otys/internal/ai/puzzle"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/practice/internal/domain/puzzles"
	"github.com/otys-online/otys/services/practice/internal/store"
)

const maxMoves = 100

// setting is a puzzle as it stands for one caller.
type setting struct {
	*puzzle.Puzzle
	rating puzzles.Rating
	// matchID is set for a puzzle from the caller's game.
	matchID string
	try     *puzzles.Try
	// tries has all of the caller's at the shipped puzzles.
	tries puzzles.Tries
}

func ownSetting(own *store.OwnPuzzle) *setting {
	return &setting{Puzzle: &own.Puzzle, rating: puzzles.Guessed(own.Rating), matchID: own.MatchID, try: own.Try}
}

func (s *Service) load(ctx context.Context, id string) (*setting, error) {
	if !ids.Valid(id) {
		return nil, refusal.PuzzleNotFound()
	}
	tries, err := store.PuzzleTries(ctx, s.DB, solverID(ctx))
	if err != nil {
		return nil, err
	}
	if shipped := puzzles.ByID(id); shipped != nil {
		ratings, err := store.PuzzleRatings(ctx, s.DB, id)
		return &setting{Puzzle: shipped, rating: ratingIn(ratings, shipped), try: tries.At(id), tries: tries}, err
	}
	own, err := store.OwnPuzzles(ctx, s.DB, solverID(ctx), id)
	if err != nil {
		return nil, err
	}
	if len(own) == 0 {
		return nil, refusal.PuzzleNotFound()
	}
	set := ownSetting(&own[0])
	set.tries = tries
	return set, nil
}

// PlayPuzzle implements PuzzleService.
func (s *Service) PlayPuzzle(ctx context.Context, req *practicev1.PlayPuzzleRequest) (*practicev1.PlayPuzzleResponse, error) {
	moves := req.GetMoves()
	if len(moves) > maxMoves {
		return nil, refusal.MoveCount(len(moves), 0, maxMoves)
	}
	set, err := s.load(ctx, ids.Tidy(req.GetPuzzleId()))
	if err != nil {
		return nil, err
	}
	if req.GetGiveUp() {
		moves = set.Solution
	}
	attempt, err := set.Begin()
	if err != nil {
		return nil, err
	}
	reply, err := playLine(attempt, moves)
	if err != nil {
		return nil, err
	}
	if accountID := solverID(ctx); attempt.Ended() && set.try == nil && accountID != "" {
		try := puzzles.Try{PuzzleID: set.ID, Solved: attempt.Verdict == puzzle.Solved && !req.GetGiveUp(), Time: s.Env.Now()}
		if err := s.count(ctx, accountID, set, try); err != nil {
			return nil, err
		}
		// Another call may have been first.
		if set, err = s.load(ctx, set.ID); err != nil {
			return nil, err
		}
	}
	reply.Puzzle, reply.Solver = set.message(), solverMessage(set.tries)
	return reply, nil
}

func (s *Service) count(ctx context.Context, accountID string, set *setting, try puzzles.Try) error {
	if set.matchID != "" {
		return store.CountOwnTry(ctx, s.DB, accountID, try)
	}
	return s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		tries, err := store.PuzzleTries(ctx, tx, accountID)
		if err != nil {
			return err
		}
		ratings, err := store.PuzzleRatings(ctx, tx, set.ID)
		if err != nil {
			return err
		}
		before, difficulty := tries.Rating(), ratingIn(ratings, set.Puzzle)
		after, moved := puzzles.Rate(before, difficulty, try.Solved)
		try.Rating, try.Change = after, after.Shown()-before.Shown()
		if added, err := store.AddPuzzleTry(ctx, tx, accountID, try); err != nil || !added || moved == difficulty {
			return err
		}
		return store.SetPuzzleRating(ctx, tx, set.ID, moved)
	})
}
