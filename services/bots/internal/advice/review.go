package advice

import (
	"context"
	"crypto/sha256"

	"github.com/otys-online/otys/internal/ai/review"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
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

	record, err := readFinished(text)
	if err != nil {
		return nil, err
	}
	// Each search queues for a core by itself, so that the bots' turns go on in between.
	effort := s.Budget.Effort * (review.DefaultEffort / bot.DefaultEffort)
	judged, err := review.Game(ctx, &record, review.Options{Effort: effort, Pace: s.Cores.Run})
	if err != nil {
		return nil, err
	}
	reply := judged.Proto()
	s.reviewed.Add(key, reply)
	return reply, nil
}

func (s *service) recordOf(ctx context.Context, req *botsv1.GetReviewRequest) ([]byte, error) {
	switch {
	case req.GetMatchId() != "":
		reply, err := s.Matches.GetRecord(ctx, &rulesv1.GetRecordRequest{MatchId: req.GetMatchId()})
		return []byte(reply.GetRecord()), err
	case req.GetRecord() != "":
		return []byte(req.GetRecord()), nil
	default:
		return nil, refusal.NoGameNamed()
	}
}

// readFinished reads the record of a game that was played out, or of a match that ended early.
func readFinished(text []byte) (otys.Record, error) {
	game, err := records.Read(text)
	if err != nil {
		return otys.Record{}, err
	}
	if game.Result == nil {
		return otys.Record{}, refusal.GameNotFinished()
	}
	return game.Record, nil
}
