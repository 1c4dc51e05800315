// Package hub brings the changes of matches to open streams: this replica's at once, other replicas' by NATS, and
// whatever NATS has lost by polling the store, once for all streams.
//
// The other services use package watch, which reads a source again when it changes and gives a slow stream the newest
// value alone. That does not do here. A stream must get every entry of a match, in order; and a move must reach the
// opponent without a read of the store. So the hub hands each listener the new state itself, in a bounded queue.
//
// Announcing never waits for a listener. A match's listener gets its states in rising order, possibly with gaps,
// which the stream fills from the store. A listener to turns may also get a state twice, or after a later one.
package hub

import (
	"slices"
	"sync"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// maxPending bounds what waits for one stream.
const maxPending = 64

// Hub knows which streams care about which matches and accounts.
type Hub struct {
	// subscribe asks for other replicas' events on a subject, or stops them. It must not wait.
	subscribe func(subject string, wanted bool)

	mu       sync.Mutex
	matches  map[string]*topic
	accounts map[string]*topic
}

// topic is the streams on one match, or on one account's turns.
type topic struct {
	listeners map[*Listener]struct{}
	// announced has the newest version that the listeners were given, by match.
	announced map[string]int32
}

// Listener is one stream's end of the hub.
type Listener struct {
	// Woken has a value when it is time to call Take.
	Woken <-chan struct{}
	// Close must be called when the stream ends.
	Close func()

	hub     *Hub
	wake    chan struct{}
	pending []*match.Match
	missed  bool
}

// New returns a hub that nobody listens to.
func New(subscribe func(subject string, wanted bool)) *Hub {
	return &Hub{subscribe: subscribe, matches: map[string]*topic{}, accounts: map[string]*topic{}}
}

// ListenToMatch hears of every change to a match. The id must be valid.
func (h *Hub) ListenToMatch(id string) *Listener {
	return h.listen(h.matches, id, bus.MatchChanged(id, bus.Any))
}

// ListenToTurns hears of the changes that leave an account to move, and of the ends of its matches.
func (h *Hub) ListenToTurns(accountID string) *Listener {
	return h.listen(h.accounts, accountID, bus.TurnsOf(accountID))
}

func (h *Hub) listen(topics map[string]*topic, key, subject string) *Listener {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := topics[key]
	if t == nil {
		h.subscribe(subject, true)
		t = &topic{listeners: map[*Listener]struct{}{}, announced: map[string]int32{}}
		topics[key] = t
	}
	wake := make(chan struct{}, 1)
	listener := &Listener{Woken: wake, hub: h, wake: wake}
	t.listeners[listener] = struct{}{}
	listener.Close = func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if delete(t.listeners, listener); len(t.listeners) == 0 {
			delete(topics, key)
			h.subscribe(subject, false)
		}
	}
	return listener
}

// Announce gives a stored state of a match to its listeners.
func (h *Hub) Announce(m *match.Match) {
	awaited := m.Wait().AccountID
	h.mu.Lock()
	defer h.mu.Unlock()
	h.matches[m.ID()].announce(m)
	if !m.Over() {
		h.accounts[awaited].announce(m)
		return
	}
	for _, player := range m.Info.GetPlayers() {
		h.accounts[player.GetAccountId()].announce(m)
	}
}

// lacks reports whether a topic has listeners that were not given a version of a match, nor a later one.
func (t *topic) lacks(matchID string, version int32) bool {
	if t == nil {
		return false
	}
	announced, ok := t.announced[matchID]
	return !ok || announced < version
}

func (t *topic) announce(m *match.Match) {
	if !t.lacks(m.ID(), m.Version()) {
		return
	}
	t.announced[m.ID()] = m.Version()
	for listener := range t.listeners {
		if len(listener.pending) == maxPending {
			listener.pending, listener.missed = slices.Delete(listener.pending, 0, 1), true
		}
		listener.pending = append(listener.pending, m)
		listener.Wake()
	}
}

// Rescan tells the listeners to an account's turns that they may have missed something.
func (h *Hub) Rescan(accountID string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t := h.accounts[accountID]; t != nil {
		for listener := range t.listeners {
			listener.missed = true
			listener.Wake()
		}
	}
}

// Wake wakes the listener, even if there is nothing to take.
func (l *Listener) Wake() {
	select {
	case l.wake <- struct{}{}:
	default:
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
