// Package hub brings the changes of matches to open streams: this replica's at once, other replicas' by NATS, and
// whatever NATS has lost by asking the store what has changed, once for all streams.
//
// The other services use package watch, which reads a source again when it changes and gives a slow stream the newest
// value alone. That does not do here. A stream must get every entry of a match, in order; and a move must reach the
// opponent without a read of the store. So the hub hands each listener the new state itself, in a bounded queue.
//
// Announcing never waits for a listener. A match's listener gets its states in rising order, possibly with gaps,
// which the stream fills from the store. An account's listener may also get a state twice, or after a later one.
package hub

import (
	"slices"
	"sync"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

const (
	// maxPending bounds what waits for one stream.
	maxPending = 64
	// maxAnnounced bounds the versions that an account's topic remembers, so that an old stream does not grow.
	maxAnnounced = 1024
)

// Hub knows which streams care about which matches and accounts.
type Hub struct {
	// subscribe asks for other replicas' events on a subject, or stops them. It must not wait.
	subscribe func(subject string, wanted bool)

	mu sync.Mutex
	// matches is by match id; turns and players are by account id.
	matches, turns, players map[string]*topic
	// subjects counts the listeners that need each subject.
	subjects map[string]int
}

// topic is the streams on one match, on one account's turns, or on all of one account's matches.
type topic struct {
	listeners map[*Listener]struct{}
	// announced has the newest version that the listeners were given, by match.
	announced map[string]int32
}

// New returns a hub that nobody listens to.
func New(subscribe func(subject string, wanted bool)) *Hub {
	return &Hub{subscribe: subscribe, matches: map[string]*topic{}, turns: map[string]*topic{}, players: map[string]*topic{}, subjects: map[string]int{}}
}

// ListenToMatch hears of every change to a match. The id must be valid.
func (h *Hub) ListenToMatch(id string) *Listener {
	return h.listen(h.matches, id, "", bus.MatchChanged(id, bus.Any))
}

// ListenToTurns hears of the changes that leave an account to move, and of the ends of its matches.
func (h *Hub) ListenToTurns(accountID string) *Listener {
	return h.listen(h.turns, accountID, "", bus.TurnsOf(accountID))
}

// ListenToPlayer hears of every change to an account's matches, except to one. It hears of other replicas' moves
// sooner in the matches that it names to [Listener.Expect].
func (h *Hub) ListenToPlayer(accountID, exceptMatchID string) *Listener {
	return h.listen(h.players, accountID, exceptMatchID)
}

func (h *Hub) listen(topics map[string]*topic, key, exceptMatchID string, subjects ...string) *Listener {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := topics[key]
	if t == nil {
		t = &topic{listeners: map[*Listener]struct{}{}, announced: map[string]int32{}}
		topics[key] = t
	}
	wake := make(chan struct{}, 1)
	listener := &Listener{Woken: wake, hub: h, wake: wake, exceptMatchID: exceptMatchID}
	t.listeners[listener] = struct{}{}
	h.resubscribe(listener, subjects)
	listener.Close = func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.resubscribe(listener, nil)
		if delete(t.listeners, listener); len(t.listeners) == 0 {
			delete(topics, key)
		}
	}
	return listener
}

func (h *Hub) resubscribe(listener *Listener, subjects []string) {
	for _, subject := range subjects {
		if h.subjects[subject]++; h.subjects[subject] == 1 {
			h.subscribe(subject, true)
		}
	}
	for _, subject := range listener.subjects {
		if h.subjects[subject]--; h.subjects[subject] == 0 {
			delete(h.subjects, subject)
			h.subscribe(subject, false)
		}
	}
	listener.subjects = subjects
}

// Announce gives a stored state of a match to its listeners.
func (h *Hub) Announce(m *match.Match) {
	awaitedID := m.Wait().AccountID
	h.mu.Lock()
	defer h.mu.Unlock()
	h.eachTopic(m.Info, awaitedID, func(t *topic) { t.announce(m) })
}

// eachTopic visits the topics, possibly nil, that a state of a match concerns. awaitedID is empty at the end.
func (h *Hub) eachTopic(info *rulesv1.MatchInfo, awaitedID string, visit func(*topic)) {
	visit(h.matches[info.GetMatchId()])
	visit(h.turns[awaitedID])
	for _, player := range info.GetPlayers() {
		visit(h.players[player.GetAccountId()])
		if awaitedID == "" {
			visit(h.turns[player.GetAccountId()])
		}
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
	if len(t.announced) == maxAnnounced {
		clear(t.announced)
	}
	t.announced[m.ID()] = m.Version()
	for listener := range t.listeners {
		if listener.exceptMatchID == m.ID() {
			continue
		}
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
	if t := h.turns[accountID]; t != nil {
		t.rescan()
	}
}

func (t *topic) rescan() {
	for listener := range t.listeners {
		listener.missed = true
		listener.Wake()
	}
}
