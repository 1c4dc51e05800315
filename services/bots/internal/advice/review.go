package advice

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/otys-online/otys/internal/ai/review"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/services/bots/internal/thinking"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/records"
	"github.com/otys-online/otys/services/internal/refusal"
)

func (s *service) GetReview(ctx context.Context, req *botsv1.GetReviewRequest) (*botsv1.GetReviewResponse, error) {
	text, err := s.recordOf(ctx, req)
	if err != nil {
		return nil, err
	}
	key := sha256.Sum256(text)
	if known, ok := s.reviewed.Get(key); ok {
		return known, nil
	}
	leave, err := s.reviews.enter(identity.From(ctx))
	if err != nil {
		return nil, err
	}
	defer leave()

	game, err := records.Read(text)
	if err != nil {
		return nil, err
	}
	if game.Result == nil {
		return nil, refusal.GameNotFinished()
	}
	// Each search queues for a core by itself, so that the bots' turns go on in between.
	effort := s.Budget.Effort * (review.DefaultEffort / bot.DefaultEffort)
	pace := func(ctx context.Context, search func()) error {
		return s.Cores.Run(ctx, thinking.Review, func(func() bool) { search() })
	}
	judged, err := review.Game(ctx, &game.Record, review.Options{Effort: effort, Pace: pace, Result: game.Result})
	if err != nil {
		return nil, fmt.Errorf("review the game: %w", err)
	}
	reply := judged.Proto()
	s.reviewed.Add(key, reply)
	return reply, nil
}

func (s *service) recordOf(ctx context.Context, req *botsv1.GetReviewRequest) ([]byte, error) {
	switch {
	case req.GetMatchId() != "":
		reply, err := s.Matches.GetRecord(ctx, &rulesv1.GetRecordRequest{MatchId: req.GetMatchId()})
		if err != nil {
			return nil, fmt.Errorf("ask rules for the record: %w", err)
		}
		return []byte(reply.GetRecord()), nil
	case req.GetRecord() != "":
		return []byte(req.GetRecord()), nil
	default:
		return nil, refusal.NoGameNamed()
	}
}
