package sqldb

import (
	"context"
	"database/sql"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

const rowsAtOnce = 500

// CopyToPostgres creates a schema for each store and fills it, all in one transaction. It overwrites nothing.
// migrations must give all that the snapshot's stores have had.
func (s *Snapshot) CopyToPostgres(ctx context.Context, url string, migrations func(store string) []Migrations) error {
	config, err := parseURL(url, "restore")
	if err != nil {
		return err
	}
	server, err := findPrimary(ctx, config, "public")
	if err != nil {
		return err
	}
	defer server.close()
	stores := slices.Sorted(maps.Keys(s.stores))
	return server.longTx(ctx, func(tx *Tx) error {
		existing, err := existingSchemas(ctx, tx, stores...)
		if err != nil {
			return err
		}
		if len(existing) > 0 {
			return fmt.Errorf("the database has the schemas %s already; use a new database, so that nothing is overwritten", strings.Join(existing, ", "))
		}
		for _, store := range stores {
			// Unlike migrateSchema, this fails if a server has started on the database meanwhile.
			if _, err := tx.Exec(ctx, "CREATE SCHEMA "+pgx.Identifier{store}.Sanitize()); err != nil {
				return fmt.Errorf("create the schema %s: %w", store, err)
			}
			if err := migrateSchema(ctx, tx, store, migrations(store)); err != nil {
				return err
			}
			if err := s.CopyInto(ctx, tx, store); err != nil {
				return err
			}
		}
		return nil
	})
}

// CopyInto replaces a store's rows by the snapshot's. The target may be either database, and must have had the same
// migrations.
func (s *Snapshot) CopyInto(ctx context.Context, target *Tx, store string) error {
	source := s.stores[store]
	tables, err := tablesOf(ctx, source, store)
	if err != nil {
		return fmt.Errorf("list the tables of %s: %w", store, err)
	}
	for _, table := range tables {
		if strings.HasSuffix(table, migrationsSuffix) {
			continue
		}
		if err := copyTable(ctx, source, qualified(source, store, table), target, qualified(target, store, table)); err != nil {
			return fmt.Errorf("copy the %s of %s: %w", table, store, err)
		}
	}
	return nil
}

func tablesOf(ctx context.Context, q Querier, store string) ([]string, error) {
	if q.Dialect() == Postgres {
		return Collect(ctx, q, Value[string], "SELECT tablename FROM pg_tables WHERE schemaname = $1", store)
	}
	return Collect(ctx, q, Value[string], "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
}

func qualified(q Querier, store, table string) string {
	if q.Dialect() == Postgres {
		return pgx.Identifier{store, table}.Sanitize()
	}
	return pgx.Identifier{table}.Sanitize()
}

func copyTable(ctx context.Context, source statements, from string, target *Tx, to string) error {
	if _, err := target.Exec(ctx, "DELETE FROM "+to); err != nil {
		return err
	}
	rows, err := source.runner.QueryContext(ctx, "SELECT * FROM "+from)
	if err != nil {
		return classify(err)
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return err
	}
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = pgx.Identifier{column.Name()}.Sanitize()
	}
	into := to + " (" + strings.Join(names, ", ") + ")"

	var batch [][]any
	for rows.Next() {
		row, err := scanPortably(rows, columns)
		if err != nil {
			return err
		}
		if batch = append(batch, row); len(batch) == rowsAtOnce {
			if err := target.Insert(ctx, into, batch, ""); err != nil {
				return err
			}
			batch = batch[:0]
		}
	}
	if err := rows.Err(); err != nil {
		return classify(err)
	}
	return target.Insert(ctx, into, batch, "")
}

// scanPortably reads a row as values that either database takes.
func scanPortably(rows *sql.Rows, columns []*sql.ColumnType) ([]any, error) {
	values, pointers := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		pointers[i] = &values[i]
	}
	if err := rows.Scan(pointers...); err != nil {
		return nil, err
	}
	for i, value := range values {
		switch value := value.(type) {
		case int64:
			if columns[i].DatabaseTypeName() == "BOOLEAN" {
				values[i] = value != 0 // SQLite keeps them as numbers.
			}
		case []byte:
			if value == nil {
				values[i] = []byte{} // It is empty, and would be written as NULL.
			}
		}
	}
	return values, nil
}
