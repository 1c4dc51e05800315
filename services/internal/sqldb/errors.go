package sqldb

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"regexp"
	"slices"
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
	if err == nil || isContextError(err) {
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

func isContextError(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

// unavailable keeps only the text of its cause, which may be a time-out that was not the caller's.
func unavailable(cause error) error { return fmt.Errorf("%w: %s", ErrUnavailable, cause.Error()) }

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

var (
	transientErrors = []error{
		io.EOF, io.ErrUnexpectedEOF, context.DeadlineExceeded, driver.ErrBadConn, sql.ErrConnDone,
		pgconn.ErrConnClosed, pgconn.ErrReadOnlyConnection, errNoStandby, errReplaced,
	}
	// transientCodes are the errors of a connection, a read-only server, a lost race, a shortage, a lock and a shutdown.
	transientCodes = regexp.MustCompile(`^(08|25006|25P03|40|53[^1]|55|57)`)
	// poolerRefusals tells PgBouncer's lasting errors by their text, since all of its errors have the code 08P01.
	poolerRefusals = regexp.MustCompile(`(?i)unsupported|no such |does not exist|authentication failed|auth failed|login rejected|` +
		`permission denied|pg_hba|SSL required|not allowed`)
)

// Transient reports whether waiting may cure an error of OpenPostgres. It cannot cure a wrong password or
// certificate, a missing database or right, or a setting that the server refuses.
func Transient(err error) bool {
	switch err := err.(type) { //nolint:errorlint // This walks the tree of causes itself.
	case *pgconn.PgError:
		return transientCodes.MatchString(err.Code) && (err.Code != "08P01" || !poolerRefusals.MatchString(err.Message))
	case *net.OpError:
		return err.Op != "remote error" // That is the server refusing our TLS.
	case *net.DNSError:
		return true
	case interface{ Unwrap() []error }:
		// A host may be tried with and without TLS, and always refuse one of the two.
		return slices.ContainsFunc(err.Unwrap(), Transient)
	case interface{ Unwrap() error }:
		return Transient(err.Unwrap())
	}
	return slices.ContainsFunc(transientErrors, func(transient error) bool { return errors.Is(err, transient) })
}
