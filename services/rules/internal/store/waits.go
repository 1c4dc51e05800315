package store

import (
	"context"
	"database/sql"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

func addWait(ctx context.Context, tx *sqldb.Tx, m *match.Match) error {
	wait := m.Wait()
	_, err := tx.Exec(ctx, "INSERT INTO waits (match_id, account_id, deadline) VALUES ($1, $2, $3)",
		m.ID(), wait.AccountID, sql.NullInt64{Int64: wait.Deadline, Valid: wait.Timed})
	return failed(err, "note who moves first")
}

func waitRow(m *match.Match) []any {
	wait := m.Wait()
	return []any{m.ID(), wait.AccountID, sql.NullInt64{Int64: wait.Deadline, Valid: wait.Timed}, sql.NullInt64{Int64: wait.Excused, Valid: !wait.Stopped}}
}

func setWaits(ctx context.Context, tx *sqldb.Tx, rows [][]any) error {
	return failed(tx.Insert(ctx, "waits (match_id, account_id, deadline, excused)", rows,
		"ON CONFLICT (match_id) DO UPDATE SET account_id = excluded.account_id, deadline = excluded.deadline, excused = excluded.excused"),
		"note who is to move")
}

// Awaiting reads the matches that wait for an account, in the order of their ids.
func (s *Store) Awaiting(ctx context.Context, accountID, afterMatchID string, limit int) ([]Head, error) {
	heads, err := sqldb.Collect(ctx, s.db, scanHead,
		"SELECT match_id, "+versionOf("waits.match_id")+" FROM waits WHERE account_id = $1 AND match_id > $2 ORDER BY match_id LIMIT $3", accountID, afterMatchID, limit)
	return heads, failed(err, "list the turns of", accountID)
}

// HouseTurns reads the matches that wait for any house bot, in the order of their ids.
func (s *Store) HouseTurns(ctx context.Context, afterMatchID string, limit int) ([]*rulesv1.HouseTurn, error) {
	// The || keeps a planner from walking through every match by its id: few of them wait for a house bot.
	turns, err := sqldb.Collect(ctx, s.db, func(row sqldb.Row) (*rulesv1.HouseTurn, error) {
		turn := &rulesv1.HouseTurn{}
		return turn, row.Scan(&turn.MatchId, &turn.BotId)
	}, "SELECT match_id, account_id FROM waits WHERE account_id "+sqldb.In(s.db, "$1")+" AND match_id || '' > $2 ORDER BY match_id || '' LIMIT $3",
		sqldb.List(housebot.IDs()), afterMatchID, limit)
	return turns, failed(err, "list the house bots' turns")
}

// ListedTurns reads the ids of the matches that wait for a person, except for practice games.
func (s *Store) ListedTurns(ctx context.Context, accountID string, limit int) ([]string, error) {
	ids, err := sqldb.Collect(ctx, s.db, sqldb.Value[string], `SELECT match_id FROM waits WHERE account_id = $1
		AND EXISTS (SELECT 1 FROM listings WHERE listings.match_id = waits.match_id AND list = $2) ORDER BY match_id LIMIT $3`,
		accountID, ownListPrefix+accountID, limit)
	return ids, failed(err, "list the turns of", accountID)
}

// AnyDeadline reports whether a clock is running in any match.
func (s *Store) AnyDeadline(ctx context.Context) (bool, error) {
	running, err := sqldb.Value[bool](s.db.QueryRow(ctx, "SELECT MIN(deadline) IS NOT NULL FROM waits WHERE deadline IS NOT NULL"))
	return running, failed(err, "look for a running clock")
}

// Due reads the matches whose deadline has come, the most overdue first.
func (s *Store) Due(ctx context.Context, uptime int64, limit int) ([]string, error) {
	ids, err := sqldb.Collect(ctx, s.db, sqldb.Value[string],
		"SELECT match_id FROM waits WHERE deadline <= $1 ORDER BY deadline LIMIT $2", uptime, limit)
	return ids, failed(err, "list the matches that are out of time")
}

// PutOffDeadline sets a later deadline for a match that is due, unless it has moved on meanwhile.
func (s *Store) PutOffDeadline(ctx context.Context, m *match.Match, uptime, later int64) error {
	_, err := s.db.Exec(ctx, "UPDATE waits SET deadline = $1 WHERE match_id = $2 AND account_id = $3 AND deadline <= $4", later, m.ID(), m.Wait().AccountID, uptime)
	return failed(err, "put off the deadline of match", m.ID())
}

// Beat notes that the service is up now, and returns the total downtime. The time between the last beat of any
// replica and upSince is added to that. All are milliseconds.
func (s *Store) Beat(ctx context.Context, now, upSince int64) (downtime int64, err error) {
	err = s.db.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		return tx.QueryRow(ctx, `
			UPDATE heartbeat SET
				downtime = downtime + CASE WHEN beat >= $2 THEN 0 ELSE $2 - beat END,
				beat = CASE WHEN beat >= $1 THEN beat ELSE $1 END
			RETURNING downtime`, now, min(upSince, now)).Scan(&downtime)
	})
	return downtime, failed(err, "store a heartbeat")
}
