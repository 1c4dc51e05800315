package store_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/rules/internal/store"
)

func (f fixture) changes(cursor *store.Cursor) (found []string, _ error) {
	changes, complete, err := f.Changes(f.t.Context(), cursor)
	for _, change := range changes {
		found = append(found, fmt.Sprint(change.Info.MatchId, "/", change.Version, "/", change.AwaitedID))
	}
	if slices.Sort(found); !complete {
		found = append(found, "incomplete")
	}
	return found, err
}

func TestTheChangesThatAReplicaMayHaveMissedAreFoundOnce(t *testing.T) {
	t.Parallel()
	opener := sqltest.New(t)
	f, db, cursor := open(t, opener, store.Migrations), opener.Open(t), &store.Cursor{}
	quiet, moved := f.create("quiet", 0, &rulesv1.MatchInfo{}), f.create("moved", 0, &rulesv1.MatchInfo{})
	if db.Dialect() != sqldb.Postgres {
		f.want(f.changes(cursor))("[]")
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		if f.Create(cancelled, quiet) == nil {
			t.Fatal("a cancelled commit succeeded")
		}
		f.want(f.changes(cursor))("[quiet/0/ann]")
		f.want(f.changes(cursor))("[]")
		return
	}
	f.want(f.changes(cursor))("[incomplete]")
	// This transaction writes before the others, and commits after they were found.
	f.check(db.TxReadCommitted(t.Context(), func(tx *sqldb.Tx) error {
		_, err := tx.Exec(t.Context(), "INSERT INTO entries VALUES ('quiet', 1, 0, 0, '', 0, '', 0, 0)")
		f.check(err)
		f.resign(f.create("ended", 0, &rulesv1.MatchInfo{}))
		f.create("new", 0, &rulesv1.MatchInfo{})
		_, err = f.play(moved, 0, "key 1")
		f.want(f.changes(cursor))("[ended/1/ moved/1/ann new/0/ann]")
		f.want(f.changes(cursor))("[]")
		return err
	}))
	f.want(f.changes(cursor))("[quiet/1/ann]")
	f.want(f.changes(cursor))("[]")
}
