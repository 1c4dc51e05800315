package repository

import (
	"context"
	"errors"

	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

const stallPage = 200

// EndStalls takes the seats of those who have stalled a rated match that has no clock.
// It must be called every uptime.GracePause.
func (r *Repository) EndStalls(ctx context.Context) error {
	beat, err := r.grace.Beat(ctx)
	if err != nil {
		return err
	}
	for {
		due, failures := r.store.DueStallChecks(ctx, beat, stallPage)
		for _, id := range due {
			m, err := r.Change(ctx, id, (*match.Match).ProposeStall)
			if err == nil && !m.Over() {
				err = r.store.PutOffStallCheck(ctx, m, r.now())
			}
			failures = errors.Join(failures, err)
		}
		if failures != nil || len(due) < stallPage {
			return failures
		}
	}
}
