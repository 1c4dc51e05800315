package store

import (
	"context"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// maxChanges bounds one read of the changes.
const maxChanges = 20_000

// Change is a match that has started or changed, as it is now.
type Change struct {
	Info    *rulesv1.MatchInfo
	Version int32
	// AwaitedID is empty if the match is over.
	AwaitedID string
}

// Cursor says which of PostgreSQL's transactions had ended at some moment. The zero value is before any moment.
// Unlike a counter of our own, their ids make no commit wait for another.
type Cursor struct {
	// All transactions below next had ended, except those in open, which is the text of an array.
	next int64
	open string
}

// trackTransactions has PostgreSQL fill written_by itself, so that it also does for replicas of an older release.
func trackTransactions(ctx context.Context, tx *sqldb.Tx) error {
	if tx.Dialect() != sqldb.Postgres {
		return nil
	}
	for _, table := range []string{"matches", "entries"} {
		if _, err := tx.Exec(ctx, "ALTER TABLE "+table+" ALTER written_by SET DEFAULT pg_current_xact_id()::text::bigint"); err != nil {
			return err
		}
		if err := tx.ExecScript(ctx, "CREATE INDEX "+table+"_by_writer ON "+table+" (written_by) WHERE written_by IS NOT NULL"); err != nil {
			return err
		}
	}
	return nil
}

const writtenSince = " WHERE written_by >= $1 AND written_by < $2 OR written_by = ANY($3::text::bigint[])"

// Changes reads the matches that may have changed without this replica's knowing, and moves the cursor on. If complete
// is false, or after an error, any match may have.
//
// On PostgreSQL those are all that changed since the cursor. SQLite has no other replicas, so there they are only
// those whose commit reported an error, and may yet have been stored.
func (s *Store) Changes(ctx context.Context, cursor *Cursor) (_ []Change, complete bool, err error) {
	if s.db.Dialect() != sqldb.Postgres {
		ids := s.takeUnknownCommits()
		if len(ids) == 0 {
			return nil, true, nil
		}
		changes, err := s.readChanges(ctx, sqldb.In(s.db, "$1"), sqldb.List(ids))
		return changes, true, err
	}
	var now Cursor
	err = s.db.QueryRow(ctx, `SELECT pg_snapshot_xmax(s)::text::bigint, ARRAY(SELECT pg_snapshot_xip(s))::text FROM pg_current_snapshot() AS s`).
		Scan(&now.next, &now.open)
	if err != nil {
		return nil, false, failed(err, "read which transactions have ended")
	}
	since := *cursor
	switch *cursor = now; {
	case since == now:
		return nil, true, nil
	case since.next == 0 || since.next > now.next: // The ids go back when a standby that lagged takes over.
		return nil, false, nil
	}
	changes, err := s.readChanges(ctx, "= ANY(ARRAY(SELECT id FROM matches"+writtenSince+" UNION SELECT match_id FROM entries"+writtenSince+" LIMIT $4))",
		since.next, now.next, since.open, maxChanges)
	return changes, len(changes) < maxChanges, err
}

func (s *Store) readChanges(ctx context.Context, idCondition string, args ...any) ([]Change, error) {
	changes, err := sqldb.Collect(ctx, s.db, func(row sqldb.Row) (Change, error) {
		change := Change{Info: &rulesv1.MatchInfo{}}
		var info []byte
		if err := row.Scan(&info, &change.Version, &change.AwaitedID); err != nil {
			return change, err
		}
		return change, proto.Unmarshal(info, change.Info)
	}, "SELECT info, "+versionOf("matches.id")+", COALESCE((SELECT account_id FROM waits WHERE match_id = matches.id), '') FROM matches WHERE id "+idCondition, args...)
	return changes, failed(err, "list the changed matches")
}

// noteUnknownCommit notes a match whose commit has an unknown outcome. PostgreSQL's cursor finds such a commit by itself.
func (s *Store) noteUnknownCommit(matchID string) {
	if s.db.Dialect() == sqldb.Postgres {
		return
	}
	s.unknownMu.Lock()
	defer s.unknownMu.Unlock()
	s.unknownCommits[matchID] = struct{}{}
}

func (s *Store) takeUnknownCommits() []string {
	s.unknownMu.Lock()
	defer s.unknownMu.Unlock()
	defer clear(s.unknownCommits)
	return slices.Collect(maps.Keys(s.unknownCommits))
}
