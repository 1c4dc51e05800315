// Package outbox publishes every stored change at least once. Events are stored in the transaction that they
// tell of, sent when it commits, and deleted when the stream has them. What is left behind is sent again.
package outbox

import (
	"context"
	"embed"
	"fmt"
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
	// maxInFlight bounds the parcels in memory at each stage. Any beyond it wait in the table.
	maxInFlight = 4096
	// resendAge is how long a parcel is left to the process that stored it.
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
	committed chan parcel
	sent      chan sentParcel

	mu        sync.Mutex
	delivered []string
}

type sentParcel struct {
	parcel
	receipt bus.Receipt
}

// New returns the outbox of a store that has its migrations. Run and Sweep must be kept going.
func New(db *sqldb.DB, conn *bus.Conn) *Outbox {
	return &Outbox{db: db, bus: conn, committed: make(chan parcel, maxInFlight), sent: make(chan sentParcel, maxInFlight)}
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
	p := newParcel(events)
	tx.AfterCommit(func() {
		select {
		case o.committed <- p:
		default:
		}
	})
	_, err := tx.Exec(ctx, "INSERT INTO outbox (id, events) VALUES ($1, $2)", p.id, encode(events))
	return err
}

// Run sends parcels as they are committed, until ctx ends.
func (o *Outbox) Run(ctx context.Context) {
	var confirming sync.WaitGroup
	defer confirming.Wait()
	confirming.Go(func() { o.confirm(ctx) })
	for {
		select {
		case p := <-o.committed:
			select {
			case o.sent <- sentParcel{p, o.bus.Publish(p.events)}:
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
		case p := <-o.sent:
			if p.receipt.Wait(ctx) == nil {
				o.markDelivered(ctx, p.parcel)
			}
		case <-ctx.Done():
			return
		}
	}
}

func (o *Outbox) markDelivered(ctx context.Context, p parcel) {
	eventLag.Record(ctx, time.Since(p.made).Seconds())
	o.mu.Lock()
	defer o.mu.Unlock()
	o.delivered = append(o.delivered, p.id)
}

// Sweep deletes what was delivered, and sends again what any process left behind.
func (o *Outbox) Sweep(ctx context.Context) error {
	for {
		if err := o.DeleteDelivered(ctx); err != nil || !o.bus.Connected() {
			return err
		}
		left, err := sqldb.Collect(ctx, o.db, scanParcel,
			"SELECT id, events FROM outbox WHERE id < $1 ORDER BY id LIMIT $2", idsFrom(time.Now().Add(-resendAge)), resendPage)
		if err != nil || len(left) == 0 {
			return err
		}
		if err := o.resend(ctx, left); err != nil {
			return err
		}
	}
}

// DeleteDelivered drops the parcels that the stream has. Before a stop, it spares subscribers their repetition.
func (o *Outbox) DeleteDelivered(ctx context.Context) error {
	o.mu.Lock()
	delivered := o.delivered
	o.delivered = nil
	o.mu.Unlock()
	if len(delivered) == 0 {
		return nil
	}
	_, err := o.db.Exec(ctx, "DELETE FROM outbox WHERE id "+sqldb.In(o.db, "$1"), sqldb.List(delivered))
	return err
}

func (o *Outbox) resend(ctx context.Context, parcels []parcel) error {
	// A missing stream is the usual cause: NATS is new, or has lost its data.
	if err := o.bus.EnsureStream(ctx); err != nil {
		return err
	}
	receipts := make([]bus.Receipt, len(parcels))
	for i, p := range parcels {
		receipts[i] = o.bus.Publish(p.events)
	}
	for i, p := range parcels {
		if err := receipts[i].Wait(ctx); err != nil {
			return fmt.Errorf("publish events: %w", err)
		}
		o.markDelivered(ctx, p)
	}
	return nil
}

func scanParcel(row sqldb.Row) (p parcel, err error) {
	var data []byte
	if err := row.Scan(&p.id, &data); err != nil {
		return p, err
	}
	var micros int64
	if _, err := fmt.Sscanf(p.id, "%16x", &micros); err != nil {
		return p, err
	}
	p.made = time.UnixMicro(micros)
	p.events, err = decode(data)
	return p, err
}
