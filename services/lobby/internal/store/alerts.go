package store

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// InsertAlert gives an alert the next number, and stores it.
func InsertAlert(ctx context.Context, tx *sqldb.Tx, alert *lobbyv1.Alert) error {
	if err := tx.QueryRow(ctx, "UPDATE last_alert SET number = number + 1 RETURNING number").Scan(&alert.Number); err != nil {
		return during(err, "number an alert")
	}
	data, err := proto.Marshal(alert)
	if err == nil {
		_, err = tx.Exec(ctx, "INSERT INTO alerts (number, made_at, actor_id, alert) VALUES ($1, $2, $3, $4)",
			alert.GetNumber(), alert.GetTime().AsTime().UnixMilli(), alert.GetActorId(), data)
	}
	return during(err, "insert an alert")
}

// AlertsAfter returns at most limit alerts after a number, oldest first, and the number to go on from.
func AlertsAfter(ctx context.Context, q sqldb.Querier, after int64, limit int) (alerts []*lobbyv1.Alert, last int64, err error) {
	if err := q.QueryRow(ctx, "SELECT number FROM last_alert").Scan(&last); err != nil || after >= last {
		return nil, last, during(err, "read the last alert's number")
	}
	alerts, err = sqldb.Collect(ctx, q, func(row sqldb.Row) (*lobbyv1.Alert, error) {
		data, err := sqldb.Value[[]byte](row)
		if err != nil {
			return nil, err
		}
		alert := &lobbyv1.Alert{}
		return alert, proto.Unmarshal(data, alert)
	}, "SELECT alert FROM alerts WHERE number > $1 AND number <= $2 ORDER BY number LIMIT $3", after, last, limit)
	if len(alerts) == limit {
		last = alerts[limit-1].GetNumber()
	}
	return alerts, last, during(err, "list alerts")
}

// DeleteAlertsBefore removes at most limit alerts that are older than a time, and returns how many.
func DeleteAlertsBefore(ctx context.Context, q sqldb.Querier, before time.Time, limit int) (int64, error) {
	deleted, err := q.Exec(ctx, "DELETE FROM alerts WHERE number IN (SELECT number FROM alerts WHERE made_at < $1 LIMIT $2)", before.UnixMilli(), limit)
	return deleted, during(err, "delete old alerts")
}

// DeleteAlertsBy removes the alerts that an account caused, and so its words.
func DeleteAlertsBy(ctx context.Context, q sqldb.Querier, actorID string) error {
	_, err := q.Exec(ctx, "DELETE FROM alerts WHERE actor_id <> '' AND actor_id = $1", actorID)
	return during(err, "delete the alerts of account %s", actorID)
}
