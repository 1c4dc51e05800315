// Package load drives a game server with many tables at once, and measures how it answers.
package load

import (
	"context"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"
)

const progressInterval = time.Second

// Table is a group of connected players who play one game after another.
type Table interface {
	// Move makes one move. It returns when the mover has the answer and every opponent has seen the move,
	// with the times of both.
	Move(ctx context.Context) (answered, seen time.Time, err error)
}

// Plan says how hard and how long to drive the tables.
type Plan struct {
	// Rate is the moves a second over all tables. 0 is flat out: a table moves again as soon as it can.
	Rate float64
	// Warmup is played before Duration, and left out of the report.
	Warmup, Duration time.Duration
	// Grace is how long the moves under way at the end may still take. A table whose move was cut short is of no more use.
	Grace time.Duration
	// Progress, if set, gets the report so far every second.
	Progress func(Report)
	// ServerCPU, if set, reads the processor time that the server has used.
	ServerCPU func() time.Duration
}

// Run drives the tables. If it fails or is interrupted, it returns the report so far with the error.
func Run(ctx context.Context, tables []Table, plan Plan) (Report, error) {
	moving, cutShort := context.WithCancel(ctx)
	defer cutShort()
	group, moving := errgroup.WithContext(moving)
	running, stop := context.WithCancel(moving)
	defer stop()
	var meter meter
	for _, table := range tables {
		var interval time.Duration
		if plan.Rate > 0 {
			interval = max(time.Duration(float64(len(tables))/plan.Rate*float64(time.Second)), 1)
		}
		group.Go(func() error { return drive(running, moving, table, interval, &meter) })
	}

	sleep(running, plan.Warmup)
	meter.start(plan.ServerCPU)
	end := time.Now().Add(plan.Duration)
	for sleep(running, min(progressInterval, time.Until(end))) && time.Now().Before(end) {
		if plan.Progress != nil {
			plan.Progress(meter.report())
		}
	}
	meter.stop()
	stop()
	defer time.AfterFunc(plan.Grace, cutShort).Stop()
	if err := group.Wait(); err != nil {
		return meter.report(), err
	}
	return meter.report(), ctx.Err()
}

// drive keeps one table to its timetable. A move's latency counts from when it was due, not from when it
// could be sent, so that a stall is charged to every move that it held up.
func drive(running, moving context.Context, table Table, interval time.Duration, meter *meter) error {
	due := time.Now()
	if interval > 0 {
		due = due.Add(rand.N(interval))
	}
	defer func() { meter.recordBacklog(due, interval) }()
	for sleep(running, time.Until(due)) {
		answered, seen, err := table.Move(moving)
		if moving.Err() != nil {
			return nil // The run is over, and has cut this move short.
		}
		if err != nil {
			return err
		}
		if !meter.record(answered.Sub(due), seen.Sub(due)) {
			break
		}
		if due = due.Add(interval); interval == 0 {
			due = time.Now()
		}
	}
	return nil
}

// sleep reports whether the context outlasted the wait.
func sleep(ctx context.Context, wait time.Duration) bool {
	if wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}
