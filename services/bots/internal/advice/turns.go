package advice

import (
	"cmp"
	"context"
	"fmt"

	"github.com/otys-online/otys/internal/ai/review"
	"github.com/otys-online/otys/internal/ai/search"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	"github.com/otys-online/otys/services/bots/internal/thinking"
	"github.com/otys-online/otys/services/internal/identity"
)

func (s *service) JudgeTurns(ctx context.Context, req *botsv1.JudgeTurnsRequest) (*botsv1.JudgeTurnsResponse, error) {
	if err := identity.RequireService(ctx, identity.Scoring); err != nil {
		return nil, err
	}
	game, err := s.games.Read(ctx, []byte(req.GetRecord()))
	if err != nil {
		return nil, err
	}
	reply := &botsv1.JudgeTurnsResponse{}
	waitErr := s.Cores.Run(ctx, thinking.Background, func(stop func() bool) {
		reply.Turns, err = review.Turns(&game.Record, game.ByOthers, req.GetSeats(), search.Limit{Effort: min(s.Budget.Effort, review.TurnEffort), Stop: stop})
	})
	if err = cmp.Or(waitErr, err); err != nil {
		return nil, fmt.Errorf("judge the turns: %w", err)
	}
	return reply, nil
}
