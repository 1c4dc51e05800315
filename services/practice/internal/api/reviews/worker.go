package reviews

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/practice/internal/api"
	"github.com/otys-online/otys/services/practice/internal/store"
)

const (
	// maxRunning is how many reviews one replica has the bots work on at once.
	maxRunning = 4
	pollPause  = 2 * time.Second
	// lease is how long a review lies still after its replica has died, or after a failure that may pass.
	lease = 4 * pollPause
	// reviewTimeout frees a review from a replica of bots that has stopped answering.
	reviewTimeout = 10 * time.Minute
	// percentStep is the least progress that is worth storing.
	percentStep = 10
)

// worker takes games from the queue, which any number of replicas share, and has them reviewed.
type worker struct {
	api.Shared
	bots botsv1.InternalReviewServiceClient
	loop *platform.Loop

	mu      sync.Mutex
	running map[string]bool
}

func startWorker(shared api.Shared) *worker {
	w := &worker{Shared: shared, bots: botsv1.NewInternalReviewServiceClient(shared.Env.Dial(identity.Bots)), running: map[string]bool{}}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.loop = shared.Env.Every("take reviews from the queue", pollPause, w.poll)
	return w
}

func (w *worker) poll(ctx context.Context) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	now := w.Env.Now()
	if len(w.running) > 0 {
		if err := store.RenewReviewLeases(ctx, w.DB, slices.Collect(maps.Keys(w.running)), now.Add(lease)); err != nil {
			return err
		}
	}
	taken, err := store.LeaseReviews(ctx, w.DB, maxRunning-len(w.running), now, now.Add(lease))
	for _, game := range taken {
		w.running[game.ID] = true
		w.Env.Go(func(ctx context.Context) { w.run(ctx, game) })
	}
	return err
}

func (w *worker) run(ctx context.Context, game store.QueuedReview) {
	err := w.review(ctx, game)
	if err != nil && ctx.Err() == nil {
		w.Env.Log.WarnContext(ctx, "cannot review a game", "error", err)
	}
	// A game that the bots cannot review would otherwise come back for ever.
	if refusal.IsFinal(err) || status.Code(err) == codes.Internal {
		_ = store.DropQueuedReview(ctx, w.DB, game.ID) // At worst it is tried again.
	}
	w.Hub.Notify(topic(game.ID))

	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.running, game.ID)
	w.loop.Wake(ctx)
}

func (w *worker) review(ctx context.Context, game store.QueuedReview) error {
	ctx, cancel := context.WithTimeout(ctx, reviewTimeout)
	defer cancel()
	stream, err := w.bots.ReviewRecord(ctx, &botsv1.ReviewRecordRequest{Record: game.Record})
	if err != nil {
		return fmt.Errorf("ask the bots: %w", err)
	}
	for stored := int32(-percentStep); ; {
		update, err := stream.Recv()
		if err != nil {
			return fmt.Errorf("wait for the bots: %w", err)
		}
		if review := update.GetReview(); review != nil {
			return w.DB.Tx(ctx, func(tx *sqldb.Tx) error { return store.FinishReview(ctx, tx, game.ID, review, w.Env.Now()) })
		}
		if update.GetPercent() >= stored+percentStep {
			stored = update.GetPercent()
			if err := store.SetReviewPercent(ctx, w.DB, game.ID, stored); err != nil {
				return err
			}
			w.Hub.Notify(topic(game.ID))
		}
	}
}
