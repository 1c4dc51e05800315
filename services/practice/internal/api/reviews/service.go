// Package reviews has each game reviewed once by the bots service, and keeps the review.
package reviews

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"google.golang.org/grpc"

	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/records"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/practice/internal/api"
	"github.com/otys-online/otys/services/practice/internal/store"
)

const (
	maxQueued         = 100
	maxQueuedPerAsker = 3

	// keptReviews are those that were asked for last. Any other is made again when it is wanted.
	keptReviews = 50_000
	trimPause   = time.Hour
	trimBatch   = 10_000

	watchGap = 100 * time.Millisecond
)

type service struct {
	practicev1.UnimplementedReviewServiceServer
	api.Shared
	games    *records.Reader
	statuses *watch.Group[*practicev1.ReviewStatus]
	worker   *worker
}

// Start offers the ReviewService, and works through its queue.
func Start(shared api.Shared) {
	s := &service{
		Shared: shared, games: records.NewReader(),
		statuses: watch.NewGroup(shared.Hub, watchGap, watch.EqualMessages[*practicev1.ReviewStatus]),
	}
	s.worker = startWorker(shared)
	// This tells of the queue's advance, and of the work of other replicas. Only unfinished reviews have streams.
	shared.Env.Every("look at the awaited reviews", pollPause, s.statuses.Refresh)
	shared.Env.Every("delete old reviews", trimPause, func(ctx context.Context) error {
		return store.TrimReviews(ctx, shared.DB, keptReviews, trimBatch)
	})
	practicev1.RegisterReviewServiceServer(shared.Env.Public, s)
}

func (s *service) RequestReview(ctx context.Context, req *practicev1.RequestReviewRequest) (*practicev1.RequestReviewResponse, error) {
	text, err := records.Text(ctx, s.Matches, req)
	if err != nil {
		return nil, err
	}
	game, err := s.games.Read(ctx, text)
	if err != nil {
		return nil, err
	}
	if game.Result == nil {
		return nil, refusal.GameNotFinished()
	}
	record, err := game.Canonical()
	if err != nil {
		return nil, fmt.Errorf("write the record: %w", err)
	}
	caller := identity.From(ctx)
	wanted := store.QueuedReview{ID: hash(record), Asker: hash([]byte(cmp.Or(caller.AccountID, caller.Address))), Record: string(record)}

	status, err := s.status(ctx, s.DB, wanted.ID)
	if status == nil && err == nil {
		err = s.DB.Tx(ctx, func(tx *sqldb.Tx) (err error) {
			status, err = s.enqueue(ctx, tx, wanted)
			return err
		})
		s.worker.loop.Wake(ctx)
	}
	return &practicev1.RequestReviewResponse{Status: status}, err
}

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

func (s *service) enqueue(ctx context.Context, tx *sqldb.Tx, wanted store.QueuedReview) (*practicev1.ReviewStatus, error) {
	if status, err := s.status(ctx, tx, wanted.ID); status != nil || err != nil {
		return status, err
	}
	all, own, err := store.CountQueuedReviews(ctx, tx, wanted.Asker)
	if err != nil {
		return nil, err
	}
	if all >= maxQueued || own >= maxQueuedPerAsker && !s.NoRateLimits {
		return nil, refusal.BotsBusy()
	}
	return &practicev1.ReviewStatus{ReviewId: wanted.ID, Ahead: int32(all)}, store.QueueReview(ctx, tx, wanted)
}

// status returns nil for a review that is neither queued nor stored. It looks in that order, in which a review moves.
func (s *service) status(ctx context.Context, q sqldb.Querier, id string) (*practicev1.ReviewStatus, error) {
	progress, err := store.ProgressOfReview(ctx, q, id)
	if err != nil {
		return nil, err
	}
	if progress != nil {
		status := &practicev1.ReviewStatus{ReviewId: id, Percent: progress.Percent}
		if progress.Percent == 0 {
			status.Ahead = progress.Ahead
		}
		return status, nil
	}
	review, err := store.Review(ctx, q, id, s.Env.Now())
	if review == nil || err != nil {
		return nil, err
	}
	return &practicev1.ReviewStatus{ReviewId: id, Percent: 100, Review: review}, nil
}

func (s *service) WatchReview(req *practicev1.WatchReviewRequest, stream grpc.ServerStreamingServer[practicev1.WatchReviewResponse]) error {
	id := req.GetReviewId()
	if _, err := hex.DecodeString(id); err != nil || len(id) != len(hash(nil)) {
		return refusal.ReviewNotFound()
	}
	read := func(ctx context.Context, _ []string) (watch.Snapshot[*practicev1.ReviewStatus], error) {
		status, err := s.status(ctx, s.DB, id)
		if status == nil && err == nil {
			err = refusal.ReviewNotFound()
		}
		return watch.Snapshot[*practicev1.ReviewStatus]{Value: status, Topics: []string{topic(id)}, Final: status.GetReview() != nil}, err
	}
	return s.statuses.Serve(stream.Context(), id, read, func(status *practicev1.ReviewStatus) error {
		return stream.Send(&practicev1.WatchReviewResponse{Status: status})
	})
}

func topic(id string) string { return "review " + id }
