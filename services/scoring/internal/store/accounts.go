package store

import (
	"context"

	"github.com/otys-online/otys/services/internal/sqldb"
)

// Account has the facts about an account that decide where it is listed.
type Account struct {
	ID    string
	Guest bool
	// Hidden is set for a banned or deleted account.
	Hidden bool
	// Deleted is not stored. It tells the ledger to erase what it has of the account.
	Deleted bool
}

func scanAccount(row sqldb.Row) (a Account, err error) {
	err = row.Scan(&a.ID, &a.Guest, &a.Hidden)
	return a, err
}

// Accounts returns those of the accounts that are known, by id.
func Accounts(ctx context.Context, q sqldb.Querier, ids []string) (map[string]Account, error) {
	found, err := sqldb.Collect(ctx, q, scanAccount, "SELECT id, guest, hidden FROM accounts WHERE id "+sqldb.In(q, "$1"), sqldb.List(ids))
	byID := make(map[string]Account, len(found))
	for _, account := range found {
		byID[account.ID] = account
	}
	return byID, failedTo("load accounts", err)
}

// SaveAccount stores an account.
func SaveAccount(ctx context.Context, tx *sqldb.Tx, account Account) error {
	_, err := tx.Exec(ctx, `INSERT INTO accounts (id, guest, hidden) VALUES ($1, $2, $3)
		ON CONFLICT (id) DO UPDATE SET guest = excluded.guest, hidden = excluded.hidden`, account.ID, account.Guest, account.Hidden)
	return failedTo("save account "+account.ID, err)
}
