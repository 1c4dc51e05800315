package sqldb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"github.com/pressly/goose/v3"
)

// Migrations are numbered SQL scripts, migrations/00001_name.sql and so on. Each runs once, in a transaction.
//
// One script serves both databases. On SQLite the comment /* WITHOUT ROWID */ takes effect, and on PostgreSQL
// TEXT columns are given SQLite's order, by bytes.
type Migrations struct {
	// Name tells the sets of one store apart; the table NAME_migrations records which scripts have run.
	Name  string
	Files fs.FS
	// Steps has, by a script's number, what SQL cannot do. A step runs after its script, in the same transaction.
	// It must keep working on the tables as that script leaves them, so it calls none of the store's queries.
	Steps map[int64]Step
	// Through is the last script to run; 0 means all.
	Through int64
}

// Step is the part of a migration that is written in Go.
type Step func(ctx context.Context, tx *Tx) error

const migrationsSuffix = "_migrations"

// ErrTooNew means that a later release has changed the store in ways that this one does not know.
var ErrTooNew = errors.New("the data was written by a newer release of otys; upgrade to open it")

var textType = regexp.MustCompile(`\bTEXT\b`)

func migrate(ctx context.Context, pool *sql.DB, dialect Dialect, sets []Migrations) error {
	for _, set := range sets {
		provider, err := set.provider(pool, dialect)
		if err != nil {
			return err
		}
		stored, known, err := provider.GetVersions(ctx)
		if err != nil {
			return classify(err)
		}
		if stored > known {
			return fmt.Errorf("%w (%s is at version %d, and this release knows %d)", ErrTooNew, set.Name, stored, known)
		}
		if _, err := provider.Up(ctx); err != nil {
			return classify(err)
		}
	}
	return nil
}

func (m Migrations) scripts() ([]string, error) { return fs.Glob(m.Files, "migrations/*.sql") }

func (m Migrations) provider(pool *sql.DB, dialect Dialect) (*goose.Provider, error) {
	names, err := m.scripts()
	if err != nil {
		return nil, err
	}
	var steps []*goose.Migration
	for _, name := range names {
		version, err := goose.NumericComponent(name)
		if err != nil {
			return nil, err
		}
		if m.Through > 0 && version > m.Through {
			continue
		}
		script, err := fs.ReadFile(m.Files, name)
		if err != nil {
			return nil, err
		}
		steps = append(steps, goose.NewGoMigration(version, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			if _, err := tx.ExecContext(ctx, translate(string(script), dialect)); err != nil || m.Steps[version] == nil {
				return err
			}
			return m.Steps[version](ctx, &Tx{statements: statements{tx, dialect}})
		}}, nil))
	}
	gooseDialect := goose.DialectSQLite3
	if dialect == Postgres {
		gooseDialect = goose.DialectPostgres
	}
	return goose.NewProvider(gooseDialect, pool, nil,
		goose.WithGoMigrations(steps...), goose.WithTableName(m.Name+migrationsSuffix), goose.WithDisableGlobalRegistry(true))
}

func translate(script string, dialect Dialect) string {
	if dialect == Postgres {
		return textType.ReplaceAllString(script, `TEXT COLLATE "C"`)
	}
	return strings.ReplaceAll(script, "/* WITHOUT ROWID */", "WITHOUT ROWID")
}
