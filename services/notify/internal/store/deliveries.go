package store

import (
	"context"
	"time"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// WebhookChannel marks the deliveries to webhooks. It is outside the enum, which has the channels that players choose.
const WebhookChannel notifyv1.Channel = -1

// Delivery is one thing to send to one target.
type Delivery struct {
	ID      string
	Channel notifyv1.Channel
	// Target names the receiver within its channel. It is sent one thing at a time.
	Target    string
	AccountID string
	// NoticeID is 0 for a delivery that carries only its Payload, which is the channel's own.
	NoticeID int64
	Payload  string
	Due      time.Time
	// Held says that it waits for the end of quiet hours.
	Held bool
	// Attempts counts those that failed.
	Attempts int
}

// InsertDelivery adds to the queue.
func InsertDelivery(ctx context.Context, tx *sqldb.Tx, d Delivery) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO deliveries (id, channel, target, account_id, notice_id, payload, due, held, attempts, lease)
		VALUES ($1, $2, $3, $4, $5, $6, $7, FALSE, 0, 0)`, d.ID, int64(d.Channel), d.Target, d.AccountID, d.NoticeID, d.Payload, d.Due.UnixMilli())
	return during(err, "queue a delivery")
}

// DueQuery chooses deliveries that can be sent.
type DueQuery struct {
	// Now is by the service's clock, and LeaseNow by the machine's.
	Now, LeaseNow time.Time
	// Retries says whether to include those that have failed before.
	Retries bool
	Limit   int
}

// DueDeliveries returns the oldest deliveries whose targets are not being sent anything.
func DueDeliveries(ctx context.Context, q sqldb.Querier, due DueQuery) ([]Delivery, error) {
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (d Delivery, err error) {
		var channel int32
		err = row.Scan(&d.ID, &channel, &d.Target, &d.AccountID, &d.NoticeID, &d.Payload, &d.Attempts)
		d.Channel = notifyv1.Channel(channel)
		return d, err
	}, `
		SELECT id, channel, target, account_id, notice_id, payload, attempts FROM deliveries d
		WHERE due <= $1 AND (attempts = 0 OR $2)
		AND NOT EXISTS (SELECT 1 FROM deliveries o WHERE o.channel = d.channel AND o.target = d.target AND o.lease > $3)
		ORDER BY due, notice_id LIMIT $4`, due.Now.UnixMilli(), due.Retries, due.LeaseNow.UnixMilli(), due.Limit)
	return found, during(err, "list the deliveries that are due")
}

// Lease keeps other replicas from some deliveries, and from their targets, until a time.
func Lease(ctx context.Context, tx *sqldb.Tx, ids []string, until time.Time) error {
	_, err := tx.Exec(ctx, "UPDATE deliveries SET lease = $1 WHERE id "+sqldb.In(tx, "$2"), until.UnixMilli(), sqldb.List(ids))
	return during(err, "take deliveries from the queue")
}

// RenewLeases extends the leases that have not been given back.
func RenewLeases(ctx context.Context, tx *sqldb.Tx, ids []string, until time.Time) error {
	_, err := tx.Exec(ctx, "UPDATE deliveries SET lease = $1 WHERE lease > 0 AND id "+sqldb.In(tx, "$2"), until.UnixMilli(), sqldb.List(ids))
	return during(err, "renew the leases of deliveries")
}

// PostponeDelivery puts a delivery back in the queue.
func PostponeDelivery(ctx context.Context, q sqldb.Querier, d Delivery) error {
	_, err := q.Exec(ctx, "UPDATE deliveries SET due = $1, held = $2, attempts = $3, lease = 0 WHERE id = $4", d.Due.UnixMilli(), d.Held, d.Attempts, d.ID)
	return during(err, "postpone a delivery")
}

// DeleteDelivery takes a delivery out of the queue.
func DeleteDelivery(ctx context.Context, q sqldb.Querier, id string) error {
	_, err := q.Exec(ctx, "DELETE FROM deliveries WHERE id = $1", id)
	return during(err, "finish a delivery")
}

// DeleteIdleDeliveries takes a target's deliveries out of the queue, but for one that is being sent.
func DeleteIdleDeliveries(ctx context.Context, tx *sqldb.Tx, channel notifyv1.Channel, target string) error {
	_, err := tx.Exec(ctx, "DELETE FROM deliveries WHERE channel = $1 AND target = $2 AND lease = 0", int64(channel), target)
	return during(err, "drop a target's deliveries")
}

// ReleaseHeld makes due what an account's quiet hours have held back.
func ReleaseHeld(ctx context.Context, tx *sqldb.Tx, accountID string, now time.Time) error {
	_, err := tx.Exec(ctx, "UPDATE deliveries SET due = $1, held = FALSE WHERE account_id = $2 AND held", now.UnixMilli(), accountID)
	return during(err, "release the deliveries of account %s", accountID)
}
