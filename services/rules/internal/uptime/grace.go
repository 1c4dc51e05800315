package uptime

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/clock"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const (
	// GracePause is how often Grace.Beat must be called. It is slow, since it goes on while nobody plays.
	GracePause = time.Minute
	maxGrace   = 24 * time.Hour
)

// Grace lets players come back to a server that was off before their matches count as stalled.
// An outage earns as much grace as it lasted, up to a day, and only uptime uses it up.
type Grace struct {
	*pulse
	store *store.Store
}

// NewGrace returns the grace as seen by a replica that starts now.
func NewGrace(s *store.Store, c clock.Clock) *Grace { return &Grace{pulse: newPulse(c), store: s} }

// Beat stores a heartbeat, and returns it with the grace that is left.
func (g *Grace) Beat(ctx context.Context) (store.GraceBeat, error) {
	now := g.clock.Now()
	upSince := g.upSince(now, 3*GracePause)
	beat, err := g.store.UpdateGrace(ctx, func(last store.GraceBeat) store.GraceBeat {
		down := max(upSince-last.Time, 0)
		up := max(now.UnixMilli()-last.Time-down, 0)
		left := min(last.GraceLeft+down, maxGrace.Milliseconds())
		return store.GraceBeat{Time: now.UnixMilli(), Uptime: last.Uptime + up, GraceLeft: max(left-up, 0)}
	})
	if err == nil {
		g.last.Store(now.UnixMilli())
	}
	return beat, err
}
