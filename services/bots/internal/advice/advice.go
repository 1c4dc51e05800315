// Package advice serves hints and reviews.
package advice

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"
	"google.golang.org/grpc"

	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/services/bots/internal/thinking"
	"github.com/otys-online/otys/services/bots/internal/views"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
)

// The most calls that are thought about or wait at once, for each core. One caller gets only a part of them.
const (
	hintsPerCore     = 16
	hintsPerCaller   = 2
	reviewsPerCore   = 4
	reviewsPerCaller = 2

	cachedReviews = 64
)

// Parts is what the calls need.
type Parts struct {
	Seats   rulesv1.InternalSeatServiceClient
	Matches rulesv1.MatchServiceClient
	Views   *views.Reader
	Cores   *thinking.Cores
	Budget  bot.Budget
}

type service struct {
	botsv1.UnimplementedHintServiceServer
	Parts
	hints, reviews *admission
	// reviewed has the latest reviews, by the hash of the record's text.
	reviewed *lru.Cache[[sha256.Size]byte, *botsv1.GetReviewResponse]
}

// Register offers the HintService.
func Register(public grpc.ServiceRegistrar, parts Parts) {
	s := &service{
		Parts:   parts,
		hints:   newAdmission(hintsPerCore*parts.Cores.Count(), hintsPerCaller),
		reviews: newAdmission(reviewsPerCore*parts.Cores.Count(), reviewsPerCaller),
	}
	s.reviewed, _ = lru.New[[sha256.Size]byte, *botsv1.GetReviewResponse](cachedReviews) // It fails only for a size below 1.
	botsv1.RegisterHintServiceServer(public, s)
}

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
	moves, err := s.Cores.Play(ctx, hard, view)
	if errors.Is(err, bot.ErrNotToMove) {
		return nil, refusal.TurnIsOver()
	} else if err != nil {
		return nil, fmt.Errorf("think about the hint: %w", err)
	}
	return &botsv1.GetHintResponse{Moves: views.Texts(view.Edition, moves)}, nil
}
