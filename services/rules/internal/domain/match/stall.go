package match

import (
	"time"

	"github.com/otys-online/otys/internal/housebot"
)

// StallLimit is how long a rated match without a clock waits for a move. It equals the longest turn of a slow clock.
const StallLimit = 14 * 24 * time.Hour

// MayStall reports whether the stall limit applies. Without it, a player could escape a rated loss by never moving.
func (m *Match) MayStall() bool { return m.Info.GetRated() && !m.Timed() && !m.Over() }

// StallTime is the earliest at which the match can count as stalled, as seen at a time.
func (m *Match) StallTime(now time.Time) time.Time {
	switch {
	case housebot.Is(m.Wait().AccountID):
		return now.Add(StallLimit)
	case m.stopped():
		return time.UnixMilli(m.waitBegan + m.excused + now.UnixMilli() - m.lastTime()).Add(StallLimit)
	default:
		return time.UnixMilli(m.waitBegan + m.excused).Add(StallLimit)
	}
}

// ProposeStall returns the time-out of a seat that has kept a rated match waiting for too long, and otherwise none.
func (m *Match) ProposeStall(now Moment) (Entry, error) {
	if !m.MayStall() || m.stopped() || now.Time.Before(m.StallTime(now.Time)) {
		return Entry{}, nil
	}
	return m.timeOut(now), nil
}
