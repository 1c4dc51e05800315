package sqldb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// Snapshot is several stores as they all were at one instant, while their services go on writing.
// Services recover from that state as they do from a crash.
type Snapshot struct {
	// stores has a connection for each, in a transaction that only reads.
	stores  map[string]statements
	closers []func() error
}

// SnapshotSQLite freezes the files that path gives for the stores. SQLite has no transaction over several files,
// so the writers of all but the first, which should be the busiest, wait for the moment that this takes.
func SnapshotSQLite(ctx context.Context, stores []string, path func(store string) string) (_ *Snapshot, err error) {
	s, pauses := &Snapshot{stores: map[string]statements{}}, &Snapshot{}
	defer func() {
		if err = errors.Join(err, pauses.Close()); err != nil {
			s.Close()
		}
	}()
	for _, store := range stores[1:] {
		if _, err := pauses.beginSQLite(ctx, path(store), "BEGIN IMMEDIATE"); err != nil {
			return nil, err
		}
	}
	for _, store := range stores {
		// A transaction takes its snapshot at its first read.
		if s.stores[store], err = s.beginSQLite(ctx, path(store), "BEGIN; SELECT COUNT(*) FROM sqlite_schema"); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *Snapshot) beginSQLite(ctx context.Context, path, begin string) (statements, error) {
	address, err := sqliteAddress(path)
	if err != nil {
		return statements{}, err
	}
	pool, err := sql.Open("sqlite", address+"&mode=rw")
	if err != nil {
		return statements{}, err
	}
	open, err := s.begin(ctx, pool, SQLite, begin)
	if err != nil {
		return open, fmt.Errorf("open %s: %w", path, err)
	}
	return open, nil
}

// SnapshotPostgres freezes the schemas that are named for the stores, on the primary or else on a standby.
func SnapshotPostgres(ctx context.Context, url string, stores []string) (*Snapshot, error) {
	config, err := parseURL(url, "backup")
	if err != nil {
		return nil, err
	}
	config.DefaultQueryExecMode = pgx.QueryExecModeDescribeExec // It leaves no prepared statement in a pooler's session.
	const begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; " + allowIdling
	s := &Snapshot{stores: map[string]statements{}}
	open, err := s.begin(ctx, stdlib.OpenDB(*config), Postgres, begin)
	if errors.Is(err, pgconn.ErrReadOnlyConnection) {
		config.ValidateConnect = nil
		open, err = s.begin(ctx, stdlib.OpenDB(*config), Postgres, begin)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("begin to read the database: %w", err), s.Close())
	}
	for _, store := range stores {
		s.stores[store] = open
	}
	return s, nil
}

// begin starts a transaction that ends when its connection is closed.
func (s *Snapshot) begin(ctx context.Context, pool *sql.DB, dialect Dialect, begin string) (statements, error) {
	s.closers = append(s.closers, pool.Close)
	conn, err := pool.Conn(ctx)
	if err != nil {
		return statements{}, classify(err)
	}
	s.closers = append(s.closers, conn.Close)
	_, err = conn.ExecContext(ctx, begin)
	return statements{runner: conn, dialect: dialect}, classify(err)
}

// Close ends the snapshot.
func (s *Snapshot) Close() (err error) {
	for _, closer := range slices.Backward(s.closers) {
		err = errors.Join(err, closer())
	}
	s.closers = nil
	return err
}

// Has reports whether a store has any table. A service that has never run has none.
func (s *Snapshot) Has(ctx context.Context, store string) (bool, error) {
	source, opened := s.stores[store]
	if !opened {
		return false, nil
	}
	tables, err := tablesOf(ctx, source, store)
	return len(tables) > 0, err
}

// Applied cuts sets of migrations down to the scripts that a store has had, so that they make an empty copy of it.
func (s *Snapshot) Applied(ctx context.Context, store string, sets []Migrations) ([]Migrations, error) {
	source, applied := s.stores[store], slices.Clone(sets)
	for i, set := range applied {
		err := source.QueryRow(ctx, "SELECT MAX(version_id) FROM "+qualified(source, store, set.Name+migrationsSuffix)).Scan(&applied[i].Through)
		if err != nil {
			return nil, fmt.Errorf("found no data of the %s service: %w", store, err)
		}
		if _, err := set.scripts(applied[i].Through); err != nil {
			return nil, err
		}
	}
	return applied, nil
}
