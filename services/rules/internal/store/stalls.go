package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// DueStallChecks reads the matches that may have stalled by a time.
func (s *Store) DueStallChecks(ctx context.Context, now time.Time, limit int) ([]string, error) {
	return sqldb.Collect(ctx, s.db, sqldb.Value[string], "SELECT match_id FROM stall_checks WHERE due <= $1 LIMIT $2", now.UnixMilli(), limit)
}

// PutOffStallCheck notes when to look again at a match that has not stalled.
func (s *Store) PutOffStallCheck(ctx context.Context, m *match.Match, now time.Time) error {
	_, err := s.db.Exec(ctx, "UPDATE stall_checks SET due = $1 WHERE match_id = $2", m.StallTime(now).UnixMilli(), m.ID())
	return err
}

func addStallCheck(ctx context.Context, tx *sqldb.Tx, m *match.Match) error {
	if !m.MayStall() {
		return nil
	}
	_, err := tx.Exec(ctx, "INSERT INTO stall_checks (match_id, due) VALUES ($1, $2)", m.ID(), m.StallTime(m.Info.GetStartTime().AsTime()).UnixMilli())
	return err
}
