package store

import (
	"context"

	"github.com/otys-online/otys/services/internal/sqldb"
)

const selectDepartures = "SELECT a.id, a.change_number FROM departures d JOIN accounts a ON a.id = d.account_id "

// InsertDeparture queues a banned or deleted account for withdrawal from its tables, tournaments and matches.
func InsertDeparture(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	_, err := tx.Exec(ctx, "INSERT INTO departures (account_id) VALUES ($1) ON CONFLICT DO NOTHING", accountID)
	return during(err, "queue the departure of account %s", accountID)
}

// Departures returns at most limit queued accounts.
func Departures(ctx context.Context, q sqldb.Querier, limit int) ([]AccountChange, error) {
	found, err := sqldb.Collect(ctx, q, scanAccountChange, selectDepartures+"LIMIT $1", limit)
	return found, during(err, "list departures")
}

// DeparturesOf returns those of an account and its bots that are queued.
func DeparturesOf(ctx context.Context, q sqldb.Querier, accountID string) ([]AccountChange, error) {
	found, err := sqldb.Collect(ctx, q, scanAccountChange, selectDepartures+"WHERE a.id = $1 OR a.author_id = $1", accountID)
	return found, during(err, "list the departures of account %s", accountID)
}

// DeleteDeparture takes an account off the queue, unless it has changed again and so needs another withdrawal.
func DeleteDeparture(ctx context.Context, q sqldb.Querier, done AccountChange) error {
	_, err := q.Exec(ctx, "DELETE FROM departures WHERE account_id = $1 AND (SELECT change_number FROM accounts WHERE id = $1) = $2",
		done.AccountID, done.Number)
	return during(err, "finish the departure of account %s", done.AccountID)
}
