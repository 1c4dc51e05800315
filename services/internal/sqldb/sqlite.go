package sqldb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

const (
	sqliteReaders = 4
	// maxPrepared bounds the statements that stay prepared; any beyond it are parsed each time.
	maxPrepared = 512
)

// OpenSQLite opens or creates a database file, and brings it up to date.
func OpenSQLite(ctx context.Context, path string, migrations ...Migrations) (*DB, error) {
	engine, err := openSQLite(ctx, path, migrations)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	return &DB{statements{runner: engine, dialect: SQLite}, engine}, nil
}

// sqliteEngine has one connection that writes, since SQLite allows no more, and a few that read meanwhile.
type sqliteEngine struct {
	writePool, readPool *sql.DB
	writeConn           *sql.Conn
	writer, readers     *prepared
	// writing holds a token while the writing connection is in use.
	writing chan struct{}
}

func openSQLite(ctx context.Context, path string, migrations []Migrations) (_ *sqliteEngine, err error) {
	address, err := sqliteAddress(path)
	if err != nil {
		return nil, err
	}
	// SQLite would let all users of the machine read it. Its log files take their mode from this one.
	if created, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		created.Close()
	}
	e := &sqliteEngine{writing: make(chan struct{}, 1)}
	// FULL makes each commit wait for the disk, so that a power cut loses nothing that was answered.
	const writeOptions = "&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=foreign_keys(1)" +
		"&_pragma=cache_size(-16000)&_pragma=journal_size_limit(67108864)&_pragma=temp_store(MEMORY)"
	if e.writePool, err = sql.Open("sqlite", address+writeOptions); err != nil {
		return nil, err
	}
	if e.readPool, err = sql.Open("sqlite", address+"&_pragma=query_only(1)"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, e.readPool.Close(), e.writePool.Close())
		}
	}()
	e.readPool.SetMaxOpenConns(sqliteReaders)
	e.readPool.SetMaxIdleConns(sqliteReaders)
	if err := e.writePool.PingContext(ctx); err != nil {
		return nil, classify(err)
	}
	if err := migrateSQLite(ctx, e.writePool, migrations); err != nil {
		return nil, err
	}
	if e.writeConn, err = e.writePool.Conn(ctx); err != nil {
		return nil, classify(err)
	}
	e.writer, e.readers = newPrepared(e.writeConn), newPrepared(e.readPool)
	return e, nil
}

func migrateSQLite(ctx context.Context, pool *sql.DB, migrations []Migrations) error {
	tx, err := pool.BeginTx(ctx, nil)
	if err != nil {
		return classify(err)
	}
	defer tx.Rollback() //nolint:errcheck // It does nothing after a commit, and otherwise the migration's error matters more.
	if err := migrate(ctx, &Tx{statements: statements{runner: tx, dialect: SQLite}}, migrations); err != nil {
		return err
	}
	return classify(tx.Commit())
}

func sqliteAddress(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	// A Windows path starts with its drive, and needs a slash before that.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")}
	return address.String() + "?_pragma=busy_timeout(5000)", err
}

func (e *sqliteEngine) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return e.readers.QueryContext(ctx, query, args...)
}

func (e *sqliteEngine) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if err := e.lock(ctx); err != nil {
		return nil, err
	}
	defer e.unlock()
	return e.writer.ExecContext(context.WithoutCancel(ctx), query, args...)
}

func (e *sqliteEngine) transact(ctx context.Context, _ sql.IsolationLevel, work func(runner) error) error {
	if err := e.lock(ctx); err != nil {
		return err
	}
	defer e.unlock()
	tx := sqliteTx{e.writer}
	if _, err := tx.ExecContext(ctx, "BEGIN IMMEDIATE"); err != nil {
		return classify(err)
	}
	committed := false
	defer func() {
		if !committed {
			_, _ = tx.ExecContext(ctx, "ROLLBACK") // The error that led here matters more.
		}
	}()
	if err := work(tx); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, "COMMIT")
	committed = err == nil
	return classify(err)
}

func (e *sqliteEngine) lock(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case e.writing <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (e *sqliteEngine) unlock() { <-e.writing }

func (e *sqliteEngine) close() error {
	e.writing <- struct{}{}
	defer e.unlock()
	return errors.Join(e.readers.close(), e.readPool.Close(), e.writer.close(), e.writeConn.Close(), e.writePool.Close())
}

// sqliteTx ignores cancellation: an interrupted statement would make the driver discard the one writing connection.
type sqliteTx struct{ writer *prepared }

func (tx sqliteTx) ExecContext(_ context.Context, query string, args ...any) (sql.Result, error) {
	return tx.writer.ExecContext(context.Background(), query, args...)
}

func (tx sqliteTx) QueryContext(_ context.Context, query string, args ...any) (*sql.Rows, error) {
	return tx.writer.QueryContext(context.Background(), query, args...)
}

type preparer interface {
	runner
	PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
}

// prepared keeps statements parsed, which the driver does not do by itself.
type prepared struct {
	source     preparer
	mu         sync.Mutex
	statements map[string]*sql.Stmt
}

func newPrepared(source preparer) *prepared {
	return &prepared{source: source, statements: map[string]*sql.Stmt{}}
}

// statement returns nil if the query cannot be kept. Running it unprepared then reports any error.
func (p *prepared) statement(ctx context.Context, query string) *sql.Stmt {
	p.mu.Lock()
	defer p.mu.Unlock()
	statement := p.statements[query]
	if statement == nil && len(p.statements) < maxPrepared {
		if statement, _ = p.source.PrepareContext(ctx, query); statement != nil {
			p.statements[query] = statement
		}
	}
	return statement
}

func (p *prepared) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if statement := p.statement(ctx, query); statement != nil {
		return statement.ExecContext(ctx, args...)
	}
	return p.source.ExecContext(ctx, query, args...)
}

func (p *prepared) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if statement := p.statement(ctx, query); statement != nil {
		return statement.QueryContext(ctx, args...)
	}
	return p.source.QueryContext(ctx, query, args...)
}

func (p *prepared) close() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	var err error
	for _, statement := range p.statements {
		err = errors.Join(err, statement.Close())
	}
	clear(p.statements)
	return err
}
