package store

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/domain/talk"
)

const (
	remarkColumns = "r.talk_id, r.number, r.account_id, r.phrase, r.body, r.said_at, r.unheard_by"
	// byActiveSpeaker hides the remarks r of a banned account, and of a deleted one until they are erased.
	byActiveSpeaker = "EXISTS (SELECT 1 FROM accounts a WHERE a.id = r.account_id AND NOT a.banned AND NOT a.deleted)"
	// reachedListener hides the remarks r that were kept from the listener l.
	reachedListener = "r.unheard_by NOT LIKE '%' || l.account_id || '%'"
)

// stillListening holds for the listener l of a talk t, unless that is at a table where l has no seat now, or with a former friend.
var stillListening = fmt.Sprintf(`
	(t.kind <> %d OR EXISTS (SELECT 1 FROM table_seats s WHERE s.table_id = t.id AND s.account_id = l.account_id AND s.state = %d)) AND
	(t.kind <> %d OR EXISTS (SELECT 1 FROM friendships f WHERE f.account_id = l.account_id AND f.friend_id = TRIM(REPLACE(t.id, l.account_id, ''))))`,
	talk.AtTable, table.Taken, talk.BetweenFriends)

func scanRemark(row sqldb.Row, more ...any) (r talk.Remark, err error) {
	var said int64
	var unheardBy string
	err = row.Scan(append([]any{&r.TalkID, &r.Number, &r.AccountID, &r.Phrase, &r.Text, &said, &unheardBy}, more...)...)
	r.Time, r.UnheardBy = time.UnixMilli(said), strings.Fields(unheardBy)
	return r, err
}

func selectRemarks(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]talk.Remark, error) {
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (talk.Remark, error) { return scanRemark(row) },
		"SELECT "+remarkColumns+" FROM remarks r WHERE "+where, args...)
	return found, wrap(err, "load remarks")
}

// AddRemark stores a talk's next remark, and deletes those that are no longer kept.
func AddRemark(ctx context.Context, tx *sqldb.Tx, r talk.Remark, requestID string) error {
	if _, err := tx.Exec(ctx, "INSERT INTO remarks (talk_id, number, account_id, phrase, body, request_id, said_at, unheard_by) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
		r.TalkID, r.Number, r.AccountID, int64(r.Phrase), r.Text, requestID, r.Time.UnixMilli(), strings.Join(r.UnheardBy, " ")); err != nil {
		return fmt.Errorf("save a remark: %w", err)
	}
	if _, err := tx.Exec(ctx, "UPDATE talks SET last_number = $1 WHERE id = $2", r.Number, r.TalkID); err != nil {
		return fmt.Errorf("count a remark: %w", err)
	}
	if _, err := tx.Exec(ctx, "UPDATE talk_listeners SET heard_at = $1 WHERE talk_id = $2 AND account_id <> $3", r.Time.UnixMilli(), r.TalkID, r.AccountID); err != nil {
		return fmt.Errorf("note who hears a remark: %w", err)
	}
	_, err := tx.Exec(ctx, "DELETE FROM remarks WHERE talk_id = $1 AND number <= $2", r.TalkID, r.Number-talk.KeptRemarks)
	return wrap(err, "delete old remarks")
}

// RemarkOfRequest returns the remark that an account's request has made, or nil. An empty request id has none.
func RemarkOfRequest(ctx context.Context, q sqldb.Querier, talkID, accountID, requestID string) (*talk.Remark, error) {
	if requestID == "" {
		return nil, nil
	}
	// The empty string keeps the planner on this talk's remarks, which are bounded, and off all of the account's.
	found, err := selectRemarks(ctx, q, "r.talk_id = $1 AND r.account_id || '' = $2 AND r.request_id = $3", talkID, accountID, requestID)
	if len(found) == 0 {
		return nil, err
	}
	return &found[0], err
}

// LatestRemarks returns a talk's latest remarks, oldest first.
func LatestRemarks(ctx context.Context, q sqldb.Querier, talkID string, limit int) ([]talk.Remark, error) {
	found, err := selectRemarks(ctx, q, "r.talk_id = $1 AND "+byActiveSpeaker+" ORDER BY r.number DESC LIMIT $2", talkID, limit)
	slices.Reverse(found)
	return found, err
}

