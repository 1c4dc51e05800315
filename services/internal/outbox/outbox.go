// Package outbox publishes every stored change at least once. Events are stored in the transaction that makes
// the change, sent when it commits, and deleted when the stream has them. Those that remain are sent again.
package outbox

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"slices"
	"sync"
	"time"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/metric"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/sqldb"
)

//go:embed migrations
var files embed.FS

// Migrations creates the outbox in a service's store.
var Migrations = sqldb.Migrations{Name: "outbox", Files: files}

const (
	// maxInFlight bounds the batches in memory at each stage. Any beyond it wait in the table.
	maxInFlight = 4096
	// resendAge is how long a batch is left to the process that stored it. It is real time, spent waiting for NATS.
	resendAge  = 2 * time.Second
	resendPage = 64
)

var eventLag, _ = otel.Meter("otys/outbox").Float64Histogram("otys.event.lag", metric.WithUnit("s"),
	metric.WithDescription("Time from storing a change until the stream has its events."),
	metric.WithExplicitBucketBoundaries(0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60, 600))

// Outbox is one service's outbox.
type Outbox struct {
	db        *sqldb.DB
	bus       *bus.Conn
	committed chan batch
	sent      chan sentBatch

	mu        sync.Mutex
	delivered []string
}

type sentBatch struct {
	batch
	receipt bus.Receipt
}

// New returns the outbox of a store that has its migrations. Run and Sweep must be kept going.
func New(db *sqldb.DB, conn *bus.Conn) *Outbox {
	return &Outbox{db: db, bus: conn, committed: make(chan batch, maxInFlight), sent: make(chan sentBatch, maxInFlight)}
}

// Emit stores one event with a transaction. id must be the same for the same fact, and for no other.
func (o *Outbox) Emit(ctx context.Context, tx *sqldb.Tx, subject, id string, message proto.Message) error {
	event, err := bus.NewEvent(ctx, subject, id, message)
	if err != nil {
		return err
	}
	return o.Add(ctx, tx, []bus.Event{event})
}

// Add stores several events with a transaction, as one row.
func (o *Outbox) Add(ctx context.Context, tx *sqldb.Tx, events []bus.Event) error {
	if len(events) == 0 {
		return nil
	}
	b := newBatch(time.Now(), events)
	data, err := encode(events)
	if err != nil {
		return fmt.Errorf("encode events for the outbox: %w", err)
	}
	tx.AfterCommit(func() {
		select {
		case o.committed <- b:
		default:
		}
	})
	if _, err := tx.Exec(ctx, "INSERT INTO outbox (id, events) VALUES ($1, $2)", b.id, data); err != nil {
		return fmt.Errorf("store events in the outbox: %w", err)
	}
	return nil
}

// Run sends batches as they are committed, until ctx ends.
func (o *Outbox) Run(ctx context.Context) {
	var confirming sync.WaitGroup
	defer confirming.Wait()
	confirming.Go(func() { o.confirm(ctx) })
	for {
		select {
		case b := <-o.committed:
			select {
			case o.sent <- sentBatch{b, o.bus.Publish(b.events)}:
			default:
			}
		case <-ctx.Done():
			return
		}
	}
}

func (o *Outbox) confirm(ctx context.Context) {
	for {
		select {
		case b := <-o.sent:
			if b.receipt.Wait(ctx) == nil {
				o.markDelivered(ctx, b.batch)
			}
		case <-ctx.Done():
			return
		}
	}
}

func (o *Outbox) markDelivered(ctx context.Context, b batch) {
	eventLag.Record(ctx, time.Since(b.made).Seconds())
	o.mu.Lock()
	defer o.mu.Unlock()
	o.delivered = append(o.delivered, b.id)
}

// Sweep deletes what was delivered, and sends again what any process left behind. A row that cannot be read is
// reported and kept, and does not hold up the others.
func (o *Outbox) Sweep(ctx context.Context) error {
	var damaged error
	for after := ""; ; {
		if err := o.DeleteDelivered(ctx); err != nil || !o.bus.Connected() {
			return err
		}
		left, err := sqldb.Collect(ctx, o.db, scanBatch, "SELECT id, events FROM outbox WHERE id > $1 AND id < $2 ORDER BY id LIMIT $3",
			after, idPrefix(time.Now().Add(-resendAge)), resendPage)
		if err != nil {
			return fmt.Errorf("read the outbox: %w", err)
		}
		if len(left) == 0 {
			return damaged
		}
		after = left[len(left)-1].id
		left = slices.DeleteFunc(left, func(b batch) bool {
			damaged = cmp.Or(damaged, b.damage)
			return b.damage != nil
		})
		if err := o.resend(ctx, left); err != nil {
			return err
		}
	}
}

// DeleteDelivered drops the batches that the stream has. Call it before a stop, so that they are not sent twice.
func (o *Outbox) DeleteDelivered(ctx context.Context) error {
	o.mu.Lock()
	delivered := o.delivered
	o.delivered = nil
	o.mu.Unlock()
	if len(delivered) == 0 {
		return nil
	}
	if _, err := o.db.Exec(ctx, "DELETE FROM outbox WHERE id "+sqldb.In(o.db, "$1"), sqldb.List(delivered)); err != nil {
		return fmt.Errorf("delete delivered events from the outbox: %w", err)
	}
	return nil
}

func (o *Outbox) resend(ctx context.Context, batches []batch) error {
	// A missing stream is the usual cause: NATS is new, or has lost its data.
	if err := o.bus.EnsureStream(ctx); err != nil {
		return err
	}
	receipts := make([]bus.Receipt, len(batches))
	for i, b := range batches {
		receipts[i] = o.bus.Publish(b.events)
	}
	for i, b := range batches {
		if err := receipts[i].Wait(ctx); err != nil {
			return fmt.Errorf("publish events: %w", err)
		}
		o.markDelivered(ctx, b)
	}
	return nil
}
