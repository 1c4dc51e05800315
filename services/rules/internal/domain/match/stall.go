package match

import (
	"time"

	"github.com/otys-online/otys/internal/housebot"
)

// stallLimit is the longest turn that a slow clock can give.
const stallLimit = 14 * 24 * time.Hour

// MayStall reports whether only the stall limit keeps a player from escaping a rated loss by never moving again.
func (m *Match) MayStall() bool { return m.Info.GetRated() && !m.Timed() && !m.Over() }

// StallTime is the earliest at which the match can count as stalled, as seen at a time.
func (m *Match) StallTime(now time.Time) time.Time {
	switch {
	case housebot.Is(m.Wait().AccountID):
		return now.Add(stallLimit)
	case m.Version() == 0:
		return m.Info.GetStartTime().AsTime().Add(stallLimit)
	default:
		return m.Last.Time.Add(stallLimit)
	}
}

// ProposeStall returns the time-out of a seat that has kept a rated match waiting for too long, and otherwise none.
func (m *Match) ProposeStall(now Moment) (Entry, error) {
	if !m.MayStall() || now.Time.Before(m.StallTime(now.Time)) {
		return Entry{}, nil
	}
	return m.timeOut(now), nil
}
