package store

import (
	"context"
	"slices"
	"time"

	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// AreFriends reports whether every two of some accounts are friends. It does not look at bans.
func AreFriends(ctx context.Context, q sqldb.Querier, accountIDs ...string) (bool, error) {
	distinct := slices.Compact(slices.Sorted(slices.Values(accountIDs)))
	var count int
	err := q.QueryRow(ctx, "SELECT COUNT(*) FROM friendships WHERE account_id "+sqldb.In(q, "$1")+" AND friend_id "+sqldb.In(q, "$1"),
		sqldb.List(distinct)).Scan(&count)
	return count > 0 && count == len(distinct)*(len(distinct)-1), during(err, "look for a friendship")
}

// Friendships returns since when an account has had each of its friends, by their ids.
func Friendships(ctx context.Context, q sqldb.Querier, accountID string) (map[string]time.Time, error) {
	since := map[string]time.Time{}
	_, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (friendID string, err error) {
		var millis int64
		err = row.Scan(&friendID, &millis)
		since[friendID] = time.UnixMilli(millis)
		return friendID, err
	}, "SELECT friend_id, since_at FROM friendships WHERE account_id = $1", accountID)
	return since, during(err, "load the friends of %s", accountID)
}

// InsertFriendship makes two accounts friends, and forgets the requests between them.
func InsertFriendship(ctx context.Context, tx *sqldb.Tx, oneID, otherID string, now time.Time) error {
	_, err := tx.Exec(ctx, "INSERT INTO friendships (account_id, friend_id, since_at) VALUES ($1, $2, $3), ($2, $1, $3) ON CONFLICT DO NOTHING",
		oneID, otherID, now.UnixMilli())
	if err == nil {
		_, err = tx.Exec(ctx, "DELETE FROM friend_requests WHERE from_id = $1 AND to_id = $2 OR from_id = $2 AND to_id = $1", oneID, otherID)
	}
	return during(err, "store a friendship")
}

// DeleteFriendship ends a friendship for both.
func DeleteFriendship(ctx context.Context, tx *sqldb.Tx, oneID, otherID string) error {
	_, err := tx.Exec(ctx, "DELETE FROM friendships WHERE account_id = $1 AND friend_id = $2 OR account_id = $2 AND friend_id = $1", oneID, otherID)
	return during(err, "delete a friendship")
}

// FriendLink returns the code of an account's link, or "".
func FriendLink(ctx context.Context, q sqldb.Querier, accountID string) (code string, err error) {
	err = q.QueryRow(ctx, "SELECT COALESCE(MAX(code), '') FROM friend_links WHERE account_id = $1", accountID).Scan(&code)
	return code, during(err, "load the friend link of %s", accountID)
}

// SaveFriendLink replaces an account's link.
func SaveFriendLink(ctx context.Context, tx *sqldb.Tx, accountID, code string) error {
	_, err := tx.Exec(ctx, "INSERT INTO friend_links (account_id, code) VALUES ($1, $2) ON CONFLICT (account_id) DO UPDATE SET code = excluded.code", accountID, code)
	return during(err, "store the friend link of %s", accountID)
}

// AccountByFriendLink returns the owner of a link, whose code a user may have typed.
func AccountByFriendLink(ctx context.Context, q sqldb.Querier, code string) (account.Account, bool, error) {
	if code = ids.Tidy(code); !ids.Valid(code) {
		return account.Account{}, false, nil
	}
	found, err := selectAccounts(ctx, q, "a.id IN (SELECT account_id FROM friend_links WHERE code = $1)", code)
	return onlyAccount(found, during(err, "find the owner of a friend link"))
}

// EraseFriendsOf deletes an account's friendships, requests, link, meetings, presence and guard, also where others have them.
func EraseFriendsOf(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	for _, rows := range []string{
		"friendships WHERE friend_id = $1 AND account_id IN (SELECT friend_id FROM friendships WHERE account_id = $1)",
		"friendships WHERE account_id = $1",
		"meetings WHERE opponent_id = $1 AND account_id IN (SELECT opponent_id FROM meetings WHERE account_id = $1)",
		"meetings WHERE account_id = $1",
		"friend_requests WHERE from_id = $1 OR to_id = $1",
		"friend_links WHERE account_id = $1",
		"hidden_presences WHERE account_id = $1",
		"visits WHERE account_id = $1",
		"blocks WHERE account_id = $1 OR blocked_id = $1",
		"shields WHERE account_id = $1",
		"challenge_settings WHERE account_id = $1",
	} {
		if _, err := tx.Exec(ctx, "DELETE FROM "+rows, accountID); err != nil {
			return during(err, "erase the friends of %s", accountID)
		}
	}
	return nil
}
