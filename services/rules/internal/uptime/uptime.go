// Package uptime tells the time that clocks run on, which stands still while nobody can move.
package uptime

import (
	"context"
	"math"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/otys-online/otys/services/rules/internal/store"
)

const (
	beatPause   = 500 * time.Millisecond
	beatTimeout = 5 * time.Second
	// outage is the silence after which this replica cannot vouch for the time since its last beat.
	outage = 2 * time.Second
)

// Clock reads uptime in milliseconds. It is the time of day less all downtime, which heartbeats keep in the store.
type Clock struct {
	store *store.Store
	now   func() time.Time

	beating *semaphore.Weighted
	// lastBeat is when this replica's last stored beat began, by the machine's wall clock. That also moves while
	// the machine sleeps, and a test that advances the injected clock does not move it.
	lastBeat atomic.Int64
	downtime atomic.Int64
}

// New returns a clock that runs on now.
func New(s *store.Store, now func() time.Time) *Clock {
	return &Clock{store: s, now: now, beating: semaphore.NewWeighted(1)}
}

// Now returns the uptime. After an outage it first has that outage stored, so that nobody is charged for it.
func (c *Clock) Now(ctx context.Context) (int64, error) { return c.read(ctx, outage) }

// Beat is Now for the loop that must call it several times a second while any clock runs.
func (c *Clock) Beat(ctx context.Context) (int64, error) { return c.read(ctx, beatPause) }

func (c *Clock) read(ctx context.Context, pause time.Duration) (int64, error) {
	// The time is read before the silence, so that a stall between the two cannot be charged.
	for ctx.Err() == nil {
		now := c.now()
		if c.silence() < pause {
			return now.UnixMilli() - c.downtime.Load(), nil
		}
		if err := c.beat(ctx, pause); err != nil {
			return 0, err
		}
		pause = outage
	}
	return 0, ctx.Err()
}

func (c *Clock) silence() time.Duration {
	return time.Duration(time.Now().UnixNano() - c.lastBeat.Load()).Abs()
}

func (c *Clock) beat(ctx context.Context, pause time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, beatTimeout)
	defer cancel()
	if err := c.beating.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.beating.Release(1)
	began, now, silence := time.Now(), c.now(), c.silence()
	var mostDowntime int64
	switch {
	case silence < pause:
		return nil // Another caller has just done it.
	case c.lastBeat.Load() == 0:
		mostDowntime = math.MaxInt64
	case silence >= outage:
		mostDowntime = silence.Milliseconds()
	}
	downtime, err := c.store.Beat(ctx, now.UnixMilli(), mostDowntime)
	if err != nil {
		return err
	}
	c.downtime.Store(downtime)
	c.lastBeat.Store(began.UnixNano())
	return nil
}
