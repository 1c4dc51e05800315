package store

import (
	"context"
	"fmt"
	"strings"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

const (
	entryColumns  = "version, kind, seat, actor_id, seq, moves, made, uptime, millis"
	moveSeparator = ","
)

// Entries reads a match's log after one version, up to and including another.
func (s *Store) Entries(ctx context.Context, h *match.Header, after, through int32) ([]match.Entry, error) {
	entries, err := sqldb.Collect(ctx, s.db, func(row sqldb.Row) (match.Entry, error) { return scanEntry(row, h) },
		"SELECT "+entryColumns+" FROM entries WHERE match_id = $1 AND version > $2 AND version <= $3 ORDER BY version", h.ID(), after, through)
	return entries, failed(err, "load the log of match", h.ID())
}

// PlayAt reads the play that was made from a position.
func (s *Store) PlayAt(ctx context.Context, h *match.Header, seq int32) (match.Entry, error) {
	entry, err := scanEntry(s.db.QueryRow(ctx, "SELECT "+entryColumns+" FROM entries WHERE match_id = $1 AND seq = $2 AND kind = $3",
		h.ID(), seq, int64(rulesv1.EntryKind_ENTRY_KIND_PLAY)), h)
	return entry, failed(err, "load a play of match", h.ID())
}

func addEntries(ctx context.Context, tx *sqldb.Tx, h *match.Header, entries []match.Entry) error {
	rows := make([][]any, len(entries))
	for i, entry := range entries {
		rows[i] = entryRow(h, entry)
	}
	return failed(tx.Insert(ctx, "entries (match_id, "+entryColumns+")", rows, ""), "store its first entries")
}

// entryRow has the match's id, and then the entryColumns.
func entryRow(h *match.Header, e match.Entry) []any {
	texts := make([]string, len(e.Moves))
	for i, move := range e.Moves {
		texts[i] = h.Edition.FormatMove(move)
	}
	return []any{h.ID(), int64(e.Version), int64(e.Kind), int64(e.Seat), e.ActorID, int64(e.Seq), strings.Join(texts, moveSeparator), e.Time.UnixMilli(), e.Uptime, e.Millis}
}

func scanEntry(row sqldb.Row, h *match.Header) (match.Entry, error) {
	var version, kind, seat, seq, made int64
	var e match.Entry
	var moves string
	if err := row.Scan(&version, &kind, &seat, &e.ActorID, &seq, &moves, &made, &e.Uptime, &e.Millis); err != nil {
		return e, err
	}
	e.Version, e.Kind, e.Seat, e.Seq, e.Time = int32(version), rulesv1.EntryKind(kind), otys.Seat(seat), int32(seq), time.UnixMilli(made)
	if moves == "" {
		return e, nil
	}
	for text := range strings.SplitSeq(moves, moveSeparator) {
		move, err := h.Edition.ParseMove(text)
		if err != nil {
			return e, fmt.Errorf("entry %d is damaged: it has an unreadable move", version)
		}
		e.Moves = append(e.Moves, move)
	}
	return e, nil
}

// Head is the newest version of a match.
type Head struct {
	MatchID string
	Version int32
}

// versionOf is the SQL for the version of the match whose id is in a column.
func versionOf(column string) string {
	return "COALESCE((SELECT MAX(version) FROM entries WHERE entries.match_id = " + column + "), 0)"
}

func scanHead(row sqldb.Row) (h Head, err error) {
	err = row.Scan(&h.MatchID, &h.Version)
	return h, err
}

// Heads reads the versions of some matches.
func (s *Store) Heads(ctx context.Context, ids []string) ([]Head, error) {
	heads, err := sqldb.Collect(ctx, s.db, scanHead,
		"SELECT id, "+versionOf("matches.id")+" FROM matches WHERE id "+sqldb.In(s.db, "$1"), sqldb.List(ids))
	return heads, failed(err, "read the versions of matches")
}
