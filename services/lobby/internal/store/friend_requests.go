package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/friend"
)

// FriendPair returns how things stand between two accounts.
func FriendPair(ctx context.Context, q sqldb.Querier, self, other account.Account) (friend.Pair, error) {
	pair := friend.Pair{Self: self, Other: other}
	err := q.QueryRow(ctx, `SELECT
		EXISTS (SELECT 1 FROM friendships WHERE account_id = $1 AND friend_id = $2),
		COALESCE((SELECT state FROM friend_requests WHERE from_id = $1 AND to_id = $2), 0),
		COALESCE((SELECT state FROM friend_requests WHERE from_id = $2 AND to_id = $1), 0)`,
		self.ID, other.ID).Scan(&pair.Friends, &pair.Sent, &pair.Received)
	return pair, during(err, "load the friendship and the requests of two accounts")
}

// FriendCounts counts an account's friends and waiting requests.
func FriendCounts(ctx context.Context, q sqldb.Querier, accountID string) (counts friend.Counts, err error) {
	err = q.QueryRow(ctx, `SELECT
		(SELECT COUNT(*) FROM friendships WHERE account_id = $1),
		(SELECT COUNT(*) FROM friend_requests WHERE from_id = $1 AND state + 0 IN ($2, $3)),
		(SELECT COUNT(*) FROM friend_requests WHERE to_id = $1 AND state = $2)`,
		accountID, int64(friend.Waiting), int64(friend.Unheard)).Scan(&counts.Friends, &counts.Outgoing, &counts.Incoming)
	return counts, during(err, "count the friends of %s", accountID)
}

// SetFriendRequest stores where one account's request to another stands.
func SetFriendRequest(ctx context.Context, tx *sqldb.Tx, fromID, toID string, state friend.RequestState, now time.Time) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO friend_requests (from_id, to_id, state, changed_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (from_id, to_id) DO UPDATE SET state = excluded.state, changed_at = excluded.changed_at`,
		fromID, toID, int64(state), now.UnixMilli())
	return during(err, "store a friend request")
}

// SetFriendRequestState changes a request's state, and keeps its place in the lists.
func SetFriendRequestState(ctx context.Context, tx *sqldb.Tx, fromID, toID string, state friend.RequestState) error {
	_, err := tx.Exec(ctx, "UPDATE friend_requests SET state = $3 WHERE from_id = $1 AND to_id = $2", fromID, toID, int64(state))
	return during(err, "change a friend request")
}

// DeleteFriendRequest forgets one account's request to another.
func DeleteFriendRequest(ctx context.Context, tx *sqldb.Tx, fromID, toID string) error {
	_, err := tx.Exec(ctx, "DELETE FROM friend_requests WHERE from_id = $1 AND to_id = $2", fromID, toID)
	return during(err, "delete a friend request")
}

// FriendRequests returns the senders of the requests to an account that are in one state, and the receivers of those
// from it that seem to be. It looks at the newest, up to a limit.
func FriendRequests(ctx context.Context, q sqldb.Querier, accountID string, state friend.RequestState, limit int) (fromIDs, toIDs []string, err error) {
	seeming := state
	if state == friend.Waiting {
		seeming = friend.Unheard
	}
	_, err = sqldb.Collect(ctx, q, func(row sqldb.Row) (fromID string, err error) {
		var toID string
		if err = row.Scan(&fromID, &toID); toID == accountID {
			fromIDs = append(fromIDs, fromID)
		} else {
			toIDs = append(toIDs, toID)
		}
		return fromID, err
	}, `SELECT from_id, to_id FROM (
			SELECT from_id, to_id, changed_at FROM friend_requests WHERE to_id = $1 AND state = $2 UNION ALL
			SELECT from_id, to_id, changed_at FROM friend_requests WHERE from_id = $1 AND state + 0 IN ($2, $4)
		) AS r ORDER BY changed_at DESC, from_id, to_id LIMIT $3`, accountID, int64(state), limit, int64(seeming)) // "+ 0" keeps the planner from walking all requests in that state.
	return fromIDs, toIDs, during(err, "list the friend requests of %s", accountID)
}

// DeleteWithdrawnFriendRequests deletes those that were withdrawn before a time.
func DeleteWithdrawnFriendRequests(ctx context.Context, q sqldb.Querier, before time.Time) error {
	_, err := q.Exec(ctx, "DELETE FROM friend_requests WHERE state = $1 AND changed_at < $2", int64(friend.Withdrawn), before.UnixMilli())
	return during(err, "delete withdrawn friend requests")
}

// DeleteWaitingFriendRequests deletes those from and to an account.
func DeleteWaitingFriendRequests(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	_, err := tx.Exec(ctx, "DELETE FROM friend_requests WHERE (from_id = $1 OR to_id = $1) AND state + 0 IN ($2, $3)",
		accountID, int64(friend.Waiting), int64(friend.Unheard))
	return during(err, "delete the friend requests of %s", accountID)
}
