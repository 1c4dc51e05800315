package store

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// InsertOperatorAction appends to the operator's log, and returns the entry's number.
func InsertOperatorAction(ctx context.Context, tx *sqldb.Tx, action *lobbyv1.OperatorAction, now time.Time) (number int64, err error) {
	if err = tx.QueryRow(ctx, "SELECT COALESCE(MAX(number), 0) + 1 FROM operator_actions").Scan(&number); err == nil {
		_, err = tx.Exec(ctx, "INSERT INTO operator_actions (number, done_at, action, subject, reason) VALUES ($1, $2, $3, $4, $5)",
			number, now.UnixMilli(), action.GetAction(), action.GetSubject(), action.GetReason())
	}
	return number, during(err, "append to the operator's log")
}

// DeleteOperatorAction removes an entry from the log.
func DeleteOperatorAction(ctx context.Context, q sqldb.Querier, number int64) error {
	_, err := q.Exec(ctx, "DELETE FROM operator_actions WHERE number = $1", number)
	return during(err, "delete entry %d of the operator's log", number)
}

// OperatorActions returns a page of the log, newest first, and the next page's token.
func OperatorActions(ctx context.Context, q sqldb.Querier, page paging.Page) ([]*lobbyv1.OperatorAction, string, error) {
	numbers := map[*lobbyv1.OperatorAction]int64{}
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (*lobbyv1.OperatorAction, error) {
		var action lobbyv1.OperatorAction
		var number, doneAt int64
		err := row.Scan(&number, &doneAt, &action.Action, &action.Subject, &action.Reason)
		action.Time, numbers[&action] = timestamppb.New(time.UnixMilli(doneAt)), number
		return &action, err
	}, "SELECT number, done_at, action, subject, reason FROM operator_actions WHERE number < $1 ORDER BY number DESC LIMIT $2",
		page.After.Order, page.Size+1)
	found, next := paging.Cut(found, page.Size, func(last *lobbyv1.OperatorAction) paging.Position { return paging.Position{Order: numbers[last]} })
	return found, next, during(err, "list the operator's log")
}
