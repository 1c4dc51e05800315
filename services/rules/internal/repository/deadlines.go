package repository

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

const (
	// DeadlinePause is how often FireDeadlines must be called.
	DeadlinePause = 200 * time.Millisecond
	// quietPause is how often it looks for other replicas' clocks while none runs. It is shorter than an outage.
	quietPause = time.Second
	duePage    = 512
	// firingTogether is how many time-outs are stored at once, so that they share commits.
	firingTogether = 128
	// restartGrace is the time that the workers of added house bots get to come back to a replica that has started.
	// It is the longest pause that gRPC's clients make by default between two tries to connect.
	restartGrace = 2 * time.Minute
)

// FireDeadlines keeps the uptime going and stores every time-out that is due. Any number of replicas may try
// the same one, since only one entry can have a match's next version.
func (r *Repository) FireDeadlines(ctx context.Context) error {
	if running, err := r.anyClockRuns(ctx); err != nil || !running {
		return err
	}
	for {
		now, err := r.uptime.Beat(ctx)
		if err != nil {
			return err
		}
		due, err := r.store.Due(ctx, now, duePage)
		if err != nil {
			return err
		}
		var firing errgroup.Group
		firing.SetLimit(firingTogether)
		for _, id := range due {
			firing.Go(func() error { return r.fire(ctx, id, now) })
		}
		if err := firing.Wait(); err != nil || len(due) < duePage {
			return err
		}
	}
}

// fire acts on a deadline that was due at an uptime, unless that has a grace.
func (r *Repository) fire(ctx context.Context, id string, uptime int64) error {
	var grace time.Duration
	m, err := r.Change(ctx, id, func(m *match.Match, now match.Moment) (match.Entry, error) {
		if grace = r.graceLeft(m, now); grace > 0 {
			return match.Entry{}, nil
		}
		return m.ProposeTimeOut(now)
	})
	if err != nil || grace <= 0 {
		return err
	}
	return r.store.PutOffDeadline(ctx, m, uptime, uptime+grace.Milliseconds()+1)
}

// graceLeft is how much longer a match from before this replica's start waits for an added house bot.
func (r *Repository) graceLeft(m *match.Match, now match.Moment) time.Duration {
	if !m.AwaitsWorker() || !m.Info.GetStartTime().AsTime().Before(r.started) {
		return 0
	}
	return r.started.Add(restartGrace).Sub(now.Time)
}

func (r *Repository) anyClockRuns(ctx context.Context) (bool, error) {
	now := r.now()
	if now.Sub(time.UnixMilli(r.quietSince.Load())).Abs() < quietPause {
		return false, nil
	}
	// This comes first, so that a clock that starts during the query resets it.
	r.quietSince.Store(now.UnixMilli())
	running, err := r.store.AnyDeadline(ctx)
	if running || err != nil {
		r.quietSince.Store(0)
	}
	return running, err
}
