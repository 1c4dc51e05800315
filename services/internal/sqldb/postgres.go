package sqldb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgconn/ctxwatch"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	// poolSize connections serve transactions, and as many the other statements, so that no flood of reads holds up a commit.
	poolSize = 4
	// stepTimeout ends a statement, or a transaction's beginning or end, on a link that has died without a word.
	stepTimeout    = 15 * time.Second
	connectTimeout = 5 * time.Second
	// cancelDelay lets a statement finish although its caller has gone, since pgx ends one by dropping its connection.
	cancelDelay = 2 * time.Second
	// idleTransactionTimeout frees the locks of a process that stalls in the middle of a transaction.
	idleTransactionTimeout = "2s"
	// allowIdling lifts that for one transaction, which copies a whole store.
	allowIdling = "SET LOCAL idle_in_transaction_session_timeout = 0"
)

// OpenPostgres connects to one schema of a database, and creates it or brings it up to date.
// Processes that do so together take turns.
func OpenPostgres(ctx context.Context, url, schema string, migrations ...Migrations) (*DB, error) {
	pool, err := postgresPool(url, schema)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, pool, schema, migrations); err != nil {
		return nil, errors.Join(fmt.Errorf("open the schema %s: %w", schema, err), pool.Close())
	}
	transactions, err := postgresPool(url, schema)
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	engine := postgresEngine{pool, transactions}
	return &DB{statements{engine, Postgres}, engine}, nil
}

// ExistingSchemas returns those of some schemas that a database has.
func ExistingSchemas(ctx context.Context, url string, schemas []string) ([]string, error) {
	pool, err := postgresPool(url, "public")
	if err != nil {
		return nil, err
	}
	defer pool.Close()
	return existingSchemas(ctx, pool, schemas)
}

// DropSchemas undoes the making of some schemas.
func DropSchemas(ctx context.Context, url string, schemas []string) error {
	pool, err := postgresPool(url, "public")
	if err != nil {
		return err
	}
	defer pool.Close()
	for _, schema := range schemas {
		_, dropErr := statements{pool, Postgres}.Exec(ctx, "DROP SCHEMA IF EXISTS "+pgx.Identifier{schema}.Sanitize()+" CASCADE")
		err = errors.Join(err, dropErr)
	}
	return err
}

func existingSchemas(ctx context.Context, on runner, schemas []string) ([]string, error) {
	q := statements{on, Postgres}
	return Collect(ctx, q, Value[string], "SELECT nspname FROM pg_namespace WHERE nspname::text "+In(q, "$1")+" ORDER BY 1", List(schemas))
}

func postgresPool(url, schema string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	config.RuntimeParams["search_path"] = schema
	config.RuntimeParams["application_name"] = "otys-" + schema
	config.RuntimeParams["idle_in_transaction_session_timeout"] = idleTransactionTimeout
	config.BuildContextWatcherHandler = func(conn *pgconn.PgConn) ctxwatch.Handler {
		return &pgconn.DeadlineContextWatcherHandler{Conn: conn.Conn(), DeadlineDelay: cancelDelay}
	}
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(poolSize)
	pool.SetMaxIdleConns(poolSize)
	return pool, nil
}

func migratePostgres(ctx context.Context, pool *sql.DB, schema string, migrations []Migrations) (err error) {
	lock, err := pool.Conn(ctx)
	if err != nil {
		return classify(err)
	}
	defer lock.Close()
	if _, err := lock.ExecContext(ctx, "SELECT pg_advisory_lock(hashtext($1))", "otys "+schema); err != nil {
		return classify(err)
	}
	defer func() {
		_, unlockErr := lock.ExecContext(ctx, "SELECT pg_advisory_unlock_all()")
		err = errors.Join(err, classify(unlockErr))
	}()
	// IF NOT EXISTS would need the right to create a schema even where an administrator has made it.
	existing, err := existingSchemas(ctx, lock, []string{schema})
	if err == nil && len(existing) == 0 {
		_, err = statements{lock, Postgres}.Exec(ctx, "CREATE SCHEMA "+pgx.Identifier{schema}.Sanitize())
	}
	if err != nil {
		return err
	}
	return migrate(ctx, pool, Postgres, migrations)
}

type postgresEngine struct {
	*sql.DB
	transactions *sql.DB
}

func (e postgresEngine) begin(ctx context.Context, level sql.IsolationLevel) (transaction, error) {
	// The context that begins a transaction governs all of it, so a timer cancels it only during these steps.
	ctx, cancel := context.WithCancel(ctx)
	defer time.AfterFunc(stepTimeout, cancel).Stop()
	tx, err := e.transactions.BeginTx(ctx, &sql.TxOptions{Isolation: level})
	if err != nil {
		cancel()
		return nil, err
	}
	return postgresTx{tx, cancel}, nil
}

func (e postgresEngine) close() error { return errors.Join(e.Close(), e.transactions.Close()) }

type postgresTx struct {
	*sql.Tx
	cancel context.CancelFunc
}

func (tx postgresTx) Commit() error   { return tx.end(tx.Tx.Commit) }
func (tx postgresTx) Rollback() error { return tx.end(tx.Tx.Rollback) }

func (tx postgresTx) end(step func() error) error {
	defer tx.cancel()
	defer time.AfterFunc(stepTimeout, tx.cancel).Stop()
	return step()
}
