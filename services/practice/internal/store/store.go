// Package store has all of practice's SQL. Its functions run in the caller's transaction, and check no permissions.
package store

import (
	"context"
	"embed"
	"fmt"

	"github.com/otys-online/otys/services/internal/sqldb"
)

//go:embed migrations
var scripts embed.FS

// Migrations make the store's tables.
var Migrations = sqldb.Migrations{Name: "practice", Files: scripts}

// Feed is a numbered list of another service's changes.
type Feed string

// The feeds that practice follows.
const (
	AccountChanges Feed = "account changes"
	Results        Feed = "results"
)

// Cursor returns the last number applied from a feed, or less than 0 if it has not been set.
func Cursor(ctx context.Context, q sqldb.Querier, feed Feed) (int64, error) {
	number, err := sqldb.Value[int64](q.QueryRow(ctx, "SELECT number FROM cursors WHERE feed = $1", string(feed)))
	return number, during(err, "read the cursor of the %s", feed)
}

// MoveCursor reports false if the cursor is no longer where it was, because another replica came first.
func MoveCursor(ctx context.Context, q sqldb.Querier, feed Feed, from, to int64) (bool, error) {
	moved, err := q.Exec(ctx, "UPDATE cursors SET number = $1 WHERE feed = $2 AND number = $3", to, string(feed), from)
	return moved > 0, during(err, "move the cursor of the %s", feed)
}

// SetHidden says whether tables leave an account out.
func SetHidden(ctx context.Context, tx *sqldb.Tx, accountID string, hidden bool) error {
	statement := "DELETE FROM hidden_accounts WHERE account_id = $1"
	if hidden {
		statement = "INSERT INTO hidden_accounts (account_id) VALUES ($1) ON CONFLICT DO NOTHING"
	}
	_, err := tx.Exec(ctx, statement, accountID)
	return during(err, "note whether account %s is hidden", accountID)
}

// during names the step in which an error happened. A nil error stays nil.
func during(err error, step string, args ...any) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", fmt.Sprintf(step, args...), err)
}
