package advice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/otys-online/otys/internal/ai/review"
	"github.com/otys-online/otys/internal/ai/search"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/bots/internal/thinking"
	"github.com/otys-online/otys/services/bots/internal/views"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
)

func (s *service) GetHint(ctx context.Context, req *botsv1.GetHintRequest) (*botsv1.GetHintResponse, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, err
	}
	reply, err := s.Seats.GetHintView(ctx, &rulesv1.GetHintViewRequest{
		MatchId: req.GetMatchId(), Seq: req.GetSeq(), Moves: req.GetMoves(), AccountId: caller.AccountID,
	})
	if err != nil {
		return nil, fmt.Errorf("ask rules for the view: %w", err)
	}
	view, err := s.Views.Read(ctx, reply.GetView())
	if err != nil {
		return nil, err
	}
	leave, err := s.hints.enter(caller)
	if err != nil {
		return nil, err
	}
	defer leave()

	hard, err := bot.New("hard", s.Budget)
	if err != nil {
		return nil, fmt.Errorf("make the bot: %w", err)
	}
	hint := &botsv1.GetHintResponse{}
	waitErr := s.Cores.Run(ctx, thinking.Turn, func(stop func() bool) {
		seed := rand.Uint64()
		var moves []otys.Move
		if moves, err = hard.Play(ctx, view, seed); err == nil {
			hint.Moves = views.Texts(view.Edition, moves)
			hint.Reasons = review.Explain(view, moves, seed, search.Limit{Effort: min(s.Budget.Effort, review.ExplainEffort), Stop: stop})
		}
	})
	if err = cmp.Or(waitErr, err); errors.Is(err, bot.ErrNotToMove) {
		return nil, refusal.TurnIsOver()
	} else if err != nil {
		return nil, fmt.Errorf("think about the hint: %w", err)
	}
	return hint, nil
}
