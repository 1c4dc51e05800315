package tables

import (
	"context"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
)

// retriable names a write that must have its effect once. Without a request id, each call is a new write.
type retriable struct {
	accountID, scope, requestID string
}

func newRetriable(accountID, scope, requestID string) (retriable, error) {
	return retriable{accountID, scope, requestID}, fields.CheckRequestID(requestID)
}

// earlier returns the table that the same write had its effect on, or nil.
func (r retriable) earlier(ctx context.Context, q sqldb.Querier) (*table, error) {
	if r.requestID == "" {
		return nil, nil
	}
	return first(selectTables(ctx, q, "JOIN table_requests r ON r.table_id = t.id WHERE r.account_id = $1 AND r.request = $2", r.accountID, r.key()))
}

func (r retriable) remember(ctx context.Context, tx *sqldb.Tx, t *table) error {
	if r.requestID == "" {
		return nil
	}
	_, err := tx.Exec(ctx, "INSERT INTO table_requests (account_id, request, table_id) VALUES ($1, $2, $3)", r.accountID, r.key(), t.Id)
	return err
}

func (r retriable) key() string { return r.scope + " " + r.requestID }
