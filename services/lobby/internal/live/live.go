// Package live keeps streams current. A stream is woken by topic, reads the store, and sends what has changed,
// so a slow reader holds no backlog and a resumed stream needs no history.
package live

import (
	"context"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"
)

// minGap lets a burst of changes share one look at the store.
const minGap = 25 * time.Millisecond

// Hub knows which of this process's streams care about which topics. The zero value is ready.
type Hub struct {
	mu       sync.Mutex
	watchers map[string]map[chan struct{}]bool
}

// Wake makes the streams on these topics look again.
func (h *Hub) Wake(topics ...string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		for wake := range h.watchers[topic] {
			nudge(wake)
		}
	}
}

// Idle reports whether no stream is open.
func (h *Hub) Idle() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.watchers) == 0
}

// retune moves a stream from one set of topics to another, and reports whether any of them is new to it.
func (h *Hub) retune(wake chan struct{}, from, to []string) (added bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.watchers == nil {
		h.watchers = map[string]map[chan struct{}]bool{}
	}
	for _, topic := range to {
		added = added || !h.watchers[topic][wake]
	}
	for _, topic := range from {
		if delete(h.watchers[topic], wake); len(h.watchers[topic]) == 0 {
			delete(h.watchers, topic)
		}
	}
	for _, topic := range to {
		if h.watchers[topic] == nil {
			h.watchers[topic] = map[chan struct{}]bool{}
		}
		h.watchers[topic][wake] = true
	}
	return added
}

func nudge(wake chan struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// Sight is what one look at the store found.
type Sight[M proto.Message] struct {
	Message M
	// Topics are those on which the message could change.
	Topics []string
	// Last ends the stream after this message.
	Last bool
}

// Follow is the body of a stream. It looks now, when woken, and after each refresh, and sends each sight that
// differs from the one before.
func Follow[M proto.Message](ctx context.Context, hub *Hub, refresh time.Duration, look func() (Sight[M], error), send func(M) error) error {
	wake := make(chan struct{}, 1)
	var shown Sight[M]
	defer func() { hub.retune(wake, shown.Topics, nil) }()
	for first := true; ; first = false {
		sight, err := look()
		if err != nil {
			return err
		}
		if hub.retune(wake, shown.Topics, sight.Topics) {
			nudge(wake) // A change on the new topic may have come between the look and now.
		}
		changed := first || !proto.Equal(shown.Message, sight.Message)
		if shown = sight; changed {
			if err := send(sight.Message); err != nil {
				return err
			}
		}
		if sight.Last {
			return nil
		}
		select {
		case <-wake:
			time.Sleep(minGap)
		case <-time.After(refresh):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
