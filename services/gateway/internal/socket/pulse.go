package socket

import (
	"sync"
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
	mu      sync.Mutex
	timer   *time.Timer
	pause   time.Duration
	stopped bool
	// beating is set while a beat waits to be written.
	beating bool
}

func (p *pulse) start(beat func() error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.pause = slowPulse
	p.timer = time.AfterFunc(0, func() {
		if p.begin() && beat() == nil {
			p.schedule()
		}
	})
}

func (p *pulse) begin() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	began := !p.beating
	p.beating = true
	return began
}

func (p *pulse) schedule() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.beating = false; !p.stopped {
		p.timer.Reset(time.Until(time.Now().Add(p.pause).Truncate(pulseGrid)))
	}
}

func (p *pulse) setQuick(quick bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !quick {
		p.pause = slowPulse
	} else if p.pause != quickPulse {
		p.pause = quickPulse
		p.timer.Reset(0)
	}
}

func (p *pulse) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stopped = true
	p.timer.Stop()
}
