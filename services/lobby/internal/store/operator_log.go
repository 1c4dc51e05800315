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
		_, err = tx.Exec(ctx, "INSERT INTO operator_actions (number, done_at, action, subject, reason, actor_id, detail, ends_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
			number, now.UnixMilli(), action.GetAction(), action.GetSubject(), action.GetReason(), action.GetActorId(), action.GetDetail(), optionalMillis(action.GetEndTime()))
	}
	return number, during(err, "append to the operator's log")
}

// DeleteOperatorAction removes an entry from the log.
func DeleteOperatorAction(ctx context.Context, q sqldb.Querier, number int64) error {
	_, err := q.Exec(ctx, "DELETE FROM operator_actions WHERE number = $1", number)
	return during(err, "delete entry %d of the operator's log", number)
}

// LastOperatorAction returns when an action without a subject was last taken, or nil.
func LastOperatorAction(ctx context.Context, q sqldb.Querier, action string) (*timestamppb.Timestamp, error) {
	var doneAt int64
	err := q.QueryRow(ctx, "SELECT COALESCE(MAX(done_at), 0) FROM operator_actions WHERE subject = '' AND action = $1", action).Scan(&doneAt)
	return optionalStamp(doneAt), during(err, "find the last %s in the operator's log", action)
}

// OperatorActions returns a page of the log, or of one subject's entries, newest first, and the next page's token.
func OperatorActions(ctx context.Context, q sqldb.Querier, subject string, page paging.Page) ([]*lobbyv1.OperatorAction, string, error) {
	numbers := map[*lobbyv1.OperatorAction]int64{}
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (*lobbyv1.OperatorAction, error) {
		var action lobbyv1.OperatorAction
		var number, doneAt, endsAt int64
		err := row.Scan(&number, &doneAt, &action.Action, &action.Subject, &action.Reason, &action.ActorId, &action.Detail, &endsAt)
		action.EndTime = optionalStamp(endsAt)
		action.Time, numbers[&action] = timestamppb.New(time.UnixMilli(doneAt)), number
		return &action, err
	}, `SELECT number, done_at, action, subject, reason, actor_id, detail, ends_at FROM operator_actions
		WHERE number < $1 AND ($2 = '' OR subject = $2) ORDER BY number DESC LIMIT $3`,
		page.After.Order, subject, page.Size+1)
	found, next := paging.Cut(found, page.Size, func(last *lobbyv1.OperatorAction) paging.Position { return paging.Position{Order: numbers[last]} })
	return found, next, during(err, "list the operator's log")
}
