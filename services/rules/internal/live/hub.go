// Package live brings changes to open streams: this replica's at once, other replicas' by NATS, and by polling
// the store whatever NATS has missed.
package live

import (
	"slices"
	"sync"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// maxPending bounds what waits for one stream. A stream that misses some reads them from the store.
const maxPending = 64

// Hub knows which streams care about which matches and accounts.
type Hub struct {
	funnel *bus.Funnel

	mu       sync.Mutex
	matches  map[string]*topic
	accounts map[string]*topic
}

// topic is the streams on one match, or on one account's turns.
type topic struct {
	listeners map[*Listener]struct{}
	// version is the newest that was announced, for a match.
	version int32
}

// Listener is one stream's end of the hub.
type Listener struct {
	// Woken has a value when Take has something.
	Woken <-chan struct{}
	// Close must be called when the stream ends.
	Close func()

	hub     *Hub
	wake    chan struct{}
	pending []*match.Match
}

// NewHub returns a hub that nobody listens to.
func NewHub(conn *bus.Conn) *Hub {
	return &Hub{funnel: conn.NewFunnel(), matches: map[string]*topic{}, accounts: map[string]*topic{}}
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
		h.funnel.Want(subject, true)
		t = &topic{listeners: map[*Listener]struct{}{}}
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
			h.funnel.Want(subject, false)
		}
	}
	return listener
}

// Announce tells the listeners of a stored state of a match, and waits for none of them.
func (h *Hub) Announce(m *match.Match) {
	awaited := m.Wait().AccountID
	h.mu.Lock()
	defer h.mu.Unlock()
	if t := h.matches[m.ID()]; t != nil && m.Version() > t.version {
		t.version = m.Version()
		t.tell(m)
	}
	if !m.Over() {
		h.accounts[awaited].tell(m)
		return
	}
	for _, player := range m.Info.GetPlayers() {
		h.accounts[player.GetAccountId()].tell(m)
	}
}

func (t *topic) tell(m *match.Match) {
	if t == nil {
		return
	}
	for listener := range t.listeners {
		if len(listener.pending) == maxPending {
			listener.pending = slices.Delete(listener.pending, 0, 1)
		}
		listener.pending = append(listener.pending, m)
		select {
		case listener.wake <- struct{}{}:
		default:
		}
	}
}

// Take returns the states announced since the last call, the oldest first, and whether some may have been dropped.
func (l *Listener) Take() (states []*match.Match, overflowed bool) {
	l.hub.mu.Lock()
	defer l.hub.mu.Unlock()
	states, l.pending = l.pending, nil
	return states, len(states) == maxPending
}
