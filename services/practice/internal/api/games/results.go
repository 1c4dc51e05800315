package games

import (
	"context"
	"errors"
	"fmt"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/practice/internal/api"
	"github.com/otys-online/otys/services/practice/internal/domain/daily"
	"github.com/otys-online/otys/services/practice/internal/store"
)

const (
	closePause = 10 * time.Second
	closeBatch = 200
)

// resultConsumer gives the daily tries their outcomes.
type resultConsumer struct{ s *Service }

// Cursor implements results.Consumer. A new store passes over the games that ended before it was made.
func (c resultConsumer) Cursor(ctx context.Context) (int64, error) {
	cursor, err := store.Cursor(ctx, c.s.DB, store.Results)
	if err != nil || cursor >= 0 {
		return cursor, err
	}
	last, err := c.s.waits.GetLastResult(ctx, &rulesv1.GetLastResultRequest{})
	if err != nil {
		return 0, fmt.Errorf("ask for the last result: %w", err)
	}
	if _, err := store.MoveCursor(ctx, c.s.DB, store.Results, cursor, last.GetNumber()); err != nil {
		return 0, err
	}
	return store.Cursor(ctx, c.s.DB, store.Results)
}

// Apply implements results.Consumer. A try takes only its first outcome, so a result that comes twice does no harm.
func (c resultConsumer) Apply(ctx context.Context, results []*rulesv1.MatchResult) error {
	return c.s.DB.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		for _, result := range results {
			if try, ok := daily.TryOf(result); ok {
				if err := store.FinishTry(ctx, tx, try); err != nil {
					return err
				}
			}
		}
		_, err := store.MoveCursor(ctx, tx, store.Results, results[0].GetNumber()-1, results[len(results)-1].GetNumber())
		return err
	})
}

// closeDays stops the tries that have outlasted their day, whose deal anybody may now read in a record.
func (s *Service) closeDays(ctx context.Context) error {
	late, failures := store.TriesInProgress(ctx, s.DB, daily.LastClosed(s.Env.Now()), closeBatch)
	for _, try := range late {
		failures = errors.Join(failures, s.stop(ctx, try))
	}
	return failures
}

func (s *Service) stop(ctx context.Context, try daily.Try) error {
	ctx, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	switch _, err := s.rules.AbortMatch(ctx, &rulesv1.AbortMatchRequest{MatchId: try.MatchID}); status.Code(err) {
	case codes.OK, codes.NotFound:
		try.Outcome, try.Ended = daily.Unfinished, s.Env.Now()
		return store.FinishTry(ctx, s.DB, try)
	case codes.FailedPrecondition:
		return nil // It has ended, perhaps in time, and its result is on its way.
	default:
		return fmt.Errorf("stop match %s: %w", try.MatchID, err)
	}
}
