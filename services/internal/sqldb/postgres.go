package sqldb

import (
	"context"
	"database/sql"
	"fmt"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	searchPause = 250 * time.Millisecond
	// primaryWait is how long a statement waits for a new primary to be found.
	primaryWait = time.Second
	// allowIdling lifts idleTransactionTimeout for a transaction that migrates or copies a whole store.
	allowIdling = "SET LOCAL idle_in_transaction_session_timeout = 0"
)

// OpenPostgres connects to one schema of a database, and creates it or brings it up to date. Processes that do so
// together take turns. The URL may name several hosts: the DB follows whichever is the primary.
func OpenPostgres(ctx context.Context, url, schema string, migrations ...Migrations) (*DB, error) {
	config, err := parseURL(url, schema)
	if err != nil {
		return nil, err
	}
	first, err := findPrimary(ctx, config, schema)
	if err != nil {
		return nil, err
	}
	if err := first.longTx(ctx, func(tx *Tx) error { return migrateSchema(ctx, tx, schema, migrations) }); err != nil {
		first.close()
		return nil, fmt.Errorf("open the schema %s: %w", schema, err)
	}
	e := &postgresEngine{current: first}
	ctx, e.stop = context.WithCancel(context.WithoutCancel(ctx))
	e.following.Go(func() { e.follow(ctx, first, config, schema) })
	return &DB{statements{dialect: Postgres, postgres: e}, e}, nil
}

// migrateSchema creates a schema if need be, and makes it the transaction's own.
func migrateSchema(ctx context.Context, tx *Tx, schema string, migrations []Migrations) error {
	// The lock ends with the transaction, since a pooler may give the session to another client afterwards.
	if _, err := tx.runner.ExecContext(ctx, "SELECT pg_advisory_xact_lock(hashtext($1))", "otys "+schema); err != nil {
		return fmt.Errorf("wait for other migrations: %w", classify(err))
	}
	// IF NOT EXISTS would need the right to create a schema even where an administrator has made it.
	existing, err := existingSchemas(ctx, tx, schema)
	if err != nil {
		return err
	}
	name := pgx.Identifier{schema}.Sanitize()
	prepare := "SET LOCAL search_path = " + name
	if len(existing) == 0 {
		prepare += "; CREATE SCHEMA " + name
	}
	if _, err := tx.Exec(ctx, prepare); err != nil {
		return fmt.Errorf("create the schema: %w", err)
	}
	return migrate(ctx, tx, migrations)
}

func existingSchemas(ctx context.Context, q Querier, schemas ...string) ([]string, error) {
	existing, err := Collect(ctx, q, Value[string], "SELECT nspname FROM pg_namespace WHERE nspname::text "+In(q, "$1")+" ORDER BY 1", List(schemas))
	if err != nil {
		return nil, fmt.Errorf("list the schemas: %w", err)
	}
	return existing, nil
}

// postgresEngine sends work to the current primary, and finds another when that one is lost.
type postgresEngine struct {
	stop      context.CancelFunc
	following sync.WaitGroup

	mu sync.Mutex
	// While current is nil, cause says why, and found is closed when the search ends.
	current *primary
	cause   error
	found   chan struct{}
}

func (e *postgresEngine) follow(ctx context.Context, current *primary, config *pgx.ConnConfig, schema string) {
	for {
		err := current.monitor(ctx)
		if ctx.Err() != nil {
			current.close()
			return
		}
		e.setPrimary(nil, err)
		current.abandon(err)
		for current = nil; current == nil; {
			current, err = findPrimary(ctx, config, schema)
			e.setPrimary(current, err)
			if current == nil && !sleep(ctx, searchPause) {
				return
			}
		}
	}
}

func (e *postgresEngine) setPrimary(next *primary, cause error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if next != nil {
		close(e.found)
	} else if e.current != nil {
		e.found = make(chan struct{})
	}
	e.current, e.cause = next, cause
}

func (e *postgresEngine) primary(ctx context.Context) (*primary, error) {
	for waited := false; ; waited = true {
		e.mu.Lock()
		current, cause, found := e.current, e.cause, e.found
		e.mu.Unlock()
		if current != nil {
			return current, nil
		}
		if waited {
			return nil, unavailable(cause)
		}
		select {
		case <-found:
		case <-time.After(primaryWait):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (e *postgresEngine) run(ctx context.Context, statement func(context.Context, runner) error) error {
	current, err := e.primary(ctx)
	if err != nil {
		return err
	}
	return current.confirm(current.run(ctx, statement))
}

func (e *postgresEngine) transact(ctx context.Context, level sql.IsolationLevel, work func(runner) error) error {
	current, err := e.primary(ctx)
	if err != nil {
		return err
	}
	return current.confirm(current.transact(ctx, level, work))
}

func (e *postgresEngine) close() error {
	e.stop()
	e.following.Wait()
	return nil
}

// sleep reports whether ctx outlasted the pause.
func sleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-time.After(pause):
		return true
	case <-ctx.Done():
		return false
	}
}
