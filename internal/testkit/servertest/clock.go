package servertest

import (
	"sync/atomic"
	"time"
)

// Clock is a time that only the test moves. The services' loops run in real time, and act on it at their next round.
type Clock struct{ millis atomic.Int64 }

// NewClock starts at noon on a day in the middle of a season, so that a test never meets a season's end by chance.
func NewClock() *Clock {
	clock := &Clock{}
	clock.Set(time.Date(2027, time.February, 10, 12, 0, 0, 0, time.UTC))
	return clock
}

// Now reads the clock.
func (c *Clock) Now() time.Time { return time.UnixMilli(c.millis.Load()).UTC() }

// Advance moves it on.
func (c *Clock) Advance(by time.Duration) { c.millis.Add(by.Milliseconds()) }

// Set moves it to a moment.
func (c *Clock) Set(to time.Time) { c.millis.Store(to.UnixMilli()) }