// RemarksAfter returns a talk's remarks after a number, oldest first.
func RemarksAfter(ctx context.Context, q sqldb.Querier, talkID string, after int32, limit int) ([]talk.Remark, error) {
	return selectRemarks(ctx, q, "r.talk_id = $1 AND r.number > $2 AND "+byActiveSpeaker+" ORDER BY r.number LIMIT $3", talkID, after, limit)
}

// KeptRemarks returns all of a talk's remarks, oldest first, those of banned accounts included.
func KeptRemarks(ctx context.Context, q sqldb.Querier, talkID string) ([]talk.Remark, error) {
	return selectRemarks(ctx, q, "r.talk_id = $1 ORDER BY r.number", talkID)
}

// PlacedRemark is a remark with the kind of its talk.
type PlacedRemark struct {
	talk.Remark
	Kind talk.Kind
}

// RemarksOfAccount returns the latest remarks that an account has made, and as many that it has heard and still could.
func RemarksOfAccount(ctx context.Context, q sqldb.Querier, accountID string, limit int) (all []PlacedRemark, err error) {
	for _, source := range []string{
		"remarks r JOIN talks t ON t.id = r.talk_id WHERE r.account_id = $1 AND r.said_at > (SELECT talk_sealed_at FROM accounts WHERE id = $1)",
		`talk_listeners l JOIN talks t ON t.id = l.talk_id JOIN remarks r ON r.talk_id = l.talk_id AND r.number > l.after_number
		WHERE l.account_id = $1 AND r.account_id <> $1 AND ` + stillListening + " AND " + reachedListener + " AND " + byActiveSpeaker,
	} {
		found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (placed PlacedRemark, err error) {
			remark, err := scanRemark(row, &placed.Kind)
			placed.Remark = remark
			return placed, err
		}, "SELECT "+remarkColumns+", t.kind FROM "+source+" ORDER BY r.said_at DESC, r.number DESC LIMIT $2", accountID, limit)
		if err != nil {
			return nil, fmt.Errorf("load the remarks of account %s: %w", accountID, err)
		}
		all = append(all, found...)
	}
	return all, nil
}

// UnreadTalk is a talk in which an account has unread remarks.
type UnreadTalk struct {
	ID      string
	Kind    talk.Kind
	Remarks int32
}

// UnreadTalks looks among those in which an account was last spoken to. The latest come first.
func UnreadTalks(ctx context.Context, q sqldb.Querier, accountID string, withText bool, among int) ([]UnreadTalk, error) {
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (u UnreadTalk, err error) {
		err = row.Scan(&u.ID, &u.Kind, &u.Remarks)
		return u, err
	}, `SELECT t.id, t.kind, COUNT(*)
		FROM (SELECT * FROM talk_listeners WHERE account_id = $1 AND NOT muted ORDER BY heard_at DESC LIMIT $2) l
		CROSS JOIN talks t CROSS JOIN remarks r
		WHERE t.id = l.talk_id AND r.talk_id = l.talk_id AND r.number > l.read_number AND r.account_id <> $1 AND ($3 OR r.body = '')
			AND `+stillListening+" AND "+reachedListener+" AND "+byActiveSpeaker+" GROUP BY t.id, t.kind ORDER BY MAX(r.said_at) DESC, t.id", accountID, among, withText)
	return found, wrap(err, "count unread remarks")
}

// EraseTalkOf deletes all that an account has said, its part in every talk, and the whole of its conversations with friends.
func EraseTalkOf(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	withFriends, err := sqldb.Collect(ctx, tx, sqldb.Value[string],
		"SELECT t.id FROM talk_listeners l CROSS JOIN talks t WHERE l.account_id = $1 AND t.id = l.talk_id AND t.kind = $2", accountID, int64(talk.BetweenFriends))
	if err != nil {
		return fmt.Errorf("find the conversations of account %s: %w", accountID, err)
	}
	if err := deleteTalks(ctx, tx, withFriends); err != nil {
		return err
	}
	for _, rows := range []string{"remarks", "talk_listeners"} {
		if _, err := tx.Exec(ctx, "DELETE FROM "+rows+" WHERE account_id = $1", accountID); err != nil {
			return fmt.Errorf("erase the talk of account %s: %w", accountID, err)
		}
	}
	return nil
}
