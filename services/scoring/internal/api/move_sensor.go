package api

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/platform"
)

// quietAfter is how long a move counts as recent.
const quietAfter = 250 * time.Millisecond

// moveSensor tells whether moves are being made, on any replica of rules. It listens only after it has been asked, and
// only for one event at a time, so that moves cost no more for it.
type moveSensor struct {
	env *platform.Env
	// wanted has a value when the sensor should listen again.
	wanted chan struct{}
	heard  atomic.Pointer[time.Time]
}

func senseMoves(env *platform.Env) *moveSensor {
	s := &moveSensor{env: env, wanted: make(chan struct{}, 1)}
	s.heard.Store(&time.Time{})
	go s.listen(env.Context()) // Subscribing can take seconds while NATS is silent, and must not hold up a stop.
	return s
}

// lately reports whether a move was heard just now. Without NATS there may always have been one.
func (s *moveSensor) lately() bool {
	since := s.env.Now().Sub(*s.heard.Load())
	if since > quietAfter/2 {
		select {
		case s.wanted <- struct{}{}:
		default:
		}
	}
	return since < quietAfter || !s.env.Bus.Connected()
}

func (s *moveSensor) listen(ctx context.Context) {
	for {
		select {
		case <-s.wanted:
		case <-ctx.Done():
			return
		}
		moved := make(chan struct{})
		signal := sync.OnceFunc(func() { close(moved) })
		subscription, err := s.env.Bus.Subscribe(ctx, bus.MatchChanged(bus.Any, bus.Any), func(context.Context, bus.Event) { signal() })
		if err != nil {
			return // It fails only once the connection is closed for good.
		}
		select {
		case <-moved:
			now := s.env.Now()
			s.heard.Store(&now)
		case <-ctx.Done():
		}
		subscription.Stop()
	}
}
