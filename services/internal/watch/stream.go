package watch

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/rpc"
)

// stream is one follower of a source. It has a goroutine only while it has something to send.
type stream[V any] struct {
	viewerID string
	send     func(V) error
	end      func(error)

	mu sync.Mutex
	// newest is the last outcome that it was offered, and unsent says that send has yet to get that.
	newest          *outcome[V]
	unsent, sending bool
}

// Follow sends a source's value, and again whenever that changes, and returns when the stream has ended. Of the
// streams with one key, the first one's read serves all.
func (g *Group[V]) Follow(ctx context.Context, key string, read Read[V], send func(V) error) error {
	ended := make(chan error, 1)
	g.start(ctx, key, read, send, func(err error) { ended <- err })
	return <-ended
}

// Serve is Follow as the last act of a handler. It may return while the stream goes on, which spares an idle stream
// its goroutine, so the handler must have nothing deferred.
func (g *Group[V]) Serve(ctx context.Context, key string, read Read[V], send func(V) error) error {
	end, detached := rpc.Detach(ctx)
	if !detached {
		return g.Follow(ctx, key, read, send)
	}
	g.start(ctx, key, read, send, end)
	return nil
}

func (g *Group[V]) start(ctx context.Context, key string, read Read[V], send func(V) error, end func(error)) {
	if g.gap > 0 && g.isBusy(key) {
		rpc.Acknowledge(ctx)
	}
	s := &stream[V]{viewerID: identity.From(ctx).AccountID, send: send}
	// Nothing is offered until the stream is whole.
	s.mu.Lock()
	defer s.mu.Unlock()
	g.join(key, read, s)
	stop := context.AfterFunc(ctx, func() { s.offer(&outcome[V]{err: ctx.Err()}) })
	s.end = func(err error) {
		stop()
		g.leave(key, s)
		end(err)
	}
}

// offer replaces whatever waits to be sent, unless that is the stream's end.
func (s *stream[V]) offer(next *outcome[V]) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if next == s.newest || s.newest != nil && (s.newest.err != nil || s.newest.Final) {
		return
	}
	s.newest, s.unsent = next, true
	if !s.sending {
		s.sending = true
		go s.flush()
	}
}

func (s *stream[V]) flush() {
	for next := s.take(); next != nil; next = s.take() {
		if err := s.deliver(next); err != nil || next.Final {
			s.end(err) // It stays marked as sending, so nothing follows.
			return
		}
	}
}

func (s *stream[V]) take() *outcome[V] {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.sending, s.unsent = s.unsent, false; !s.sending {
		return nil
	}
	return s.newest
}

func (s *stream[V]) deliver(next *outcome[V]) (err error) {
	defer catchPanic(&err)
	if next.err != nil {
		return next.err
	}
	return s.send(next.Value)
}

// catchPanic is deferred by work that is done for requests outside their handlers, where nothing else would keep a
// panic from ending the process.
func catchPanic(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}
