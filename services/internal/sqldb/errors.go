package sqldb

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// The kinds of failure that callers act on. Test for them with errors.Is.
var (
	ErrDuplicate   = errors.New("a unique key is taken")
	ErrBadValue    = errors.New("a value cannot be stored")
	ErrFull        = errors.New("the disk is full")
	ErrReadOnly    = errors.New("the store cannot be written")
	ErrDamaged     = errors.New("the store is damaged")
	ErrUnavailable = errors.New("the store does not answer")
)

func classify(err error) error {
	if err == nil || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	kind := ErrUnavailable
	if liteErr, ok := errors.AsType[*sqlite.Error](err); ok {
		kind = sqliteKind(liteErr.Code())
	} else if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		kind = postgresKind(pgErr.Code)
	}
	if kind == nil {
		return err
	}
	return fmt.Errorf("%w: %w", kind, err)
}

func sqliteKind(code int) error {
	if code == sqlite3.SQLITE_CONSTRAINT_UNIQUE || code == sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY {
		return ErrDuplicate
	}
	if code == sqlite3.SQLITE_IOERR_SHMSIZE { // There is no room for the index of the log.
		return ErrFull
	}
	switch primary := code & 0xff; primary {
	case sqlite3.SQLITE_FULL:
		return ErrFull
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return ErrReadOnly
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return ErrDamaged
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_INTERRUPT:
		return ErrUnavailable
	}
	return nil
}

// postgresKind sorts the codes of https://www.postgresql.org/docs/current/errcodes-appendix.html.
func postgresKind(code string) error {
	switch {
	case code == "23505":
		return ErrDuplicate
	case code == "53100":
		return ErrFull
	case strings.HasPrefix(code, "22"):
		return ErrBadValue
	case strings.HasPrefix(code, "23"), strings.HasPrefix(code, "42"):
		return nil // A fault in our own SQL.
	}
	return ErrUnavailable
}

// lostRace reports whether PostgreSQL undid a transaction because of another one, so that it can run again.
func lostRace(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (pgErr.Code == "40001" || pgErr.Code == "40P01")
}
