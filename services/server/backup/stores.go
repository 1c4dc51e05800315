// Package backup copies all that a server has stored: to a file, from a file, and from SQLite to PostgreSQL.
//
// It copies tables without knowing what they mean. The copy shows all services at one instant, which is a state that
// a crash could have left, so the services recover from it as they do from a crash.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby"
	"github.com/otys-online/otys/services/notify"
	"github.com/otys-online/otys/services/practice"
	"github.com/otys-online/otys/services/rules"
	"github.com/otys-online/otys/services/scoring"
	"github.com/otys-online/otys/services/server"
)

// Place is where a server keeps its data.
type Place struct {
	// DataDir has the operator's editions and token, and the stores unless DatabaseURL is set.
	DataDir     string
	DatabaseURL string
}

var stores = server.Stores()

func migrations(store string) []sqldb.Migrations {
	own := map[string]sqldb.Migrations{
		identity.Rules: rules.Migrations(), identity.Lobby: lobby.Migrations(), identity.Scoring: scoring.Migrations(),
		identity.Notify: notify.Migrations(), identity.Practice: practice.Migrations(),
	}
	return platform.StoreMigrations(own[store])
}

func (p Place) snapshot(ctx context.Context) (*sqldb.Snapshot, error) {
	if p.DatabaseURL != "" {
		return sqldb.SnapshotPostgres(ctx, p.DatabaseURL, stores)
	}
	if err := requireStores(p.DataDir); err != nil {
		return nil, err
	}
	path := func(store string) string { return server.StorePath(p.DataDir, store) }
	present := slices.DeleteFunc(slices.Clone(stores), func(store string) bool {
		_, err := os.Stat(path(store))
		return errors.Is(err, fs.ErrNotExist)
	})
	return sqldb.SnapshotSQLite(ctx, present, path)
}

func requireStores(dir string) error {
	for _, store := range stores {
		if _, err := os.Stat(server.StorePath(dir, store)); err != nil && !server.Optional(store) {
			return fmt.Errorf("%s is not a server's data folder; name that with --data: %w", dir, err)
		}
	}
	return nil
}

// copyToFolder writes a snapshot's stores as SQLite files, at the versions that they have.
func copyToFolder(ctx context.Context, snapshot *sqldb.Snapshot, dir string) error {
	for _, store := range stores {
		if has, err := snapshot.Has(ctx, store); err != nil {
			return fmt.Errorf("look for the store of %s: %w", store, err)
		} else if !has && server.Optional(store) {
			continue
		}
		applied, err := snapshot.Applied(ctx, store, migrations(store))
		if err != nil {
			return err
		}
		db, err := sqldb.OpenSQLite(ctx, server.StorePath(dir, store), applied...)
		if err != nil {
			return err
		}
		err = db.Tx(ctx, func(tx *sqldb.Tx) error { return snapshot.CopyInto(ctx, tx, store) })
		if err := errors.Join(err, db.Close()); err != nil {
			return fmt.Errorf("write the copy of %s: %w", store, err)
		}
	}
	return nil
}

// upgrade brings the stores in a folder up to this release, which also shows that they open. It makes an optional one that is missing.
func upgrade(ctx context.Context, dir string) error {
	if err := requireStores(dir); err != nil {
		return err
	}
	for _, store := range stores {
		db, err := sqldb.OpenSQLite(ctx, server.StorePath(dir, store), migrations(store)...)
		if err != nil {
			return err
		}
		if err := db.Close(); err != nil {
			return err
		}
	}
	return nil
}

// Migrate copies the stores of a data folder that no server is using into a database that has none.
func Migrate(ctx context.Context, dataDir, databaseURL string) error {
	if err := requireStores(dataDir); err != nil {
		return err
	}
	unlock, err := server.LockDataDir(dataDir)
	if err != nil {
		return err
	}
	defer unlock()
	return copyToDatabase(ctx, dataDir, databaseURL)
}

// copyToDatabase stores all rows or none.
func copyToDatabase(ctx context.Context, dir, url string) error {
	if err := upgrade(ctx, dir); err != nil {
		return err
	}
	snapshot, err := Place{DataDir: dir}.snapshot(ctx)
	if err != nil {
		return err
	}
	defer snapshot.Close()
	return snapshot.CopyToPostgres(ctx, url, migrations)
}
