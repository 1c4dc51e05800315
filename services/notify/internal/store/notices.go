package store

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

func selectNotices(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]*notifyv1.Notice, error) {
	notices, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (*notifyv1.Notice, error) {
		var data []byte
		var unread bool
		if err := row.Scan(&data, &unread); err != nil {
			return nil, err
		}
		notice := &notifyv1.Notice{}
		err := proto.Unmarshal(data, notice)
		notice.Read = !unread
		return notice, err
	}, "SELECT notice, unread FROM notices WHERE "+where, args...)
	return notices, during(err, "load notices")
}

// Notices returns an account's notices with ids below one, the newest first.
func Notices(ctx context.Context, q sqldb.Querier, accountID string, below int64, limit int) ([]*notifyv1.Notice, error) {
	return selectNotices(ctx, q, "account_id = $1 AND id < $2 ORDER BY id DESC LIMIT $3", accountID, below, limit)
}

// Notice returns a notice, or nil if it has gone.
func Notice(ctx context.Context, q sqldb.Querier, id int64) (*notifyv1.Notice, error) {
	found, err := selectNotices(ctx, q, "id = $1", id)
	return first(found), err
}

// NoticeOn returns an account's notice on a subject, or nil.
func NoticeOn(ctx context.Context, q sqldb.Querier, accountID, subject string) (*notifyv1.Notice, error) {
	found, err := selectNotices(ctx, q, "account_id = $1 AND subject = $2", accountID, subject)
	return first(found), err
}

// Unread is what an unread notice is about.
type Unread struct {
	ID                               int64
	MatchID, TableID, ConversationID string
}

// UnreadOf lists an account's unread notices, the newest first.
func UnreadOf(ctx context.Context, q sqldb.Querier, accountID string) ([]Unread, error) {
	unread, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (u Unread, err error) {
		err = row.Scan(&u.ID, &u.MatchID, &u.TableID, &u.ConversationID)
		return u, err
	}, "SELECT id, match_id, table_id, conversation_id FROM notices WHERE account_id = $1 AND unread ORDER BY id DESC", accountID)
	return unread, during(err, "list the unread notices of account %s", accountID)
}

// InsertNotice stores an unread notice, and removes the account's oldest beyond keep.
func InsertNotice(ctx context.Context, tx *sqldb.Tx, accountID, subject string, n *notifyv1.Notice, keep int) error {
	data, err := proto.Marshal(n)
	if err == nil {
		_, err = tx.Exec(ctx, `
			INSERT INTO notices (id, account_id, subject, actor_id, match_id, table_id, conversation_id, made_at, unread, notice)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, TRUE, $9)`,
			n.GetId(), accountID, subject, n.GetActorId(), n.GetMatchId(), n.GetTableId(), n.GetConversationId(), n.GetTime().AsTime().UnixMilli(), data)
	}
	if err == nil {
		_, err = tx.Exec(ctx, `
			DELETE FROM notices WHERE account_id = $1
			AND id <= (SELECT id FROM notices WHERE account_id = $1 ORDER BY id DESC LIMIT 1 OFFSET $2)`, accountID, keep)
	}
	return during(err, "insert a notice for account %s", accountID)
}

// MarkRead marks a notice as read.
func MarkRead(ctx context.Context, tx *sqldb.Tx, id int64) error {
	_, err := tx.Exec(ctx, "UPDATE notices SET unread = FALSE WHERE id = $1", id)
	return during(err, "mark notice %d as read", id)
}

// DeleteNotice removes a notice with its deliveries. One that is being sent stays, since it keeps its target busy.
func DeleteNotice(ctx context.Context, tx *sqldb.Tx, accountID string, id int64) error {
	_, err := tx.Exec(ctx, "DELETE FROM notices WHERE id = $1", id)
	if err == nil {
		_, err = tx.Exec(ctx, "DELETE FROM deliveries WHERE account_id = $1 AND notice_id = $2 AND lease = 0", accountID, id)
	}
	return during(err, "delete notice %d", id)
}

// DeleteNoticesBy removes the notices that an account caused, and returns whose they were.
func DeleteNoticesBy(ctx context.Context, tx *sqldb.Tx, actorID string) ([]string, error) {
	accountIDs, err := sqldb.Collect(ctx, tx, sqldb.Value[string], "DELETE FROM notices WHERE actor_id <> '' AND actor_id = $1 RETURNING account_id", actorID)
	return accountIDs, during(err, "delete the notices by account %s", actorID)
}

// AnyNoticeBefore reports whether a notice is older than a time.
func AnyNoticeBefore(ctx context.Context, q sqldb.Querier, before time.Time) (bool, error) {
	found, err := sqldb.Value[bool](q.QueryRow(ctx, "SELECT EXISTS (SELECT 1 FROM notices WHERE made_at < $1)", before.UnixMilli()))
	return found, during(err, "look for old notices")
}

// DeleteNoticesBefore removes at most limit notices that are older than a time, and returns whose they were.
func DeleteNoticesBefore(ctx context.Context, tx *sqldb.Tx, before time.Time, limit int) ([]string, error) {
	accountIDs, err := sqldb.Collect(ctx, tx, sqldb.Value[string],
		"DELETE FROM notices WHERE id IN (SELECT id FROM notices WHERE made_at < $1 LIMIT $2) RETURNING account_id", before.UnixMilli(), limit)
	return accountIDs, during(err, "delete old notices")
}
