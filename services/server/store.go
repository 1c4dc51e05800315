package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
)

const (
	databaseRetryPause = 250 * time.Millisecond
	retriesPerWarning  = 40
)

// StorePath is a service's SQLite file in a data folder.
func StorePath(dataDir, service string) string { return filepath.Join(dataDir, service+".db") }

// Stores names the services that have one, the busiest first.
func Stores() []string {
	return []string{identity.Rules, identity.Lobby, identity.Scoring, identity.Notify, identity.Practice}
}

// checkStoreFiles refuses a folder that has lost some of its stores. A new one in their place would not agree with
// the others: results would be numbered from 1 again, and go unrated.
func (s *Server) checkStoreFiles(context.Context) error {
	if _, err := os.Stat(s.dataPath(storesMadeFile)); err != nil || s.config.DatabaseURL != "" || !s.config.stores() {
		return nil //nolint:nilerr // A folder without the file is new.
	}
	var lost []string
	kept := 0
	for _, service := range Stores() {
		path := StorePath(s.config.DataDir, service)
		if file, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && file.Size() == 0 {
			if !Optional(service) {
				lost = append(lost, filepath.Base(path))
			}
		} else {
			kept++
		}
	}
	switch {
	case len(lost) == 0:
		return nil
	case kept == 0:
		return os.Remove(s.dataPath(storesMadeFile))
	}
	return fmt.Errorf("the data folder %s has lost %s; put that back, restore a backup, or choose a new folder with --data",
		s.config.DataDir, strings.Join(lost, " and "))
}

func (s *Server) noteStoreFiles() error {
	if s.config.DatabaseURL != "" || !s.config.stores() {
		return nil
	}
	return os.WriteFile(s.dataPath(storesMadeFile), nil, 0o600)
}

func (s *Server) storeOpener(service string) func(context.Context, ...sqldb.Migrations) (*sqldb.DB, error) {
	return func(ctx context.Context, migrations ...sqldb.Migrations) (*sqldb.DB, error) {
		if s.config.DatabaseURL == "" {
			db, err := sqldb.OpenSQLite(ctx, StorePath(s.config.DataDir, service), migrations...)
			if errors.Is(err, sqldb.ErrDamaged) {
				err = fmt.Errorf("%w; restore a backup into a new folder with otys restore", err)
			}
			return db, err
		}
		for attempt := 0; ; attempt++ {
			db, err := sqldb.OpenPostgres(ctx, s.config.DatabaseURL, service, migrations...)
			if !sqldb.Transient(err) {
				return db, err
			}
			if attempt%retriesPerWarning == 0 {
				s.config.Log.Warn("waiting for PostgreSQL", "error", err)
			}
			select {
			case <-time.After(databaseRetryPause):
			case <-ctx.Done():
				return nil, ctx.Err()
			}
		}
	}
}
