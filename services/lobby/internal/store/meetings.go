package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
)

// Meeting is the last game that somebody began with one opponent.
type Meeting struct {
	OpponentID string
	// TableID is their last table. It is empty if they have met only in tournaments.
	TableID string
}

// SaveMeetings notes that some people begin a game. A tournament's has no table.
func SaveMeetings(ctx context.Context, tx *sqldb.Tx, personIDs []string, tableID string, now time.Time) error {
	var rows [][]any
	for _, id := range personIDs {
		for _, opponentID := range personIDs {
			if opponentID != id {
				rows = append(rows, []any{id, opponentID, tableID, now.UnixMilli()})
			}
		}
	}
	err := tx.Insert(ctx, "meetings (account_id, opponent_id, table_id, met_at)", rows, `ON CONFLICT (account_id, opponent_id)
		DO UPDATE SET met_at = excluded.met_at, table_id = COALESCE(NULLIF(excluded.table_id, ''), meetings.table_id)`)
	return during(err, "note who plays whom")
}

// LatestMeetings returns at most limit of an account's meetings, the latest first.
func LatestMeetings(ctx context.Context, q sqldb.Querier, accountID string, limit int) ([]Meeting, error) {
	meetings, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (m Meeting, err error) {
		err = row.Scan(&m.OpponentID, &m.TableID)
		return m, err
	}, "SELECT opponent_id, table_id FROM meetings WHERE account_id = $1 ORDER BY met_at DESC, opponent_id LIMIT $2", accountID, limit)
	return meetings, during(err, "list the recent opponents of %s", accountID)
}

// DeleteOldMeetings deletes those from before a time.
func DeleteOldMeetings(ctx context.Context, q sqldb.Querier, before time.Time) error {
	_, err := q.Exec(ctx, "DELETE FROM meetings WHERE met_at < $1", before.UnixMilli())
	return during(err, "forget old opponents")
}
