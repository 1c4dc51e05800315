package store

import (
	"context"
	"slices"

	"github.com/otys-online/otys/services/internal/sqldb"
)

// FriendChange is the latest change to an account's friends, requests or presence.
type FriendChange struct {
	AccountChange
	// Seen says that it has friends, and does not hide from them.
	Seen bool
}

// RecordFriendChange gives some accounts the next change number. The counter stays locked until the commit.
func RecordFriendChange(ctx context.Context, tx *sqldb.Tx, accountIDs ...string) error {
	var number int64
	if err := tx.QueryRow(ctx, "UPDATE friend_change_counter SET number = number + 1 RETURNING number").Scan(&number); err != nil {
		return during(err, "number a change to friends")
	}
	var rows [][]any
	for _, id := range slices.Compact(slices.Sorted(slices.Values(accountIDs))) {
		rows = append(rows, []any{id, number})
	}
	err := tx.Insert(ctx, "friend_changes (account_id, number)", rows, "ON CONFLICT (account_id) DO UPDATE SET number = excluded.number")
	return during(err, "store a change to friends")
}

// LastFriendChange returns the newest change's number.
func LastFriendChange(ctx context.Context, q sqldb.Querier) (number int64, err error) {
	err = q.QueryRow(ctx, "SELECT number FROM friend_change_counter").Scan(&number)
	return number, during(err, "read the last change to friends")
}

// FriendChangesAfter returns at most limit changes that follow one, oldest first.
func FriendChangesAfter(ctx context.Context, q sqldb.Querier, after AccountChange, limit int) ([]FriendChange, error) {
	changes, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (c FriendChange, err error) {
		err = row.Scan(&c.AccountID, &c.Number, &c.Seen)
		return c, err
	}, `SELECT c.account_id, c.number, EXISTS (SELECT 1 FROM friendships f WHERE f.account_id = c.account_id)
			AND NOT EXISTS (SELECT 1 FROM hidden_presences h WHERE h.account_id = c.account_id)
		FROM friend_changes c WHERE (c.number, c.account_id) > ($1, $2) ORDER BY c.number, c.account_id LIMIT $3`,
		after.Number, after.AccountID, limit)
	return changes, during(err, "list the changes to friends")
}
