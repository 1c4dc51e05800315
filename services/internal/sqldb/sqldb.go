// Package sqldb gives one interface to SQLite and PostgreSQL, so that a service writes its store once.
//
// Queries use $1 placeholders and the SQL that both understand. Columns are TEXT, BIGINT, BOOLEAN, BYTEA or
// DOUBLE PRECISION, and times are BIGINT milliseconds.
//
// Nothing is returned, not even by a read, that the disk or PostgreSQL's synchronous standby lacks.
package sqldb

import (
	"context"
	"database/sql"
	"encoding/json"
)

// Dialect is the kind of a database.
type Dialect string

// The dialects.
const (
	SQLite   Dialect = "sqlite"
	Postgres Dialect = "postgres"
)

// Row is one row of a query's result.
type Row interface{ Scan(dest ...any) error }

// Querier runs statements, in a transaction or outside one.
type Querier interface {
	// Exec runs a statement and returns the number of rows that it changed.
	Exec(ctx context.Context, query string, args ...any) (int64, error)
	// QueryRow reads one row; Scan returns sql.ErrNoRows if there is none. Outside a transaction it cannot write.
	QueryRow(ctx context.Context, query string, args ...any) Row
	// Dialect says which database this is, for the few statements that differ.
	Dialect() Dialect
	run(ctx context.Context, statement func(context.Context, runner) error) error
}

// engine is what differs between the databases.
type engine interface {
	// transact commits what work does, unless work fails.
	transact(ctx context.Context, level sql.IsolationLevel, work func(runner) error) error
	close() error
}

type runner interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// DB is one service's store.
type DB struct {
	statements
	engine engine
}

// Close releases the store.
func (db *DB) Close() error { return db.engine.close() }

// Ping reports whether the store answers. PostgreSQL does so only while it has a primary that can commit.
func (db *DB) Ping(ctx context.Context) error {
	return db.QueryRow(ctx, "SELECT 1").Scan(new(int))
}

// statements implements Querier for a DB and for a Tx.
type statements struct {
	dialect Dialect
	// A DB on PostgreSQL has postgres, which chooses a runner for each statement. All others have one runner.
	runner   runner
	postgres *postgresEngine
}

func (s statements) Dialect() Dialect { return s.dialect }

func (s statements) run(ctx context.Context, statement func(context.Context, runner) error) error {
	if s.dialect == SQLite {
		return statement(ctx, s.runner)
	}
	if err := ctx.Err(); err != nil {
		return err // pgx would report a broken connection.
	}
	ctx, cancel := context.WithTimeout(ctx, stepTimeout)
	defer cancel()
	if s.postgres != nil {
		return s.postgres.run(ctx, statement)
	}
	return statement(ctx, s.runner)
}

func (s statements) Exec(ctx context.Context, query string, args ...any) (int64, error) {
	var result sql.Result
	err := s.run(ctx, func(ctx context.Context, on runner) (err error) {
		result, err = on.ExecContext(ctx, query, args...)
		return classify(err)
	})
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (s statements) QueryRow(ctx context.Context, query string, args ...any) Row {
	return lazyRow(func(dest []any) error {
		found, err := Collect(ctx, s, func(row Row) (struct{}, error) { return struct{}{}, row.Scan(dest...) }, query, args...)
		if err == nil && len(found) == 0 {
			return sql.ErrNoRows
		}
		return err
	})
}

// lazyRow runs its query when it is scanned, so that it never holds a connection in between.
type lazyRow func(dest []any) error

func (r lazyRow) Scan(dest ...any) error { return r(dest) }

// Collect reads all rows of a query, which must therefore have a bound. scan must run no query of its own.
func Collect[T any](ctx context.Context, q Querier, scan func(Row) (T, error), query string, args ...any) ([]T, error) {
	var items []T
	err := q.run(ctx, func(ctx context.Context, on runner) error {
		rows, err := on.QueryContext(ctx, query, args...)
		if err != nil {
			return classify(err)
		}
		defer rows.Close()
		for rows.Next() {
			item, err := scan(rows)
			if err != nil {
				return err
			}
			items = append(items, item)
		}
		return classify(rows.Err())
	})
	if err != nil {
		return nil, err
	}
	return items, nil
}

// Value scans a row of one column, for Collect.
func Value[T any](row Row) (T, error) {
	var value T
	err := row.Scan(&value)
	return value, err
}

// In returns the SQL that tests a TEXT column against a parameter made by List: "id " + In(q, "$1").
func In(q Querier, parameter string) string { return inList(q, parameter, "") }

// InNumbers is In for a BIGINT column.
func InNumbers(q Querier, parameter string) string { return inList(q, parameter, "::bigint") }

func inList(q Querier, parameter, postgresCast string) string {
	if q.Dialect() == Postgres {
		return "= ANY (ARRAY (SELECT json_array_elements_text(" + parameter + "::text::json)" + postgresCast + "))"
	}
	return "IN (SELECT value FROM json_each(" + parameter + "))"
}

// List packs values into one parameter for In or InNumbers, so that one prepared statement serves every list.
func List[T string | int64](values []T) string {
	if len(values) == 0 {
		return "[]"
	}
	text, _ := json.Marshal(values) // Strings and whole numbers always encode.
	return string(text)
}
