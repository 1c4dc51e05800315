package sqldb

import (
	"cmp"
	"context"
	"database/sql"
	"net"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgconn/ctxwatch"
	"github.com/jackc/pgx/v5/stdlib"
	"golang.org/x/sync/semaphore"
)

const (
	usualPoolSize = 5
	// stepTimeout ends a statement, or a transaction's beginning or end, on a link that has died without a word.
	stepTimeout = 15 * time.Second
	// cancelDelay lets a statement finish although its caller has gone, since pgx ends one by dropping its connection.
	cancelDelay = 2 * time.Second
	// idleTransactionTimeout, in milliseconds, frees the locks of a process that stalls in the middle of a transaction.
	idleTransactionTimeout = "2000"

	beginReadCommitted = "BEGIN ISOLATION LEVEL READ COMMITTED"
	beginSerializable  = "BEGIN ISOLATION LEVEL SERIALIZABLE"
)

// poolSizes are small for the stores that no move waits for, and smaller still behind a pooler. With each store's
// connection for the checks, all five stores and a backup then share PgBouncer's default of 20 sessions.
var poolSizes = map[string]struct{ direct, pooled int }{
	"lobby": {usualPoolSize, 3}, "scoring": {3, 2}, "notify": {2, 2}, "practice": {2, 2},
}

// pool runs statements and transactions in one schema of one server.
type pool struct {
	db *sql.DB
	// Neither single statements nor transactions may take every connection, so that no flood of reads holds up a commit.
	statements, transactions *semaphore.Weighted
	// settings, if any, must follow each BEGIN, because a pooler may run each transaction in another session.
	settings string
}

// newPool returns a pool whose connections all break when alive ends.
func newPool(alive context.Context, config *pgx.ConnConfig, schema string, pooled bool) *pool {
	poolSize := cmp.Or(poolSizes[schema].direct, usualPoolSize)
	if pooled {
		poolSize = cmp.Or(poolSizes[schema].pooled, poolSize)
	}
	p := &pool{statements: semaphore.NewWeighted(int64(poolSize - 1)), transactions: semaphore.NewWeighted(int64(poolSize - 1))}
	for name, value := range map[string]string{
		"search_path":                         pgx.Identifier{schema}.Sanitize(),
		"idle_in_transaction_session_timeout": idleTransactionTimeout,
	} {
		if pooled {
			p.settings += "; SET LOCAL " + name + " = " + value
		} else {
			config.RuntimeParams[name] = value
		}
	}
	if pooled && config.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe // A prepared statement belongs to one session.
	}
	config.BuildContextWatcherHandler = func(conn *pgconn.PgConn) ctxwatch.Handler {
		return &pgconn.DeadlineContextWatcherHandler{Conn: conn.Conn(), DeadlineDelay: cancelDelay}
	}
	config.DialFunc = dialUntil(alive, config.DialFunc)
	p.db = stdlib.OpenDB(*config)
	p.db.SetMaxOpenConns(poolSize)
	p.db.SetMaxIdleConns(poolSize)
	return p
}

// dialUntil closes its connections when alive ends, and makes no more. That also keeps pgx from sending a cancel
// request, which would make a commit that waits for the standby visible.
func dialUntil(alive context.Context, dial pgconn.DialFunc) pgconn.DialFunc {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		if alive.Err() != nil {
			return nil, net.ErrClosed
		}
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return boundConn{conn, context.AfterFunc(alive, func() { conn.Close() })}, nil
	}
}

type boundConn struct {
	net.Conn
	unbind func() bool
}

func (c boundConn) Close() error {
	c.unbind()
	return c.Conn.Close()
}

func (p *pool) run(ctx context.Context, statement func(context.Context, runner) error) error {
	if err := p.statements.Acquire(ctx, 1); err != nil {
		return err
	}
	defer p.statements.Release(1)
	if p.settings == "" {
		return statement(ctx, p.db)
	}
	return p.inTransaction(ctx, beginReadCommitted, func(on runner) error { return statement(ctx, on) })
}

func (p *pool) transact(ctx context.Context, level sql.IsolationLevel, work func(runner) error) error {
	if err := p.transactions.Acquire(ctx, 1); err != nil {
		return err
	}
	defer p.transactions.Release(1)
	if level == sql.LevelSerializable {
		return p.inTransaction(ctx, beginSerializable, work)
	}
	return p.inTransaction(ctx, beginReadCommitted, work)
}

// inTransaction does not use sql.Tx, which cannot send the settings in one round trip with BEGIN.
func (p *pool) inTransaction(ctx context.Context, begin string, work func(runner) error) error {
	connectCtx, cancel := context.WithTimeout(ctx, stepTimeout)
	defer cancel()
	conn, err := p.db.Conn(connectCtx)
	if err != nil {
		return classify(err)
	}
	defer conn.Close()
	if err := command(ctx, conn, begin+p.settings); err != nil {
		return err
	}
	committed := false
	defer func() {
		if !committed {
			_ = command(context.WithoutCancel(ctx), conn, "ROLLBACK") // The pool drops a connection on which this fails.
		}
	}()
	if err := work(conn); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	committed = true // Even a COMMIT that fails ends the transaction.
	return command(ctx, conn, "COMMIT")
}

// command begins or ends a transaction.
func command(ctx context.Context, conn *sql.Conn, text string) error {
	ctx, cancel := context.WithTimeout(ctx, stepTimeout)
	defer cancel()
	return classify(conn.Raw(func(driverConn any) error {
		native := driverConn.(*stdlib.Conn).Conn() //nolint:forcetypeassert // The pool has no other driver.
		tag, err := native.Exec(ctx, text)
		if err != nil && native.PgConn().TxStatus() != 'I' {
			native.Close(ctx) // That frees the transaction's locks now.
		}
		if text == "COMMIT" && tag.String() == "ROLLBACK" {
			return pgx.ErrTxCommitRollback
		}
		return err
	}))
}
