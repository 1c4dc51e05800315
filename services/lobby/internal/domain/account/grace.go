package account

import "time"

// Grace gives guests time to come back after the server was off: as long as it was off, up to a limit.
type Grace struct {
	// Seen is the last time that a lobby was running.
	Seen        time.Time
	OutageBegan time.Time
	End         time.Time
}

// AfterStart returns the grace for a lobby that starts now.
func (g Grace) AfterStart(now time.Time, limit time.Duration) Grace {
	if end := now.Add(min(now.Sub(g.Seen), limit)); end.After(g.End) {
		g.OutageBegan, g.End = g.Seen, end
	}
	g.Seen = now
	return g
}

// ExpiryTime is the moment against which guests expire. During the grace, only those who were due before the outage do.
func (g Grace) ExpiryTime(now time.Time) time.Time {
	if now.Before(g.End) {
		return g.OutageBegan
	}
	return now
}
