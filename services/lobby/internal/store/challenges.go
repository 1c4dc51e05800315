package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
)

// HasOpenChallenge reports whether one person's challenge to another waits for its answer.
func HasOpenChallenge(ctx context.Context, q sqldb.Querier, fromID, toID string) (bool, error) {
	var count int
	err := q.QueryRow(ctx, "SELECT COUNT(*) FROM table_seats WHERE account_id = $1 AND table_state = $2 AND state = $3 AND challenger_id = $4",
		toID, int64(table.Open), int64(table.Invited), fromID).Scan(&count)
	return count > 0, wrap(err, "look for an open challenge")
}

// ChallengeHistory returns what came of one person's recent challenges to another.
func ChallengeHistory(ctx context.Context, q sqldb.Querier, fromID, toID string) (history table.ChallengeHistory, err error) {
	var last int64
	err = q.QueryRow(ctx, "SELECT sent, declined, last_at FROM challenge_histories WHERE from_id = $1 AND to_id = $2", fromID, toID).
		Scan(&history.Sent, &history.Declined, &last)
	if errors.Is(err, sql.ErrNoRows) {
		return history, nil
	}
	history.Last = time.UnixMilli(last)
	return history, wrap(err, "load earlier challenges")
}

// AddToChallengeHistory adds the counts in more to those that are stored.
func AddToChallengeHistory(ctx context.Context, tx *sqldb.Tx, fromID, toID string, more table.ChallengeHistory) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO challenge_histories AS h (from_id, to_id, sent, declined, last_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (from_id, to_id) DO UPDATE SET sent = h.sent + excluded.sent, declined = h.declined + excluded.declined, last_at = excluded.last_at`,
		fromID, toID, more.Sent, more.Declined, more.Last.UnixMilli())
	return wrap(err, "count a challenge")
}

// ClearChallengeHistory lets one person challenge another again without a wait.
func ClearChallengeHistory(ctx context.Context, tx *sqldb.Tx, fromID, toID string) error {
	_, err := tx.Exec(ctx, "DELETE FROM challenge_histories WHERE from_id = $1 AND to_id = $2", fromID, toID)
	return wrap(err, "clear earlier challenges")
}

// DeleteChallengeHistoriesOf deletes the histories of challenges from and to an account.
func DeleteChallengeHistoriesOf(ctx context.Context, q sqldb.Querier, accountID string) error {
	_, err := q.Exec(ctx, "DELETE FROM challenge_histories WHERE from_id = $1 OR to_id = $1", accountID)
	return wrap(err, "delete an account's earlier challenges")
}

// DeleteOldChallengeRows deletes the histories that last changed before a time, and the listeners that expired before it.
func DeleteOldChallengeRows(ctx context.Context, q sqldb.Querier, before time.Time) error {
	for _, rows := range []string{"challenge_histories WHERE last_at", "challenge_listeners WHERE expires_at"} {
		if _, err := q.Exec(ctx, "DELETE FROM "+rows+" < $1", before.UnixMilli()); err != nil {
			return fmt.Errorf("delete old challenge rows: %w", err)
		}
	}
	return nil
}

// AddChallengeListener tells all replicas that a bot has a stream of challenges open.
func AddChallengeListener(ctx context.Context, q sqldb.Querier, botID, streamID string, expires time.Time) error {
	_, err := q.Exec(ctx, "INSERT INTO challenge_listeners (account_id, stream_id, expires_at) VALUES ($1, $2, $3)", botID, streamID, expires.UnixMilli())
	return wrap(err, "add a listener for challenges")
}

// RenewChallengeListeners puts off the expiry of streams that are still open.
func RenewChallengeListeners(ctx context.Context, q sqldb.Querier, streamIDs []string, expires time.Time) error {
	_, err := q.Exec(ctx, "UPDATE challenge_listeners SET expires_at = $1 WHERE stream_id "+sqldb.In(q, "$2"), expires.UnixMilli(), sqldb.List(streamIDs))
	return wrap(err, "renew the listeners for challenges")
}

// DeleteChallengeListener undoes AddChallengeListener.
func DeleteChallengeListener(ctx context.Context, q sqldb.Querier, botID, streamID string) error {
	_, err := q.Exec(ctx, "DELETE FROM challenge_listeners WHERE account_id = $1 AND stream_id = $2", botID, streamID)
	return wrap(err, "delete a listener for challenges")
}

// ChallengeListeners returns those of the bots that have a stream of challenges open.
func ChallengeListeners(ctx context.Context, q sqldb.Querier, botIDs []string, now time.Time) ([]string, error) {
	listening, err := sqldb.Collect(ctx, q, sqldb.Value[string],
		"SELECT DISTINCT account_id FROM challenge_listeners WHERE expires_at > $1 AND account_id "+sqldb.In(q, "$2"), now.UnixMilli(), sqldb.List(botIDs))
	return listening, wrap(err, "find the listeners for challenges")
}
