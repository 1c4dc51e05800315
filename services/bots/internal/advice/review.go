package advice

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"

	"google.golang.org/grpc"

	"github.com/otys-online/otys/internal/ai/review"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/services/bots/internal/thinking"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/records"
	"github.com/otys-online/otys/services/internal/refusal"
)

func (s *service) GetReview(ctx context.Context, req *botsv1.GetReviewRequest) (*botsv1.GetReviewResponse, error) {
	text, err := records.Text(ctx, s.Matches, req)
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

	reply, err := s.review(ctx, text, thinking.Review, nil)
	if err != nil {
		return nil, err
	}
	s.reviewed.Add(key, reply)
	return reply, nil
}

func (s *service) ReviewRecord(req *botsv1.ReviewRecordRequest, stream grpc.ServerStreamingServer[botsv1.ReviewRecordResponse]) error {
	if err := identity.RequireService(stream.Context(), identity.Practice, identity.Scoring); err != nil {
		return err
	}
	priority := thinking.Review
	if req.GetBackground() {
		priority = thinking.Background
	}
	reply, err := s.review(stream.Context(), []byte(req.GetRecord()), priority, func(percent int) {
		// A hundred of these fit in the stream's buffer, so no core waits for the caller. A failure ends the context.
		_ = stream.Send(&botsv1.ReviewRecordResponse{Percent: int32(percent)})
	})
	if err != nil {
		return err
	}
	return stream.Send(&botsv1.ReviewRecordResponse{Percent: 100, Review: reply})
}

func (s *service) review(ctx context.Context, text []byte, priority thinking.Priority, progress func(percent int)) (*botsv1.GetReviewResponse, error) {
	game, err := s.games.Read(ctx, text)
	if err != nil {
		return nil, err
	}
	if game.Result == nil {
		return nil, refusal.GameNotFinished()
	}
	var judged review.Review
	waitErr := s.Cores.Run(ctx, priority, func(stop func() bool) {
		judged, err = review.Game(ctx, &game.Record, review.Options{
			Effort: s.reviewEffort(), Stop: stop, Progress: progress, Result: game.Result, ByOthers: game.ByOthers,
		})
	})
	if err = cmp.Or(waitErr, err); err != nil {
		return nil, fmt.Errorf("review the game: %w", err)
	}
	return judged.Proto(), nil
}

func (s *service) reviewEffort() int {
	return s.Budget.Effort * (review.DefaultEffort / bot.DefaultEffort)
}
