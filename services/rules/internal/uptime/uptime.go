// Package uptime measures the time in which players could move, so that an outage is charged to nobody.
// The replicas write heartbeats to the store, and a gap between heartbeats is an outage.
package uptime

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/otys-online/otys/services/internal/clock"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const (
	beatPause   = 500 * time.Millisecond
	beatTimeout = 5 * time.Second
	// longestGap between two heartbeats of the match clocks is not yet an outage.
	longestGap = 2 * time.Second
)

// pulse is one replica's series of heartbeats.
type pulse struct {
	clock clock.Clock
	// gapsAreOutages is set on the machine's clock, where a gap means that the process was stalled, asleep or cut off.
	// A simulated clock jumps on purpose, and such a jump is time in which the server ran.
	gapsAreOutages bool
	// started and last, the time of the last stored heartbeat, are in milliseconds.
	started int64
	last    atomic.Int64
}

func newPulse(c clock.Clock) *pulse {
	_, machine := c.(clock.System)
	return &pulse{clock: c, gapsAreOutages: machine, started: c.Now().UnixMilli()}
}

func (p *pulse) silence(now time.Time) time.Duration {
	return now.Sub(time.UnixMilli(p.last.Load())).Abs()
}

// upSince is the time from which this replica is sure to have been up, in milliseconds.
func (p *pulse) upSince(now time.Time, longestGap time.Duration) int64 {
	if p.gapsAreOutages && p.silence(now) >= longestGap {
		return now.UnixMilli()
	}
	return p.started
}

// Clock is what the clocks of matches run on: the time of day less all downtime, in milliseconds.
type Clock struct {
	*pulse
	store    *store.Store
	beating  *semaphore.Weighted
	downtime atomic.Int64
}

// New returns the uptime of a replica that starts now.
func New(s *store.Store, c clock.Clock) *Clock {
	return &Clock{pulse: newPulse(c), store: s, beating: semaphore.NewWeighted(1)}
}

// Now returns the uptime. After an outage it first stores that outage.
func (c *Clock) Now(ctx context.Context) (int64, error) { return c.read(ctx, longestGap) }

// Beat is Now for the loop that must call it several times a second while any match's clock runs.
func (c *Clock) Beat(ctx context.Context) (int64, error) { return c.read(ctx, beatPause) }

// read writes a heartbeat first if the last one is older than maxAge.
func (c *Clock) read(ctx context.Context, maxAge time.Duration) (int64, error) {
	for ctx.Err() == nil {
		if now := c.clock.Now(); c.silence(now) < maxAge {
			return now.UnixMilli() - c.downtime.Load(), nil
		}
		if err := c.beat(ctx, maxAge); err != nil {
			return 0, err
		}
		maxAge = longestGap // The write may itself have taken as long as an outage.
	}
	return 0, ctx.Err()
}

func (c *Clock) beat(ctx context.Context, maxAge time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, beatTimeout)
	defer cancel()
	if err := c.beating.Acquire(ctx, 1); err != nil {
		return fmt.Errorf("wait for another heartbeat: %w", err)
	}
	defer c.beating.Release(1)
	now := c.clock.Now()
	if c.silence(now) < maxAge {
		return nil // Another caller has just done it.
	}
	downtime, err := c.store.Beat(ctx, now.UnixMilli(), c.upSince(now, longestGap))
	if err != nil {
		return err
	}
	c.downtime.Store(downtime)
	c.last.Store(now.UnixMilli())
	return nil
}
