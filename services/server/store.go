package server

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/otys-online/otys/services/internal/sqldb"
)

const (
	databaseRetryPause = 250 * time.Millisecond
	retriesPerWarning  = 40
)

// StorePath is a service's SQLite file in a data folder.
func StorePath(dataDir, service string) string { return filepath.Join(dataDir, service+".db") }

func (s *Server) storeOpener(service string) func(context.Context, ...sqldb.Migrations) (*sqldb.DB, error) {
	return func(ctx context.Context, migrations ...sqldb.Migrations) (*sqldb.DB, error) {
		if s.config.DatabaseURL == "" {
			return sqldb.OpenSQLite(ctx, StorePath(s.config.DataDir, service), migrations...)
		}
		for attempt := 0; ; attempt++ {
			db, err := sqldb.OpenPostgres(ctx, s.config.DatabaseURL, service, migrations...)
			if !mayComeUp(err) {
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

// mayComeUp is false for a wrong password (class 28) or a missing database (3D), which no wait would mend.
func mayComeUp(err error) bool {
	if answer, ok := errors.AsType[*pgconn.PgError](err); ok && (strings.HasPrefix(answer.Code, "28") || strings.HasPrefix(answer.Code, "3D")) {
		return false
	}
	return errors.Is(err, sqldb.ErrUnavailable)
}
