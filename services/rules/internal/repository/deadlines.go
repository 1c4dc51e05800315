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
	var missedBy string
	m, err := r.Change(ctx, id, func(m *match.Match, now match.Moment) (_ match.Entry, err error) {
		if grace, missedBy = 0, ""; m.AwaitsWorker() && m.Overdue(now.Uptime) {
			if grace, err = r.workersGrace(ctx, m, now); grace > 0 || err != nil {
				return match.Entry{}, err
			}
			missedBy = m.Wait().AccountID
		}
		return m.ProposeTimeOut(now)
	})
	switch {
	case err != nil:
		return err
	case grace > 0:
		return r.store.PutOffDeadline(ctx, m, uptime, uptime+grace.Milliseconds()+1)
	case missedBy != "":
		return r.store.NoteBotMiss(ctx, missedBy, m.Last.Time)
	}
	return nil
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
