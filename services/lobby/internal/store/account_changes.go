package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// AccountChange is an account and the number of its latest change.
type AccountChange struct {
	AccountID string
	Number    int64
}

func scanAccountChange(row sqldb.Row) (change AccountChange, err error) {
	err = row.Scan(&change.AccountID, &change.Number)
	return change, err
}

// RecordAccountChange gives an account the next change number. A visible change also sets Account.Changed.
func RecordAccountChange(ctx context.Context, tx *sqldb.Tx, accountID string, visible bool, now time.Time) error {
	var number, changedAt int64
	err := tx.QueryRow(ctx, `
		UPDATE last_account_change SET number = number + 1, changed_at = CASE WHEN changed_at < $1 THEN $1 ELSE changed_at + 1 END
		RETURNING number, changed_at`, now.UnixMilli()).Scan(&number, &changedAt)
	if err == nil {
		_, err = tx.Exec(ctx, "UPDATE accounts SET change_number = $1, changed_at = CASE WHEN $2 THEN $3 ELSE changed_at END WHERE id = $4",
			number, visible, changedAt, accountID)
	}
	return during(err, "number a change to account %s", accountID)
}

// AccountChangesAfter returns at most limit changes after a number, oldest first, and the number to go on from.
func AccountChangesAfter(ctx context.Context, q sqldb.Querier, after int64, limit int) (changes []AccountChange, last int64, err error) {
	if err := q.QueryRow(ctx, "SELECT number FROM last_account_change").Scan(&last); err != nil || after < 0 || after >= last {
		return nil, last, during(err, "read the last account change")
	}
	changes, err = sqldb.Collect(ctx, q, scanAccountChange, `
		SELECT id, change_number FROM accounts WHERE change_number > 0 AND change_number > $1 AND change_number <= $2
		ORDER BY change_number LIMIT $3`, after, last, limit)
	if len(changes) == limit {
		last = changes[limit-1].Number
	}
	return changes, last, during(err, "list account changes")
}

// LatestChangedAccounts returns the accounts with the latest visible changes, newest first.
func LatestChangedAccounts(ctx context.Context, q sqldb.Querier, limit int) ([]account.Account, error) {
	found, err := selectAccounts(ctx, q, "a.changed_at > 0 ORDER BY a.changed_at DESC LIMIT $1", limit)
	return found, during(err, "list the latest changed accounts")
}
