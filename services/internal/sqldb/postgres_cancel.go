package sqldb

import (
	"context"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// canceller sends a cancel request when a statement's context ends, and lets the server close that request's
// connection. pgx's own handler drops it as soon as the statement answers, which can crash PgBouncer 1.18.
type canceller struct {
	conn    *pgconn.PgConn
	sending sync.WaitGroup
}

func (c *canceller) HandleCancel(ctx context.Context) {
	deadline := time.Now().Add(cancelGrace)
	_ = c.conn.Conn().SetDeadline(deadline)
	c.sending.Go(func() {
		ctx, cancel := context.WithDeadline(context.WithoutCancel(ctx), deadline)
		defer cancel()
		_ = c.conn.CancelRequest(ctx) // If it fails, the deadline ends the statement.
	})
}

func (c *canceller) HandleUnwatchAfterCancel() {
	c.sending.Wait()
	_ = c.conn.Conn().SetDeadline(time.Time{})
}
