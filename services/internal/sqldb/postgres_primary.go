package sqldb

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgconn/ctxwatch"
)

const (
	checkPause = 500 * time.Millisecond
	// A check that has taken checkTimeout is cancelled, and the server has cancelGrace to answer that.
	checkTimeout = 3 * time.Second
	cancelGrace  = time.Second
)

const (
	readStatus = `SELECT current_setting('transaction_read_only'), current_setting('synchronous_standby_names'),
		pg_postmaster_start_time(), pg_backend_pid()`

	// awaitStandbys ends once the synchronous standbys have all that was written before it. Unless enough of them
	// are seen to have that already, which needs the role pg_read_all_stats, it commits an empty log record and so
	// waits for them. If that wait is cancelled, PostgreSQL sends only a warning.
	awaitStandbys = `SELECT set_config('synchronous_commit', 'on', true), set_config('client_min_messages', 'warning', true),
			pg_logical_emit_message(true, 'otys', ''::text)
		WHERE (SELECT COUNT(*) FROM pg_stat_get_wal_senders()
				WHERE sync_state IN ('sync', 'quorum') AND flush_lsn >= pg_current_wal_insert_lsn())
			< COALESCE(substring(current_setting('synchronous_standby_names') FROM '([0-9]+)[[:space:]]*[(]')::int, 1)`
)

var (
	errNoStandby = errors.New("the synchronous standby does not confirm commits")
	errReplaced  = errors.New("the server has been restarted or replaced")
)

// primary is our connections to one run of one writable server. Once a check fails, it is never used again.
//
// PostgreSQL shows a commit that the synchronous standby lacks if the wait for the standby is cancelled, if its
// backend is terminated, or if the server restarts. Any session can then read it, and none can tell. So on a server
// with such a standby, the outcome of each statement and transaction is held back until a later check has passed.
type primary struct {
	*pool
	// control is the connection for the checks. warned tells that the server has sent a warning on it.
	control   *pgconn.PgConn
	warned    bool
	startTime string
	// pooled tells that a pooler, such as PgBouncer, lies between us and the server.
	pooled     bool
	replicated atomic.Bool

	// wanted asks for a check now. The channel in nextCheck is closed when one that has not begun yet has passed.
	wanted    chan struct{}
	nextCheck atomic.Pointer[chan struct{}]
	// alive ends, with the cause, when the server is given up.
	alive context.Context
	end   context.CancelCauseFunc
}

func connectPrimary(ctx context.Context, host *pgx.ConnConfig, schema string) (_ *primary, err error) {
	p := &primary{wanted: make(chan struct{}, 1)}
	p.nextCheck.Store(new(make(chan struct{})))
	control := host.Config.Copy()
	control.OnNotice = func(_ *pgconn.PgConn, notice *pgconn.Notice) { p.warned = p.warned || isWarning(notice) }
	// A wait for the standby outlasts its connection, so without a cancel request each failed check would leave a backend.
	control.BuildContextWatcherHandler = func(conn *pgconn.PgConn) ctxwatch.Handler { return &canceller{conn: conn} }
	if p.control, err = pgconn.ConnectConfig(ctx, control); err != nil {
		return nil, err
	}
	if err := p.check(ctx); err != nil {
		p.closeControl()
		return nil, err
	}

	// A name may have several addresses, and the checks speak for this one alone.
	address := p.control.Conn().RemoteAddr().String()
	host.LookupFunc = func(context.Context, string) ([]string, error) { return []string{address}, nil }
	// A commit may have been cancelled before any check has seen that the server was given a standby.
	host.OnNotice = func(_ *pgconn.PgConn, notice *pgconn.Notice) {
		if isWarning(notice) {
			p.replicated.Store(true)
		}
	}
	p.alive, p.end = context.WithCancelCause(context.Background())
	p.pool = newPool(p.alive, host, schema, p.pooled)
	return p, nil
}

func isWarning(notice *pgconn.Notice) bool { return notice.SeverityUnlocalized == "WARNING" }

// monitor checks the server, regularly and whenever confirm asks, until a check fails or ctx ends.
func (p *primary) monitor(ctx context.Context) error {
	for {
		select {
		case <-p.wanted:
		case <-time.After(checkPause):
		case <-ctx.Done():
			return ctx.Err()
		}
		passed := *p.nextCheck.Swap(new(make(chan struct{})))
		if err := p.check(ctx); err != nil {
			return err
		}
		close(passed)
	}
}

// check passes if this is still the same writable server, and its synchronous standbys have all that it has shown.
func (p *primary) check(ctx context.Context) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("check the server at %s: %w", p.control.Conn().RemoteAddr(), err)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	for {
		query, awaited := readStatus, p.replicated.Load()
		if awaited {
			query += "; " + awaitStandbys
		}
		p.warned = false
		results, err := p.control.Exec(ctx, query).ReadAll()
		if err != nil {
			return err
		}
		status := results[0].Rows[0]
		readOnly, replicated, startTime, backend := string(status[0]) == "on", len(status[1]) > 0, string(status[2]), string(status[3])
		if p.startTime == "" {
			// A pooler makes up the process id that it gives its client.
			p.startTime, p.pooled = startTime, backend != strconv.FormatUint(uint64(p.control.PID()), 10)
		}
		switch {
		case readOnly:
			return pgconn.ErrReadOnlyConnection
		case startTime != p.startTime:
			return errReplaced
		case awaited && p.warned:
			return errNoStandby
		}
		if p.replicated.Store(replicated); awaited || !replicated {
			return nil
		}
	}
}

// confirm returns the outcome of some work once all that the work wrote or read is safe from a failover. A refusal
// waits too, since it tells of what was read. Callers that wait together share one check.
func (p *primary) confirm(outcome error) error {
	if !p.replicated.Load() || errors.Is(outcome, ErrUnavailable) || isContextError(outcome) {
		return outcome
	}
	passed := *p.nextCheck.Load()
	select {
	case p.wanted <- struct{}{}:
	default:
	}
	select {
	case <-passed:
		return outcome
	case <-p.alive.Done():
		return unavailable(context.Cause(p.alive))
	}
}

// longTx runs a transaction that may take minutes. The monitor must not be running yet: it would take a standby that
// lags behind the transaction, or a pooler whose connections all wait for it, for a failure.
func (p *primary) longTx(ctx context.Context, work func(*Tx) error) error {
	err := p.inTransaction(ctx, beginReadCommitted, func(on runner) error {
		tx := &Tx{statements: statements{runner: on, dialect: Postgres}}
		if _, err := tx.Exec(ctx, allowIdling); err != nil {
			return err
		}
		return work(tx)
	})
	if err != nil {
		return err
	}
	return p.check(ctx)
}

// abandon fails the work in progress at once.
func (p *primary) abandon(cause error) {
	p.end(cause)
	p.close()
}

func (p *primary) close() {
	p.db.Close()
	p.end(errors.New("it is closed"))
	p.closeControl()
}

func (p *primary) closeControl() {
	ctx, cancel := context.WithTimeout(context.Background(), cancelGrace)
	defer cancel()
	p.control.Close(ctx)
}
