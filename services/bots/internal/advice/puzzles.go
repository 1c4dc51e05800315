package advice

import (
	"cmp"
	"context"
	"fmt"

	"github.com/otys-online/otys/internal/ai/puzzle"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/bots/internal/thinking"
	"github.com/otys-online/otys/services/internal/identity"
)

func (s *service) MinePuzzles(ctx context.Context, req *botsv1.MinePuzzlesRequest) (*botsv1.MinePuzzlesResponse, error) {
	if err := identity.RequireService(ctx, identity.Practice); err != nil {
		return nil, err
	}
	leave, err := s.minings.enter(identity.From(ctx))
	if err != nil {
		return nil, err
	}
	defer leave()
	game, err := s.games.Read(ctx, []byte(req.GetRecord()))
	if err != nil {
		return nil, err
	}
	search := puzzle.Search{Kinds: puzzle.Kinds}
	for _, seat := range req.GetSeats() {
		search.Seats = append(search.Seats, otys.Seat(seat))
	}
	var found []puzzle.Puzzle
	waitErr := s.Cores.Run(ctx, thinking.Background, func(stop func() bool) {
		search.Stop = stop
		found, err = puzzle.Mine(game.Record, search)
	})
	if err = cmp.Or(waitErr, err); err != nil {
		return nil, fmt.Errorf("search the game for puzzles: %w", err)
	}
	text, err := puzzle.Encode(found)
	return &botsv1.MinePuzzlesResponse{Puzzles: string(text)}, err
}
