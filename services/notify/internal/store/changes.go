package store

import (
	"context"

	"github.com/otys-online/otys/services/internal/sqldb"
)

// Change is the latest change to an account's notices or subscriptions.
type Change struct {
	Number     int64
	AccountID  string
	Subscribed bool
}

// RecordChange gives some accounts a change's number.
func RecordChange(ctx context.Context, tx *sqldb.Tx, number int64, accountIDs []string) error {
	rows := make([][]any, len(accountIDs))
	for i, id := range accountIDs {
		rows[i] = []any{id, number}
	}
	err := tx.Insert(ctx, "inboxes (account_id, changed)", rows, "ON CONFLICT (account_id) DO UPDATE SET changed = excluded.changed")
	return during(err, "number a change to inboxes")
}

// ChangesAfter returns the changes that follow one, the oldest first.
func ChangesAfter(ctx context.Context, q sqldb.Querier, after Change, limit int) ([]Change, error) {
	changes, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (c Change, err error) {
		err = row.Scan(&c.Number, &c.AccountID, &c.Subscribed)
		return c, err
	}, `
		SELECT changed, account_id, EXISTS (SELECT 1 FROM subscriptions s WHERE s.account_id = inboxes.account_id) FROM inboxes
		WHERE (changed, account_id) > ($1, $2) ORDER BY changed, account_id LIMIT $3`, after.Number, after.AccountID, limit)
	return changes, during(err, "list the changed inboxes")
}
