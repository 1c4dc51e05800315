// Package testclock is a clock that only the test moves. The services' loops follow it at once, so that a test can
// move it and then assert, without waiting.
package testclock

import (
	"slices"
	"sync"
	"time"
)

// Clock stands still, and runs no loop, until Advance, Set or Tick is called.
type Clock struct {
	mu      sync.Mutex
	now     time.Time
	tickers []*ticker
}

type ticker struct {
	pause time.Duration
	due   time.Time
	tick  func()
}

// New starts at noon on a day in the middle of a season, so that a test never meets a season's end by chance.
func New() *Clock { return &Clock{now: time.Date(2027, time.February, 10, 12, 0, 0, 0, time.UTC)} }

// Now reads the clock.
func (c *Clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.now
}

// Every calls tick whenever the clock has moved on by pause.
func (c *Clock) Every(pause time.Duration, tick func()) (stop func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	added := &ticker{pause: pause, due: c.now.Add(pause), tick: tick}
	c.tickers = append(c.tickers, added)
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.tickers = slices.DeleteFunc(c.tickers, func(t *ticker) bool { return t == added })
	}
}

// Advance moves the clock on in one jump. Each loop that is due then runs once, in the order in which they were
// started, and Advance returns when the last has finished.
func (c *Clock) Advance(by time.Duration) { c.Set(c.Now().Add(by)) }

// Set is Advance to a moment.
func (c *Clock) Set(to time.Time) {
	c.mu.Lock()
	c.now = to.UTC().Truncate(time.Millisecond)
	c.mu.Unlock()
	c.run(func(t *ticker) bool { return !t.due.After(to) })
}

// Tick runs every loop once without moving the clock. What the loops find in the stores has then been acted on.
func (c *Clock) Tick() { c.run(func(*ticker) bool { return true }) }

func (c *Clock) run(wanted func(*ticker) bool) {
	c.mu.Lock()
	var ticks []func()
	for _, t := range c.tickers {
		if wanted(t) {
			t.due = c.now.Add(t.pause)
			ticks = append(ticks, t.tick)
		}
	}
	c.mu.Unlock()
	for _, tick := range ticks {
		tick()
	}
}
