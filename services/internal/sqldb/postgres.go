package sqldb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	postgresConnections = 8
	connectTimeout      = 5 * time.Second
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
	engine := postgresEngine{pool}
	return &DB{statements{engine, Postgres}, engine}, nil
}

// ExistingSchemas returns those of some schemas that a database has.
func ExistingSchemas(ctx context.Context, url string, schemas []string) ([]string, error) {
	pool, err := postgresPool(url, "public")
	if err != nil {
		return nil, err
	}
	defer pool.Close()
	q := statements{pool, Postgres}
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
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(postgresConnections)
	pool.SetMaxIdleConns(postgresConnections)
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
	if _, err := lock.ExecContext(ctx, "CREATE SCHEMA IF NOT EXISTS "+pgx.Identifier{schema}.Sanitize()); err != nil {
		return classify(err)
	}
	return migrate(ctx, pool, Postgres, migrations)
}

type postgresEngine struct{ *sql.DB }

func (e postgresEngine) begin(ctx context.Context, level sql.IsolationLevel) (transaction, error) {
	return e.BeginTx(ctx, &sql.TxOptions{Isolation: level})
}

func (e postgresEngine) close() error { return e.Close() }
