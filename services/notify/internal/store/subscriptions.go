package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
)

// Subscription is a browser that gets an account's pushes while a token stands.
type Subscription struct {
	ID, AccountID, TokenID string
	Endpoint, P256dh, Auth string
	Label                  string
	Made, NotBefore        time.Time
}

const subscriptionColumns = "id, account_id, token_id, endpoint, p256dh, auth, label, made_at, not_before"

func selectSubscriptions(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]Subscription, error) {
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (s Subscription, err error) {
		var made, notBefore int64
		err = row.Scan(&s.ID, &s.AccountID, &s.TokenID, &s.Endpoint, &s.P256dh, &s.Auth, &s.Label, &made, &notBefore)
		s.Made, s.NotBefore = timeOrZero(made), timeOrZero(notBefore)
		return s, err
	}, "SELECT "+subscriptionColumns+" FROM subscriptions WHERE "+where+" ORDER BY made_at, id", args...)
	return found, during(err, "load push subscriptions")
}

// SubscriptionsOf returns the subscriptions of some accounts, the oldest first.
func SubscriptionsOf(ctx context.Context, q sqldb.Querier, accountIDs ...string) ([]Subscription, error) {
	return selectSubscriptions(ctx, q, "account_id "+sqldb.In(q, "$1"), sqldb.List(accountIDs))
}

// SubscriptionWithID returns a subscription, which has no id if it has gone.
func SubscriptionWithID(ctx context.Context, q sqldb.Querier, id string) (Subscription, error) {
	found, err := selectSubscriptions(ctx, q, "id = $1", id)
	return first(found), err
}

// SubscriptionsLike returns those of the same browser: with the same endpoint, and the same account or keys.
func SubscriptionsLike(ctx context.Context, q sqldb.Querier, s Subscription) ([]Subscription, error) {
	return selectSubscriptions(ctx, q, "endpoint = $1 AND (account_id = $2 OR p256dh = $3 AND auth = $4)", s.Endpoint, s.AccountID, s.P256dh, s.Auth)
}

// SubscribedAccounts lists the accounts that have a subscription, in order.
func SubscribedAccounts(ctx context.Context, q sqldb.Querier, afterID string, limit int) ([]string, error) {
	accountIDs, err := sqldb.Collect(ctx, q, sqldb.Value[string],
		"SELECT DISTINCT account_id FROM subscriptions WHERE account_id > $1 ORDER BY account_id LIMIT $2", afterID, limit)
	return accountIDs, during(err, "list the accounts that get pushes")
}

// InsertSubscription stores a subscription.
func InsertSubscription(ctx context.Context, tx *sqldb.Tx, s Subscription) error {
	err := tx.Insert(ctx, "subscriptions ("+subscriptionColumns+")",
		[][]any{{s.ID, s.AccountID, s.TokenID, s.Endpoint, s.P256dh, s.Auth, s.Label, s.Made.UnixMilli(), millisOrZero(s.NotBefore)}}, "")
	return during(err, "insert a push subscription")
}

// DeleteSubscription removes a subscription, unless it has moved to another token, and reports whether it did.
func DeleteSubscription(ctx context.Context, tx *sqldb.Tx, s Subscription) (bool, error) {
	deleted, err := tx.Exec(ctx, "DELETE FROM subscriptions WHERE id = $1 AND token_id = $2", s.ID, s.TokenID)
	return deleted > 0, during(err, "delete a push subscription")
}

// PauseSubscription notes that a receiver wants nothing before a time.
func PauseSubscription(ctx context.Context, q sqldb.Querier, id string, until time.Time) error {
	_, err := q.Exec(ctx, "UPDATE subscriptions SET not_before = $1 WHERE id = $2", until.UnixMilli(), id)
	return during(err, "pause a push subscription")
}

// KeepPushKeys stores a key pair unless there is one, and returns the one that is stored.
func KeepPushKeys(ctx context.Context, db *sqldb.DB, newPrivate, newPublic string) (private, public string, err error) {
	_, err = db.Exec(ctx, "INSERT INTO push_keys (id, private_key, public_key) VALUES (1, $1, $2) ON CONFLICT DO NOTHING", newPrivate, newPublic)
	if err == nil {
		err = db.QueryRow(ctx, "SELECT private_key, public_key FROM push_keys").Scan(&private, &public)
	}
	return private, public, during(err, "keep the keys for pushes")
}
