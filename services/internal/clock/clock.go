// Package clock is the services' time: what the hour is, and when their loops run. Tests put in one that they move.
//
// Waits for something outside the program, such as a time-out on a connection or the pause before a retry, use the
// time package itself: no test can move the network on.
package clock

import (
	"sync"
	"time"
)

// Clock tells the time and drives periodic work.
type Clock interface {
	Now() time.Time
	// Every calls tick after each pause until stop is called. The next pause begins when tick returns.
	Every(pause time.Duration, tick func()) (stop func())
}

// System is the machine's clock.
type System struct{}

// Now implements Clock.
func (System) Now() time.Time { return time.Now() }

// Every implements Clock.
func (System) Every(pause time.Duration, tick func()) (stop func()) {
	var mu sync.Mutex
	var timer *time.Timer
	mu.Lock()
	defer mu.Unlock()
	timer = time.AfterFunc(pause, func() {
		tick()
		mu.Lock()
		defer mu.Unlock()
		if timer != nil {
			timer.Reset(pause)
		}
	})
	return sync.OnceFunc(func() {
		mu.Lock()
		defer mu.Unlock()
		timer.Stop()
		timer = nil
	})
}
