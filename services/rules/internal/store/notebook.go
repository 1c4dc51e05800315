package store

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
	"github.com/otys-online/otys/services/rules/internal/domain/note"
)

const selectNote = "SELECT COALESCE((SELECT note FROM notes WHERE account_id = $1 AND match_id = $2), '')"

// Note reads an account's note on a match, which is empty if there is none.
func (s *Store) Note(ctx context.Context, accountID, matchID string) (string, error) {
	text, err := sqldb.Value[string](s.db.QueryRow(ctx, selectNote, accountID, matchID))
	return text, failed(err, "load a note on match", matchID)
}

// SaveNote replaces a note if check allows it, and otherwise returns check's refusal as it is.
func (s *Store) SaveNote(ctx context.Context, accountID, matchID, text string, check func(note.Notebook) error) error {
	return s.db.Tx(ctx, func(tx *sqldb.Tx) error {
		var stored note.Notebook
		err := tx.QueryRow(ctx, selectNote+", COUNT(*), CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM notes WHERE account_id = $1 AND match_id <> $2",
			accountID, matchID).Scan(&stored.Text, &stored.OtherNotes, &stored.OtherBytes)
		if err != nil {
			return failed(err, "load a note on match", matchID)
		}
		if err := check(stored); err != nil || stored.Text == text {
			return err
		}
		if text == "" {
			_, err = tx.Exec(ctx, "DELETE FROM notes WHERE account_id = $1 AND match_id = $2", accountID, matchID)
		} else {
			_, err = tx.Exec(ctx, `
				INSERT INTO notes (account_id, match_id, bytes, note) VALUES ($1, $2, $3, $4)
				ON CONFLICT (account_id, match_id) DO UPDATE SET bytes = excluded.bytes, note = excluded.note`, accountID, matchID, len(text), text)
		}
		return failed(err, "store a note on match", matchID)
	})
}

// Notes reads an account's notes.
func (s *Store) Notes(ctx context.Context, accountID string, limit int) ([]*rulesv1.Note, error) {
	notes, err := sqldb.Collect(ctx, s.db, func(row sqldb.Row) (*rulesv1.Note, error) {
		n := &rulesv1.Note{}
		return n, row.Scan(&n.MatchId, &n.Text)
	}, "SELECT match_id, note FROM notes WHERE account_id = $1 ORDER BY match_id LIMIT $2", accountID, limit)
	return notes, failed(err, "list the notes of", accountID)
}

// Draft reads the draft that an account last saved in a match, however old.
func (s *Store) Draft(ctx context.Context, accountID, matchID string) (*rulesv1.Draft, error) {
	draft, err := scanMessage[*rulesv1.Draft](s.db.QueryRow(ctx, "SELECT draft FROM drafts WHERE match_id = $1 AND account_id = $2", matchID, accountID))
	return draft, failed(err, "load a draft in match", matchID)
}

// SaveDraft replaces an account's draft in a match.
func (s *Store) SaveDraft(ctx context.Context, accountID string, draft *rulesv1.Draft, now time.Time) error {
	data, err := proto.Marshal(draft)
	if err == nil {
		_, err = s.db.Exec(ctx, `
			INSERT INTO drafts (match_id, account_id, saved, draft) VALUES ($1, $2, $3, $4)
			ON CONFLICT (match_id, account_id) DO UPDATE SET saved = excluded.saved, draft = excluded.draft`,
			draft.GetMatchId(), accountID, now.UnixMilli(), data)
	}
	return failed(err, "store a draft in match", draft.GetMatchId())
}

// Drafts reads an account's latest drafts.
func (s *Store) Drafts(ctx context.Context, accountID string, limit int) ([]*rulesv1.Draft, error) {
	drafts, err := sqldb.Collect(ctx, s.db, scanMessage[*rulesv1.Draft], "SELECT draft FROM drafts WHERE account_id = $1 ORDER BY saved DESC LIMIT $2", accountID, limit)
	return drafts, failed(err, "list the drafts of", accountID)
}

func deleteDrafts(ctx context.Context, tx *sqldb.Tx, m *match.Match) (err error) {
	if m.KeepsDrafts() {
		_, err = tx.Exec(ctx, "DELETE FROM drafts WHERE match_id = $1", m.ID())
	}
	return err
}

// ErasePrivateData deletes an account's notes, drafts and holidays.
func (s *Store) ErasePrivateData(ctx context.Context, accountID string) error {
	return failed(s.db.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		for _, table := range []string{"notes", "drafts", "holidays", "holiday_changes"} {
			if _, err := tx.Exec(ctx, "DELETE FROM "+table+" WHERE account_id = $1", accountID); err != nil {
				return err
			}
		}
		return nil
	}), "erase the notes, drafts and holidays of", accountID)
}
