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

// Ledger is the only writer of scoring's store. Any number of replicas may run one.
type Ledger struct {
	DB     *sqldb.DB
	Events *outbox.Outbox
	Now    func() time.Time
	// Policy judges the results that come in from now on.
	Policy policy.Policy
	// InactiveAfter is how long an account stays on an all-time board without playing. 0 is for ever.
	InactiveAfter time.Duration
}

// Cursor returns the number of the last result applied.
func (l *Ledger) Cursor(ctx context.Context) (int64, error) {
	progress, err := store.ReadProgress(ctx, l.DB)
	return progress.LastResult, err
}

// Apply rates those of the results that are new, and moves the cursor in the same transaction.
func (l *Ledger) Apply(ctx context.Context, results []*rulesv1.MatchResult) error {
	return store.Write(ctx, l.DB, func(tx *sqldb.Tx, progress *store.Progress) error {
		if err := store.SetPolicy(ctx, tx, progress.LastResult+1, l.Policy); err != nil {
			return err
		}
		for _, result := range results {
			if result.GetNumber() <= progress.LastResult {
				continue
			}
			if result.GetNumber() != progress.LastResult+1 {
				return fmt.Errorf("result %d came after result %d", result.GetNumber(), progress.LastResult)
			}
			if err := l.applyNext(ctx, tx, progress.Live, result); err != nil {
				return fmt.Errorf("rate result %d: %w", result.GetNumber(), err)
			}
			progress.LastResult++
		}
		return nil
	})
}

func (l *Ledger) applyNext(ctx context.Context, tx *sqldb.Tx, generation int64, result *rulesv1.MatchResult) error {
	if err := store.AddResult(ctx, tx, result); err != nil {
		return err
	}
	game, err := l.record(ctx, tx, generation, store.Result{MatchResult: result, Policy: l.Policy})
	if err != nil {
		return err
	}
	event := &eventsv1.MatchRated{MatchId: game.MatchID, ResultNumber: game.Number, Players: int32(len(game.Seats)), Rated: game.Rated()}
	for _, seat := range game.Seats {
		if seat.Weight > 0 {
			event.Changes = append(event.Changes,
				&eventsv1.RatingChange{AccountId: seat.AccountID, Before: int32(seat.RatingBefore), After: int32(seat.RatingAfter)})
		}
	}
	return l.Events.Emit(ctx, tx, bus.MatchRated(game.MatchID), "rated-"+game.MatchID, event)
}
