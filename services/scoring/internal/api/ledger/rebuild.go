package ledger

import (
	"context"
	"fmt"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// These bound one transaction, and so how long a new result waits for its turn during a rebuild.
const (
	rebuildBatch = 100
	deleteBatch  = 1000
)

// Rebuild computes all ratings again, and returns how many results they include once they are in use.
// With useCurrentPolicy, today's policy becomes that of every result.
func (l *Ledger) Rebuild(ctx context.Context, useCurrentPolicy bool) (int64, error) {
	err := l.write(ctx, func(tx *sqldb.Tx, progress *store.Progress) error {
		progress.StartRebuild()
		if useCurrentPolicy {
			return store.SetPolicy(ctx, tx, 1, l.Policy)
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	progress, err := l.finishRebuild(ctx)
	return progress.LastResult, err
}

// Void takes a stored result out of the ratings, and returns once they are rebuilt without it.
func (l *Ledger) Void(ctx context.Context, matchID string) error {
	err := l.write(ctx, func(tx *sqldb.Tx, progress *store.Progress) error {
		changed, err := store.VoidResult(ctx, tx, matchID)
		if changed {
			progress.StartRebuild()
		}
		return err
	})
	if err == nil {
		_, err = l.finishRebuild(ctx)
	}
	return err
}

// finishRebuild carries on with the rebuild that is under way, whoever started it, until none is.
func (l *Ledger) finishRebuild(ctx context.Context) (store.Progress, error) {
	for {
		progress, err := store.ReadProgress(ctx, l.DB)
		if err != nil || !progress.Rebuilding() {
			return progress, err
		}
		if err := l.write(ctx, func(tx *sqldb.Tx, progress *store.Progress) error { return l.rebuildSome(ctx, tx, progress) }); err != nil {
			return progress, err
		}
	}
}

func (l *Ledger) rebuildSome(ctx context.Context, tx *sqldb.Tx, progress *store.Progress) error {
	if !progress.Rebuilding() {
		return nil
	}
	results, err := store.ResultsAfter(ctx, tx, progress.RebuiltResult, rebuildBatch)
	if err != nil {
		return err
	}
	batch := l.newBatch(tx, progress.Next)
	for _, result := range results {
		if _, err := batch.record(ctx, result); err != nil {
			return fmt.Errorf("rate result %d again: %w", result.GetNumber(), err)
		}
		progress.RebuiltResult = result.GetNumber()
	}
	if len(results) == rebuildBatch {
		return nil
	}
	if err := feedVoids(ctx, tx, progress); err != nil {
		return err
	}
	progress.Live = progress.Next
	progress.Revision++
	return l.Events.Emit(ctx, tx, bus.RatingsRebuilt, fmt.Sprint("ratings-rebuilt-", progress.Live),
		&eventsv1.RatingsRebuilt{ResultNumber: progress.RebuiltResult})
}

// Housekeeping returns a task to repeat. It finishes a rebuild that its caller or its process
// left behind, and deletes the generations that rebuilds have replaced.
func (l *Ledger) Housekeeping() func(context.Context) error {
	cleanBelow := int64(1)
	return func(ctx context.Context) error {
		progress, err := l.finishRebuild(ctx)
		for err == nil && cleanBelow < progress.Live {
			var found bool
			if found, err = store.DeleteOldGenerations(ctx, l.DB, progress.Live, deleteBatch); err == nil && !found {
				cleanBelow = progress.Live
			}
		}
		return err
	}
}
