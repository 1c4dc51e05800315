// Package ledger turns results into ratings, and keeps the boards true as accounts change and time passes.
package ledger

import (
	"context"
	"fmt"
	"time"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/policy"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// Ledger is the only writer of results and ratings. Any number of replicas may run one.
type Ledger struct {
	DB     *sqldb.DB
	Events *outbox.Outbox
	Now    func() time.Time
	// Policy judges the results that come in from now on.
	Policy policy.Policy
	// InactiveAfter is how long an account stays on an all-time board without playing. 0 is for ever.
	InactiveAfter time.Duration
	// OnChange is called after each commit that added a result or an entry of the feed, or may have changed a board.
	OnChange func(context.Context)
}

// write runs one of the ledger's transactions.
func (l *Ledger) write(ctx context.Context, work func(*sqldb.Tx, *store.Progress) error) error {
	return store.Write(ctx, l.DB, func(tx *sqldb.Tx, progress *store.Progress) error {
		before := *progress
		err := work(tx, progress)
		if l.OnChange != nil && (progress.Revision != before.Revision || progress.LastResult != before.LastResult || progress.FeedEnd != before.FeedEnd) {
			tx.AfterCommit(func() { l.OnChange(ctx) })
		}
		return err
	})
}

// Cursor returns the number of the last result that the ratings have.
func (l *Ledger) Cursor(ctx context.Context) (int64, error) {
	progress, err := store.ReadProgress(ctx, l.DB)
	return progress.LastResult, err
}

// Apply rates those of the results that are new, and moves the cursor in the same transaction. The feed takes those
// that follow its own last.
func (l *Ledger) Apply(ctx context.Context, results []*rulesv1.MatchResult) error {
	return l.write(ctx, func(tx *sqldb.Tx, progress *store.Progress) error {
		if err := store.SetPolicy(ctx, tx, progress.LastResult+1, l.Policy); err != nil {
			return err
		}
		batch := l.newBatch(tx, progress.Live)
		for _, result := range results {
			if result.GetNumber() <= progress.LastResult {
				continue
			}
			if result.GetNumber() != progress.LastResult+1 {
				return fmt.Errorf("result %d came after result %d", result.GetNumber(), progress.LastResult)
			}
			if err := batch.applyNext(ctx, progress, result); err != nil {
				return fmt.Errorf("rate result %d: %w", result.GetNumber(), err)
			}
			progress.LastResult++
		}
		for _, result := range results {
			if result.GetNumber() != progress.LastFed+1 {
				continue
			}
			if err := l.feedNext(ctx, tx, progress, result); err != nil {
				return fmt.Errorf("add result %d to the feed: %w", result.GetNumber(), err)
			}
		}
		return nil
	})
}

func (b batch) applyNext(ctx context.Context, progress *store.Progress, result *rulesv1.MatchResult) error {
	if result.GetInfo().GetPractice() != nil {
		return nil
	}
	result, err := b.withoutStaleVersions(ctx, result)
	if err != nil {
		return err
	}
	if err := store.AddResult(ctx, b.tx, result); err != nil {
		return err
	}
	game, err := b.record(ctx, store.Result{MatchResult: result, Policy: b.ledger.Policy})
	if err != nil {
		return err
	}
	if game.Rated() {
		progress.Revision++
	}
	event := &eventsv1.MatchRated{MatchId: game.MatchID, ResultNumber: game.Number, Players: int32(len(game.Seats)), Rated: game.Rated()}
	for _, seat := range game.Seats {
		if seat.Weight > 0 {
			event.Changes = append(event.Changes,
				&eventsv1.RatingChange{AccountId: seat.AccountID, Before: int32(seat.RatingBefore), After: int32(seat.RatingAfter)})
		}
	}
	return b.ledger.Events.Emit(ctx, b.tx, bus.MatchRated(game.MatchID), "rated-"+game.MatchID, event)
}
