package watch

import (
	"context"
	"sync"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/platform"
)

// Hub knows which of a service's followed sources depend on which topics.
type Hub struct {
	env *platform.Env

	// mu also guards the groups of this hub, and their feeds.
	mu     sync.Mutex
	topics map[string]map[subscriber]struct{}
	// reading holds, for each read in progress, the topics notified since it began. The read may turn out to depend on them.
	reading map[subscriber]map[string]struct{}
}

// subscriber is a feed of any type of value.
type subscriber interface{ invalidate() }

// NewHub returns a hub whose reads run as the service's background work.
func NewHub(env *platform.Env) *Hub {
	return &Hub{env: env, topics: map[string]map[subscriber]struct{}{}, reading: map[subscriber]map[string]struct{}{}}
}

// Notify has the sources on these topics read again. Call it after the change is committed. It never waits.
func (h *Hub) Notify(topics ...string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		for feed := range h.topics[topic] {
			feed.invalidate()
		}
		for _, notified := range h.reading {
			notified[topic] = struct{}{}
		}
	}
}

// NotifyAll has every followed source read again, for when it is unknown what has changed.
func (h *Hub) NotifyAll() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, feeds := range h.topics {
		for feed := range feeds {
			feed.invalidate()
		}
	}
	for feed := range h.reading {
		feed.invalidate()
	}
}

// NotifyOn notifies the topics of each event on a subject, with one subscription for all streams.
func (h *Hub) NotifyOn(subject string, topicsOf func(bus.Event) []string) {
	h.env.Listen(subject, func(_ context.Context, event bus.Event) { h.Notify(topicsOf(event)...) }, h.NotifyAll)
}

// Idle reports whether nothing is followed, so that a loop that looks for changes can spare its query.
func (h *Hub) Idle() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.topics) == 0 && len(h.reading) == 0
}

func (h *Hub) resubscribe(feed subscriber, from, to []string) {
	for _, topic := range from {
		if delete(h.topics[topic], feed); len(h.topics[topic]) == 0 {
			delete(h.topics, topic)
		}
	}
	for _, topic := range to {
		if h.topics[topic] == nil {
			h.topics[topic] = map[subscriber]struct{}{}
		}
		h.topics[topic][feed] = struct{}{}
	}
}
