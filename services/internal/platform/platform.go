// Package platform is what a service is given to run on. Through it a service cannot tell whether it shares a
// process with the others, nor which database it has.
package platform

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"time"

	"google.golang.org/grpc"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/clock"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// Resources are what the server provides to one service.
type Resources struct {
	// Name is the service's.
	Name string
	Log  *slog.Logger
	// Clock has the time for all that players can observe, and drives the loops.
	Clock clock.Clock
	Bus   *bus.Conn
	// Public takes the gRPC services that the gateway offers, and Internal those for other services alone.
	Public, Internal grpc.ServiceRegistrar
	// Dial returns a connection to a named service, which need not be up yet.
	Dial func(service string) grpc.ClientConnInterface
	// PlayersCanReach is false while no gateway, or no lobby, is there to let a player's call in.
	PlayersCanReach func() bool
	// OpenDB opens this service's own store.
	OpenDB func(ctx context.Context, migrations ...sqldb.Migrations) (*sqldb.DB, error)
}

// Env is a service's resources, and the work that it has started on them.
type Env struct {
	Resources
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
	closers []func() error
	db      *sqldb.DB
}

// NewEnv returns an Env whose background work runs until Stop.
func NewEnv(resources Resources) *Env {
	ctx, cancel := context.WithCancel(context.Background())
	return &Env{Resources: resources, ctx: ctx, cancel: cancel}
}

// Now reads the service's clock.
func (e *Env) Now() time.Time { return e.Clock.Now() }

// Context lasts until the service stops.
func (e *Env) Context() context.Context { return e.ctx }

const (
	sweepPeriod  = 500 * time.Millisecond
	closeTimeout = 2 * time.Second
)

// StoreMigrations returns all that makes a service's store: its own scripts, and its outbox.
func StoreMigrations(own sqldb.Migrations) []sqldb.Migrations {
	return []sqldb.Migrations{own, outbox.Migrations}
}

// OpenStore opens the service's store with its own migrations, and starts its outbox.
func (e *Env) OpenStore(ctx context.Context, own sqldb.Migrations) (*sqldb.DB, *outbox.Outbox, error) {
	db, err := e.OpenDB(ctx, StoreMigrations(own)...)
	if err != nil {
		return nil, nil, err
	}
	e.db = db
	events := outbox.New(db, e.Bus)
	e.Go(events.Run)
	e.Every("sweep the outbox", sweepPeriod, events.Sweep)
	e.closers = append(e.closers, db.Close, func() error {
		ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
		defer cancel()
		_ = events.DeleteDelivered(ctx) // At worst those events are sent once more.
		return nil
	})
	return db, events, nil
}

// Ready reports whether the service can do its work, which it can without NATS.
func (e *Env) Ready(ctx context.Context) error {
	if e.db == nil {
		return nil
	}
	return e.db.Ping(ctx)
}

// Halt tells the background work to end, and leaves the store open for the calls in progress.
func (e *Env) Halt() { e.cancel() }

// Stop ends the background work, waits for it, and closes the store. Calls must have ended before.
func (e *Env) Stop() error {
	e.Halt()
	e.running.Wait()
	var err error
	for _, closer := range slices.Backward(e.closers) {
		err = errors.Join(err, closer())
	}
	return err
}
