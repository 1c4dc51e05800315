package host

import (
	"context"
	"errors"
	"time"

	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

const (
	// StallPause is how often the task from EndStalls must run.
	StallPause = time.Second
	stallPage  = 200
	// stallGrace lets players come back to a server that has been off for long, as one at home may be.
	stallGrace = 24 * time.Hour
)

// EndStalls returns a task to repeat. It takes the seats of those who have stalled a rated match that has no clock.
func (h *Host) EndStalls() func(context.Context) error {
	graceEnd := h.now().Add(stallGrace)
	return func(ctx context.Context) error {
		if h.now().Before(graceEnd) {
			return nil
		}
		due, failures := h.store.DueStallChecks(ctx, h.now(), stallPage)
		for _, id := range due {
			m, err := h.Change(ctx, id, (*match.Match).ProposeStall)
			if err == nil && !m.Over() {
				err = h.store.PutOffStallCheck(ctx, m, h.now())
			}
			failures = errors.Join(failures, err)
		}
		return failures
	}
}
