// Package sqltest gives a test a store of its own: in PostgreSQL when OTYS_TEST_DATABASE has a URL, else in SQLite.
package sqltest

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// Opener opens one store, as often as a test has replicas or restarts. The caller closes each DB.
type Opener func(ctx context.Context, migrations ...sqldb.Migrations) (*sqldb.DB, error)

// New returns the opener of an empty store.
func New(t testing.TB) Opener {
	url, schema, path := os.Getenv("OTYS_TEST_DATABASE"), "test_"+ids.New(), filepath.Join(t.TempDir(), "test.db")
	return func(ctx context.Context, migrations ...sqldb.Migrations) (*sqldb.DB, error) {
		if url != "" {
			return sqldb.OpenPostgres(ctx, url, schema, migrations...)
		}
		return sqldb.OpenSQLite(ctx, path, migrations...)
	}
}

// Open opens the store until the test ends.
func (open Opener) Open(t testing.TB, migrations ...sqldb.Migrations) *sqldb.DB {
	t.Helper()
	db, err := open(t.Context(), migrations...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

// WithStore opens a service's store while its server is stopped: in PostgreSQL if there is a URL, or else in the data folder.
func WithStore(t testing.TB, databaseURL, dataDir, service string, work func(*sqldb.DB)) {
	t.Helper()
	var db *sqldb.DB
	var err error
	if databaseURL != "" {
		db, err = sqldb.OpenPostgres(t.Context(), databaseURL, service)
	} else {
		db, err = sqldb.OpenSQLite(t.Context(), filepath.Join(dataDir, service+".db"))
	}
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	work(db)
}
