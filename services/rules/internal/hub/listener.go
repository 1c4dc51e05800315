package hub

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/rpc"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// busyGap is the time between wakes below which a stream keeps its goroutine, as growing a new stack costs more.
const busyGap = 100 * time.Millisecond

// Listener is one stream's end of the hub.
type Listener struct {
	// Woken has a value when it is time to call Take.
	Woken <-chan struct{}
	// Close must be called when the stream ends. Serve does that itself.
	Close func()

	hub           *Hub
	exceptMatchID string
	wake          chan struct{}
	// resume is set while Serve has no goroutine. Whoever takes it must run it.
	resume atomic.Pointer[func()]

	// The hub's lock guards these.
	subjects []string
	pending  []*match.Match
	missed   bool
}

// Expect names the matches of a listener to a player, in place of those named before.
func (l *Listener) Expect(matches []*match.Match) {
	subjects := make([]string, len(matches))
	for i, m := range matches {
		subjects[i] = bus.MatchChanged(m.ID(), bus.Any)
	}
	l.hub.mu.Lock()
	defer l.hub.mu.Unlock()
	l.hub.resubscribe(l, subjects)
}

// Wake wakes the listener, even if there is nothing to take.
func (l *Listener) Wake() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
	if resume := l.resume.Swap(nil); resume != nil {
		go (*resume)()
	}
}

// Take returns the states announced since the last call, the oldest first, and whether the store has others.
func (l *Listener) Take() (states []*match.Match, missed bool) {
	l.hub.mu.Lock()
	defer l.hub.mu.Unlock()
	states, missed = l.pending, l.missed
	l.pending, l.missed = nil, false
	return states, missed
}

// Step is what a stream does when it is woken.
type Step func() (done bool, err error)

// Serve runs step now and after each wake, until it is done or fails or ctx ends. It is the last act of a handler,
// which must have nothing deferred: Serve may return while the stream goes on, to spare it a goroutine while it is idle.
func (l *Listener) Serve(ctx context.Context, step Step) error {
	done, err := safely(ctx, step)
	if !done {
		if end, detached := rpc.Detach(ctx); detached {
			l.serveDetached(ctx, step, end)
			return nil
		}
	}
	for !done {
		select {
		case <-l.wake:
		case <-ctx.Done():
		}
		done, err = safely(ctx, step)
	}
	l.Close()
	return err
}

func (l *Listener) serveDetached(ctx context.Context, step Step, end func(error)) {
	stop := context.AfterFunc(ctx, l.Wake)
	var lastWake time.Time
	var run func()
	run = func() {
		var linger *time.Timer
		for busy := false; ; {
			select {
			case <-l.wake:
			default:
				if !busy {
					l.park(&run)
					return
				}
				if linger == nil {
					linger = time.NewTimer(busyGap)
					defer linger.Stop()
				}
				linger.Reset(busyGap)
				select {
				case <-l.wake:
				case <-linger.C:
					busy = false
					continue
				}
			}
			now := time.Now()
			busy, lastWake = now.Sub(lastWake) < busyGap, now
			if done, err := safely(ctx, step); done {
				stop()
				l.Close()
				end(err)
				return
			}
		}
	}
	l.park(&run)
}

// park leaves it to the next wake to start a goroutine. One may have come just before.
func (l *Listener) park(resume *func()) {
	if l.resume.Store(resume); len(l.wake) > 0 {
		l.Wake()
	}
}

// safely runs a step. Outside a handler nothing else would keep its panic from ending the process.
func safely(ctx context.Context, step Step) (done bool, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			done, err = true, fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if err = ctx.Err(); err == nil {
		done, err = step()
	}
	return done || err != nil, err
}
