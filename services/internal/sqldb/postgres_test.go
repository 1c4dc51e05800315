//go:build cluster

package sqldb_test

import (
	"errors"
	"fmt"
	"sync"
	"syscall"
	"testing"

	"github.com/otys-online/otys/internal/testkit/localcluster"
	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/services/internal/sqldb"
)

func start(t *testing.T, process *localcluster.Process) {
	t.Helper()
	check(t, process.Start())
	check(t, process.AwaitReady(t.Context()))
}

func startPostgres(t *testing.T) *localcluster.Postgres {
	postgres, err := localcluster.StartPostgres(t.Context(), "fsync=off")
	check(t, err)
	t.Cleanup(postgres.Close)
	return postgres
}

func startPooler(t *testing.T, postgres *localcluster.Postgres) string {
	pooler, err := postgres.NewPooler("transaction")
	check(t, err)
	t.Cleanup(func() { pooler.Stop(syscall.SIGKILL) })
	start(t, pooler)
	return pooler.Address
}

func open(t *testing.T, url, schema string) *sqldb.DB {
	db, err := sqldb.OpenPostgres(t.Context(), url, schema, scripts(createScores))
	check(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// Each harm makes the primary show a commit that its standby lacks.
func TestNothingIsReturnedThatTheStandbyLacks(t *testing.T) {
	t.Parallel()
	const waiting = " FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
	for name, c := range map[string]struct {
		harm, options string
		pooled        bool
	}{
		"the commit's wait is cancelled": {harm: "SELECT pg_cancel_backend(pid)" + waiting + " AND query = 'COMMIT'"},
		"every wait is cancelled, for a plain role that gets no warnings": {
			harm:    "SELECT (SELECT COUNT(pg_cancel_backend(pid))" + waiting + " AND n > 0), pg_stat_clear_snapshot(), pg_sleep(0.02) FROM generate_series(1, 50) n",
			options: "&role=plain&client_min_messages=error",
		},
		"the backend is terminated":             {harm: "SELECT pg_terminate_backend(pid, 10000)" + waiting + " AND query = 'COMMIT'"},
		"the primary restarts behind PgBouncer": {pooled: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			ctx, primary := t.Context(), startPostgres(t)
			check(t, primary.Exec(ctx, "CREATE ROLE plain", "GRANT CREATE ON DATABASE postgres TO plain"))
			standby := primary.NewStandby()
			t.Cleanup(standby.Crash)
			check(t, standby.Follow(ctx, primary))
			url := primary.URLAt(primary.Address, standby.Address) + c.options
			if c.pooled {
				url = primary.URLAt(startPooler(t, primary), startPooler(t, standby))
			}
			writer, other := open(t, url, "test"), open(t, url, "test")
			exec(t, writer, "INSERT INTO scores VALUES ('kept', 1)")

			var calls sync.WaitGroup
			wantUnavailable := func(what string, call func() error) {
				calls.Go(func() {
					if err := call(); !errors.Is(err, sqldb.ErrUnavailable) {
						t.Errorf("%s gave %v", what, err)
					}
				})
			}
			wantUnavailable("the write", func() error {
				return writer.Tx(ctx, func(tx *sqldb.Tx) error {
					tx.AfterCommit(func() { t.Error("its hook ran") })
					_, err := tx.Exec(ctx, "SET LOCAL idle_in_transaction_session_timeout = 0; INSERT INTO scores VALUES ('lost', 1)")
					standby.Crash()
					return err
				})
			})
			check(t, primary.AwaitWaitingCommit(ctx))
			if c.harm == "" {
				primary.Crash()
				start(t, &primary.Process)
			} else {
				check(t, primary.Exec(ctx, c.harm))
			}
			check(t, primary.Exec(ctx, "SELECT 1 / COUNT(*) FROM test.scores WHERE id = 'lost'"))
			read := func(q sqldb.Querier) error {
				return q.QueryRow(ctx, "SELECT points FROM scores WHERE id = 'lost'").Scan(new(int))
			}
			insert := func(tail string) error {
				_, err := other.Exec(ctx, "INSERT INTO scores VALUES ('lost', 1) "+tail)
				return err
			}
			wantUnavailable("a read", func() error { return read(other) })
			wantUnavailable("a retry", func() error { return insert("ON CONFLICT DO NOTHING") })
			wantUnavailable("a duplicate", func() error { return insert("") })
			wantUnavailable("a transaction that only reads", func() error { return other.Tx(ctx, func(tx *sqldb.Tx) error { return read(tx) }) })
			wantUnavailable("a refusal", func() error {
				return other.Tx(ctx, func(tx *sqldb.Tx) error { return errors.Join(read(tx), errors.New("taken")) })
			})
			wantUnavailable("a ping", func() error { return other.Ping(ctx) })
			calls.Go(func() {
				if _, err := sqldb.OpenPostgres(ctx, url, "test"); !sqldb.Transient(err) {
					t.Errorf("a start gave %v", err)
				}
			})
			calls.Wait()

			primary.Crash()
			start(t, &standby.Process)
			check(t, standby.Promote(ctx))
			servertest.Eventually(t, "the new primary is found", func() bool { return other.Ping(ctx) == nil })
			if got := column(t, other, "SELECT id FROM scores"); got != "kept" {
				t.Errorf("the new primary has %q", got)
			}
		})
	}
}

func TestStoresThatShareAPoolerMigrateOnceAndKeepToTheirSchemas(t *testing.T) {
	t.Parallel()
	postgres := startPostgres(t)
	url := postgres.URLAt(startPooler(t, postgres))
	var replicas sync.WaitGroup
	for i := range 6 {
		replicas.Go(func() {
			schema := fmt.Sprint("store", i%2)
			db, err := sqldb.OpenPostgres(t.Context(), url, schema, scripts(createScores, "INSERT INTO scores VALUES ('"+schema+"', 0)"))
			if err != nil {
				t.Error(err)
				return
			}
			defer db.Close()
			for range 20 {
				if changed, err := db.Exec(t.Context(), "UPDATE scores SET points = points + 1 WHERE id = $1", schema); changed != 1 {
					t.Errorf("%s changed %d rows: %v", schema, changed, err)
				}
			}
		})
	}
	replicas.Wait()
	check(t, postgres.Exec(t.Context(), "SELECT 1 / (COUNT(*) = 0)::int FROM pg_locks WHERE locktype = 'advisory'"))
	if got := column(t, open(t, url, "third"), "SELECT id || ':' || points FROM (TABLE store0.scores UNION TABLE store1.scores) s ORDER BY 1"); got != "store0:60 store1:60" {
		t.Errorf("the stores have %s", got)
	}
}

func TestAStoreThatIsUpToDateNeedsNoRightToCreate(t *testing.T) {
	t.Parallel()
	postgres := startPostgres(t)
	open(t, postgres.URL(), "test")
	check(t, postgres.Exec(t.Context(), "CREATE ROLE plain IN ROLE pg_read_all_data, pg_write_all_data"))
	exec(t, open(t, postgres.URL()+"&role=plain", "test"), "INSERT INTO scores VALUES ('a', 1)")
}
