package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// setStopEnd writes nothing unless a pause or a holiday has begun or ended.
func setStopEnd(ctx context.Context, tx *sqldb.Tx, before, after *match.Match) (err error) {
	switch due := after.NextStopEnd(); due {
	case before.NextStopEnd():
	case 0:
		_, err = tx.Exec(ctx, "DELETE FROM stop_ends WHERE match_id = $1", after.ID())
	default:
		_, err = tx.Exec(ctx, "INSERT INTO stop_ends (match_id, due) VALUES ($1, $2) ON CONFLICT (match_id) DO UPDATE SET due = excluded.due", after.ID(), due)
	}
	if err != nil {
		return failed(err, "note when the clocks go on in match", after.ID())
	}
	return nil
}

// DueStopEnds reads the matches in which a pause or a holiday has run out.
func (s *Store) DueStopEnds(ctx context.Context, now time.Time, limit int) ([]string, error) {
	ids, err := sqldb.Collect(ctx, s.db, sqldb.Value[string], "SELECT match_id FROM stop_ends WHERE due <= $1 ORDER BY due LIMIT $2", now.UnixMilli(), limit)
	return ids, failed(err, "list the pauses and holidays that have run out")
}
