package socket

import (
	"sync"
	"sync/atomic"
	"time"
)

const (
	// slowPulse lets a client notice a dead link, and keeps proxies from closing a quiet one.
	slowPulse = 15 * time.Second
	// quickPulse lets a player hear within three seconds that the server hangs.
	quickPulse = 2 * time.Second
	// pulseGrid brings the beats of many sockets together, since waking the process costs more than a beat.
	pulseGrid = 250 * time.Millisecond
)

// pulse sends a socket's heartbeat: at once, and then after each pause.
type pulse struct {
	// sentAt is in Unix nanoseconds.
	sentAt atomic.Int64

	mu    sync.Mutex
	timer *time.Timer
	pause time.Duration
	// held is set while a beat is being written.
	held, stopped bool
}

func (p *pulse) start(beat func() error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.pause = slowPulse
	p.timer = time.AfterFunc(0, func() {
		if p.beginBeat() && beat() == nil {
			p.noteFrame()
			p.change(func() { p.held = false })
		}
	})
}

// noteFrame counts a frame as a beat, which puts off the next.
func (p *pulse) noteFrame() { p.sentAt.Store(time.Now().UnixNano()) }

func (p *pulse) untilDue() time.Duration {
	return time.Until(time.Unix(0, p.sentAt.Load()).Add(p.pause).Truncate(pulseGrid))
}

// beginBeat reports whether a beat is due. If it is not, the timer is set again.
func (p *pulse) beginBeat() (due bool) {
	p.change(func() {
		due = !p.held && !p.stopped && p.untilDue() <= 0
		p.held = p.held || due
	})
	return due
}

func (p *pulse) setQuick(quick bool) {
	p.change(func() {
		if p.pause = slowPulse; quick {
			p.pause = quickPulse
		}
	})
}

func (p *pulse) stop() { p.change(func() { p.stopped = true }) }

func (p *pulse) change(edit func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if edit(); p.held || p.stopped {
		p.timer.Stop()
	} else {
		p.timer.Reset(p.untilDue())
	}
}
