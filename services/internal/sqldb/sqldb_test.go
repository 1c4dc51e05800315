package sqldb_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
)

const createScores = "CREATE TABLE scores (id TEXT PRIMARY KEY, points BIGINT NOT NULL) /* WITHOUT ROWID */;"

func scripts(texts ...string) sqldb.Migrations {
	files := fstest.MapFS{}
	for i, text := range texts {
		files[fmt.Sprintf("migrations/%05d_step.sql", i+1)] = &fstest.MapFile{Data: []byte(text)}
	}
	return sqldb.Migrations{Name: "test", Files: files}
}

func exec(t *testing.T, q sqldb.Querier, query string, args ...any) {
	t.Helper()
	if _, err := q.Exec(t.Context(), query, args...); err != nil {
		t.Fatal(err)
	}
}

func column(t *testing.T, q sqldb.Querier, query string, args ...any) string {
	t.Helper()
	values, err := sqldb.Collect(t.Context(), q, sqldb.Value[string], query, args...)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(values, " ")
}

func TestTransactionsActAsIfAlone(t *testing.T) {
	db := sqltest.New(t).Open(t, scripts(createScores))
	var racers sync.WaitGroup
	for racer := range 20 {
		racers.Go(func() {
			err := db.Tx(t.Context(), func(tx *sqldb.Tx) error {
				taken, err := sqldb.Value[int](tx.QueryRow(t.Context(), "SELECT COUNT(*) FROM scores"))
				if err == nil && taken < 3 {
					_, err = tx.Exec(t.Context(), "INSERT INTO scores VALUES ($1, 0)", fmt.Sprint(racer))
				}
				return err
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	racers.Wait()
	if got := column(t, db, "SELECT COUNT(*) FROM scores"); got != "3" {
		t.Errorf("%s racers took the 3 places", got)
	}
}

func TestAFailedTransactionLeavesNothing(t *testing.T) {
	db := sqltest.New(t).Open(t, scripts(createScores))
	exec(t, db, "INSERT INTO scores VALUES ('taken', 1)")
	err := db.Tx(t.Context(), func(tx *sqldb.Tx) error {
		tx.AfterCommit(func() { t.Error("a hook ran without a commit") })
		return tx.Insert(t.Context(), "scores (id, points)", [][]any{{"new", 2}, {"taken", 3}}, "")
	})
	if !errors.Is(err, sqldb.ErrDuplicate) {
		t.Errorf("got %v, want ErrDuplicate", err)
	}
	if err := db.QueryRow(t.Context(), "SELECT points FROM scores WHERE id = 'new'").Scan(new(int)); !errors.Is(err, sql.ErrNoRows) {
		t.Errorf("reading the undone row gave %v", err)
	}
}

func TestACancelledCallerLeavesTheStoreUsable(t *testing.T) {
	db := sqltest.New(t).Open(t, scripts(createScores))
	ctx, cancel := context.WithCancel(t.Context())
	err := db.Tx(ctx, func(tx *sqldb.Tx) error {
		exec(t, tx, "INSERT INTO scores VALUES ('a', 1)")
		cancel()
		return ctx.Err()
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	exec(t, db, "INSERT INTO scores VALUES ('b', 1)")
	if got := column(t, db, "SELECT id FROM scores"); got != "b" {
		t.Errorf("the store has %q", got)
	}
}

func TestACallerWhoGivesUpCostsPostgreSQLNoConnection(t *testing.T) {
	db := sqltest.New(t).Open(t)
	if db.Dialect() != sqldb.Postgres {
		t.Skip("SQLite has no connections to lose")
	}
	const connection = "SELECT CAST(pg_backend_pid() AS TEXT)"
	before := column(t, db, connection)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	_ = db.QueryRow(ctx, "SELECT 1 FROM pg_sleep(0.05)").Scan(new(int)) // It may or may not notice in time.
	if after := column(t, db, connection); after != before {
		t.Errorf("connection %s was replaced by %s", before, after)
	}
}

func TestInsertNewPassesOverConflicts(t *testing.T) {
	db := sqltest.New(t).Open(t, scripts(createScores))
	exec(t, db, "INSERT INTO scores VALUES ('b', 1)")
	var inserted map[string]bool
	err := db.TxReadCommitted(t.Context(), func(tx *sqldb.Tx) (err error) {
		inserted, err = tx.InsertNew(t.Context(), "scores (id, points)", "id", [][]any{{"a", 2}, {"b", 2}, {"c", 2}})
		return err
	})
	maps.DeleteFunc(inserted, func(_ string, isNew bool) bool { return !isNew })
	if got := slices.Sorted(maps.Keys(inserted)); err != nil || !slices.Equal(got, []string{"a", "c"}) {
		t.Errorf("inserted %v, %v", got, err)
	}
	if got := column(t, db, "SELECT points FROM scores ORDER BY id"); got != "2 1 2" {
		t.Errorf("the points are %s", got)
	}
}

func TestListsAndOrderAreTheSameOnBothDatabases(t *testing.T) {
	db := sqltest.New(t).Open(t, scripts(createScores))
	odd := []string{"a", "B", `"); --`, "é", "_"}
	for _, id := range append(odd, "unasked") {
		exec(t, db, "INSERT INTO scores VALUES ($1, 0)", id)
	}
	query := "SELECT id FROM scores WHERE id " + sqldb.In(db, "$1") + " ORDER BY id"
	if got, want := column(t, db, query, sqldb.List(odd)), `"); -- B _ a é`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := column(t, db, query, sqldb.List[string](nil)); got != "" {
		t.Errorf("the empty list found %s", got)
	}
	// The first is beyond what a float holds exactly, and one more than the second.
	exec(t, db, "INSERT INTO scores VALUES ('large', 9007199254740993), ('near', 9007199254740992), ('small', 7)")
	query = "SELECT id FROM scores WHERE points " + sqldb.InNumbers(db, "$1") + " ORDER BY id"
	if got := column(t, db, query, sqldb.List([]int64{9007199254740993, 7, 8})); got != "large small" {
		t.Errorf("the list of numbers found %s", got)
	}
}

func TestMigrationsKeepDataAndRefuseANewerStore(t *testing.T) {
	open := sqltest.New(t)
	exec(t, open.Open(t, scripts(createScores)), "INSERT INTO scores VALUES ('a', 1)")
	upgraded := open.Open(t, scripts(createScores, "ALTER TABLE scores ADD COLUMN note TEXT NOT NULL DEFAULT 'none'; UPDATE scores SET points = 2;"))
	if got := column(t, upgraded, "SELECT id || points || note FROM scores"); got != "a2none" {
		t.Errorf("after the upgrade the row is %s", got)
	}
	if _, err := open(t.Context(), scripts(createScores)); !errors.Is(err, sqldb.ErrTooNew) {
		t.Errorf("the older release got %v, want ErrTooNew", err)
	}
}

func TestAFileThatIsNoDatabaseIsNamedAndLeftAlone(t *testing.T) {
	path, content := filepath.Join(t.TempDir(), "odd name?#%.db"), strings.Repeat("not a database ", 100)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := sqldb.OpenSQLite(t.Context(), path, scripts(createScores))
	if !errors.Is(err, sqldb.ErrDamaged) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v, want ErrDamaged with the path", err)
	}
	if after, _ := os.ReadFile(path); string(after) != content {
		t.Error("the file was changed")
	}
}

func TestSQLiteSyncsEachCommitAndSurvivesAFullDisk(t *testing.T) {
	db, err := sqldb.OpenSQLite(t.Context(), filepath.Join(t.TempDir(), "test.db"), scripts(createScores))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	exec(t, db, "INSERT INTO scores VALUES ('kept', 1)")
	exec(t, db, "PRAGMA max_page_count = 1") // No more pages than it has.
	err = db.Tx(t.Context(), func(tx *sqldb.Tx) error {
		if got := column(t, tx, "PRAGMA synchronous") + " " + column(t, tx, "PRAGMA journal_mode"); got != "2 wal" {
			t.Errorf("the writer runs with %s, want 2 (FULL) and wal", got)
		}
		_, err := tx.Exec(t.Context(), "INSERT INTO scores VALUES ($1, 1)", strings.Repeat("x", 100_000))
		return err
	})
	if !errors.Is(err, sqldb.ErrFull) {
		t.Errorf("got %v, want ErrFull", err)
	}
	exec(t, db, "INSERT INTO scores VALUES ('small', 1)")
	if got := column(t, db, "SELECT id FROM scores ORDER BY id"); got != "kept small" {
		t.Errorf("the store has %s", got)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAnUpgradeThatFailsLeavesTheStoreAsItWas(t *testing.T) {
	open := sqltest.New(t)
	exec(t, open.Open(t, scripts(createScores)), "INSERT INTO scores VALUES ('a', 1)")
	upgrade, broken := scripts(createScores, "UPDATE scores SET points = 2", "UPDATE scores SET points = 3"), errors.New("broken")
	upgrade.Steps = map[int64]sqldb.Step{3: func(context.Context, *sqldb.Tx) error { return broken }}
	if _, err := open(t.Context(), upgrade); !errors.Is(err, broken) || !strings.Contains(err.Error(), "00003_step.sql") || sqldb.Transient(err) {
		t.Errorf("got %v", err)
	}
	if got := column(t, open.Open(t, scripts(createScores)), "SELECT points FROM scores"); got != "1" {
		t.Errorf("the points are %s", got)
	}
}

func TestAnIgnoredErrorIsNoCommit(t *testing.T) {
	db := sqltest.New(t).Open(t, scripts(createScores))
	err := db.Tx(t.Context(), func(tx *sqldb.Tx) error {
		for range 2 {
			_, _ = tx.Exec(t.Context(), "INSERT INTO scores VALUES ('a', 1)")
		}
		return nil
	})
	// PostgreSQL undoes the whole transaction, and SQLite only the statement.
	if got := column(t, db, "SELECT id FROM scores"); (err == nil) != (got == "a") {
		t.Errorf("the store has %q after %v", got, err)
	}
}
