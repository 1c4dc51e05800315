package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// GraceBeat is the last heartbeat of the grace for stalled matches, in milliseconds.
type GraceBeat struct{ Time, Uptime, GraceLeft int64 }

// UpdateGrace replaces the last heartbeat by the next, and returns that.
func (s *Store) UpdateGrace(ctx context.Context, next func(last GraceBeat) GraceBeat) (beat GraceBeat, err error) {
	err = s.db.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		// The update changes nothing, but locks the row against the other replicas.
		err := tx.QueryRow(ctx, "UPDATE grace SET beat = beat RETURNING beat, uptime, grace_left").Scan(&beat.Time, &beat.Uptime, &beat.GraceLeft)
		if err != nil {
			return err
		}
		beat = next(beat)
		if _, err := tx.Exec(ctx, "UPDATE grace SET beat = $1, uptime = $2, grace_left = $3", beat.Time, beat.Uptime, beat.GraceLeft); err != nil {
			return err
		}
		_, err = tx.Exec(ctx, "UPDATE stall_checks SET grace_end = $1 WHERE due <= $2 AND grace_end IS NULL", beat.Uptime+beat.GraceLeft, beat.Time)
		return err
	})
	return beat, failed(err, "store the heartbeat of the grace")
}

// DueStallChecks reads the matches that may have stalled by a heartbeat, and whose grace is over.
func (s *Store) DueStallChecks(ctx context.Context, beat GraceBeat, limit int) ([]string, error) {
	ids, err := sqldb.Collect(ctx, s.db, sqldb.Value[string],
		"SELECT match_id FROM stall_checks WHERE due <= $1 AND grace_end <= $2 ORDER BY due LIMIT $3", beat.Time, beat.Uptime, limit)
	return ids, failed(err, "list the matches that may have stalled")
}

// PutOffStallCheck notes when to look again at a match that has not stalled.
func (s *Store) PutOffStallCheck(ctx context.Context, m *match.Match, now time.Time) error {
	_, err := s.db.Exec(ctx, "UPDATE stall_checks SET due = $1, grace_end = NULL WHERE match_id = $2", m.StallTime(now).UnixMilli(), m.ID())
	return failed(err, "put off the stall check of match", m.ID())
}

func addStallCheck(ctx context.Context, tx *sqldb.Tx, m *match.Match) error {
	if !m.MayStall() {
		return nil
	}
	_, err := tx.Exec(ctx, "INSERT INTO stall_checks (match_id, due) VALUES ($1, $2)", m.ID(), m.StallTime(m.Info.GetStartTime().AsTime()).UnixMilli())
	return failed(err, "add the stall check")
}
