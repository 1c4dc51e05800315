package store

import (
	"context"
	"fmt"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/talk"
)

// TouchTalk gives a talk, new or not, its next version, and returns the number of its last remark.
func TouchTalk(ctx context.Context, tx *sqldb.Tx, place talk.Place, now time.Time) (lastNumber int32, err error) {
	err = tx.QueryRow(ctx, `
		INSERT INTO talks AS t (id, kind, last_number, version, changed_at) VALUES ($1, $2, 0, 1, $3)
		ON CONFLICT (id) DO UPDATE SET version = t.version + 1, changed_at = excluded.changed_at
		RETURNING last_number`, place.ID, int64(place.Kind), now.UnixMilli()).Scan(&lastNumber)
	return lastNumber, wrap(err, "save a talk's version")
}

// TouchTalksOf gives the next version to each talk in which an account has spoken, and returns their ids.
func TouchTalksOf(ctx context.Context, tx *sqldb.Tx, accountID string, now time.Time) ([]string, error) {
	touched, err := sqldb.Collect(ctx, tx, sqldb.Value[string],
		"UPDATE talks SET version = version + 1, changed_at = $1 WHERE id IN (SELECT talk_id FROM remarks WHERE account_id = $2) RETURNING id",
		now.UnixMilli(), accountID)
	return touched, during(err, "save the versions of the talks of account %s", accountID)
}

// TalkVersion names one state of a talk.
type TalkVersion struct {
	TalkID  string
	Version int64
}

// TalksChangedSince returns the latest changes, newest first.
func TalksChangedSince(ctx context.Context, q sqldb.Querier, since time.Time, limit int) ([]TalkVersion, error) {
	changed, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (v TalkVersion, err error) {
		err = row.Scan(&v.TalkID, &v.Version)
		return v, err
	}, "SELECT id, version FROM talks WHERE changed_at >= $1 ORDER BY changed_at DESC LIMIT $2", since.UnixMilli(), limit)
	return changed, wrap(err, "find changed talks")
}

// TalkListeners returns a talk's listeners by account.
func TalkListeners(ctx context.Context, q sqldb.Querier, talkID string) (map[string]talk.Listener, error) {
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (l talk.Listener, err error) {
		err = row.Scan(&l.AccountID, &l.AfterNumber, &l.ReadNumber, &l.Muted)
		return l, err
	}, "SELECT account_id, after_number, read_number, muted FROM talk_listeners WHERE talk_id = $1", talkID)
	listeners := make(map[string]talk.Listener, len(found))
	for _, l := range found {
		listeners[l.AccountID] = l
	}
	return listeners, wrap(err, "load a talk's listeners")
}

// SetTalkListeners makes some accounts a talk's only listeners. The new ones hear what comes after a number.
func SetTalkListeners(ctx context.Context, tx *sqldb.Tx, talkID string, accountIDs []string, after int32) error {
	if _, err := tx.Exec(ctx, "DELETE FROM talk_listeners WHERE talk_id = $1 AND NOT (account_id "+sqldb.In(tx, "$2")+")", talkID, sqldb.List(accountIDs)); err != nil {
		return fmt.Errorf("remove a talk's former listeners: %w", err)
	}
	var rows [][]any
	for _, id := range accountIDs {
		rows = append(rows, []any{talkID, id, after, after, false, 0})
	}
	return wrap(tx.Insert(ctx, "talk_listeners (talk_id, account_id, after_number, read_number, muted, heard_at)", rows, "ON CONFLICT DO NOTHING"),
		"add a talk's listeners")
}

// SaveTalkListener stores how far a listener has read, and whether it has muted the talk.
func SaveTalkListener(ctx context.Context, tx *sqldb.Tx, talkID string, l talk.Listener) error {
	_, err := tx.Exec(ctx, "UPDATE talk_listeners SET read_number = $1, muted = $2 WHERE talk_id = $3 AND account_id = $4", l.ReadNumber, l.Muted, talkID, l.AccountID)
	return wrap(err, "save a talk's listener")
}

// SealTalksOf keeps all that has been said so far from an account, its own remarks included. The others keep theirs.
func SealTalksOf(ctx context.Context, tx *sqldb.Tx, accountID string, now time.Time) error {
	const last = "(SELECT last_number FROM talks WHERE id = talk_listeners.talk_id)"
	_, err := tx.Exec(ctx, "UPDATE talk_listeners SET after_number = "+last+", read_number = "+last+" WHERE account_id = $1", accountID)
	if err == nil {
		_, err = tx.Exec(ctx, "UPDATE accounts SET talk_sealed_at = $1 WHERE id = $2", now.UnixMilli(), accountID)
	}
	return during(err, "seal the talks of account %s", accountID)
}

func deleteTalks(ctx context.Context, tx *sqldb.Tx, talkIDs []string) error {
	for _, rows := range []string{"remarks WHERE talk_id", "talk_listeners WHERE talk_id", "talks WHERE id"} {
		if _, err := tx.Exec(ctx, "DELETE FROM "+rows+" "+sqldb.In(tx, "$1"), sqldb.List(talkIDs)); err != nil {
			return fmt.Errorf("delete talks: %w", err)
		}
	}
	return nil
}
