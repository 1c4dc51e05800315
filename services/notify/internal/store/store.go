// Package store has all of notify's SQL. Its functions run in the caller's transaction, and check no permissions.
package store

import (
	"context"
	"embed"
	"fmt"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
)

//go:embed migrations
var scripts embed.FS

// Migrations make the store's tables.
var Migrations = sqldb.Migrations{Name: "notify", Files: scripts}

// Progress is the store's counters, and its cursors in other services' feeds. A cursor below 0 has not been set.
type Progress struct {
	LastChange, LastNotice                   int64
	LastAlert, LastResult, LastAccountChange int64
}

const progressColumns = "last_change, last_notice, last_alert, last_result, last_account_change"

func scanProgress(row sqldb.Row) (p Progress, err error) {
	err = row.Scan(&p.LastChange, &p.LastNotice, &p.LastAlert, &p.LastResult, &p.LastAccountChange)
	return p, during(err, "read the progress")
}

// ReadProgress returns the counters and cursors.
func ReadProgress(ctx context.Context, q sqldb.Querier) (Progress, error) {
	return scanProgress(q.QueryRow(ctx, "SELECT "+progressColumns+" FROM progress"))
}

// Lock is ReadProgress that also makes every other transaction that calls it wait until this one has ended.
func Lock(ctx context.Context, tx *sqldb.Tx) (Progress, error) {
	return scanProgress(tx.QueryRow(ctx, "UPDATE progress SET last_change = last_change RETURNING "+progressColumns))
}

// SaveProgress stores the counters and cursors.
func SaveProgress(ctx context.Context, tx *sqldb.Tx, p Progress) error {
	_, err := tx.Exec(ctx, "UPDATE progress SET last_change = $1, last_notice = $2, last_alert = $3, last_result = $4, last_account_change = $5",
		p.LastChange, p.LastNotice, p.LastAlert, p.LastResult, p.LastAccountChange)
	return during(err, "store the progress")
}

// EraseAccount removes an account's inbox, preferences and subscriptions, and what was to be sent to it.
func EraseAccount(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	for _, table := range []string{"notices", "inboxes", "preferences", "subscriptions", "deliveries"} {
		if _, err := tx.Exec(ctx, "DELETE FROM "+table+" WHERE account_id = $1", accountID); err != nil {
			return during(err, "erase the %s of account %s", table, accountID)
		}
	}
	return nil
}

// during names the step in which an error happened. A nil error stays nil.
func during(err error, step string, args ...any) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", fmt.Sprintf(step, args...), err)
}

func millisOrZero(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

func timeOrZero(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis).UTC()
}

// first returns the zero value if a query found nothing.
func first[T any](found []T) (item T) {
	if len(found) > 0 {
		return found[0]
	}
	return item
}
