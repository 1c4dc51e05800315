package hub

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/rules/internal/repository"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const (
	eventReaders = 4
	pollPause    = time.Second
	pollPage     = 1000
)

// relay announces what other replicas store.
type relay struct {
	hub     *Hub
	matches *repository.Repository
	store   *store.Store
	cursor  store.Cursor
	// unsure is set while it is unknown what has changed, and alwaysUnsure where the store cannot tell.
	unsure, alwaysUnsure bool
}

// Relay announces what other replicas store, until the service stops. The funnel is the one that the hub subscribes
// with. sharedSQLite says that there are other replicas although the store is SQLite.
func (h *Hub) Relay(env *platform.Env, funnel *bus.Funnel, matches *repository.Repository, s *store.Store, sharedSQLite bool) {
	r := &relay{hub: h, matches: matches, store: s, alwaysUnsure: sharedSQLite}
	for range eventReaders {
		env.Go(func(ctx context.Context) { funnel.Run(ctx, r.onEvent) })
	}
	funnel.Want(bus.MatchStarted(bus.Any, bus.Any), true)
	funnel.Want(bus.MatchFinished(bus.Any), true)
	env.Go(funnel.Maintain)
	env.Every("look for changed matches", pollPause, r.poll)
}

// onEvent uses an event only to learn which match to read.
func (r *relay) onEvent(ctx context.Context, event bus.Event) {
	if r.concernsListeners(event) {
		_ = r.announce(ctx, event.MatchID()) // Polling makes up for a failure, and reports it.
	}
}

// concernsListeners sifts the starts and results, which all arrive. Other events were subscribed to one by one.
func (r *relay) concernsListeners(event bus.Event) bool {
	switch id := event.MatchID(); {
	case strings.HasPrefix(event.Subject, bus.MatchStarted(id, "")):
		var started eventsv1.MatchStarted
		return event.Decode(&started) == nil && r.hub.lacks(store.Change{Info: started.GetInfo(), AwaitedID: started.GetAwaitedId()})
	case event.Subject == bus.MatchFinished(id):
		var finished eventsv1.MatchFinished
		return event.Decode(&finished) == nil && r.hub.lacks(store.Change{Info: finished.GetResult().GetInfo(), Version: math.MaxInt32})
	}
	return true
}

func (r *relay) announce(ctx context.Context, matchID string) error {
	m, err := r.matches.Get(ctx, matchID)
	if err == nil {
		r.hub.Announce(m)
	}
	return err
}

func (r *relay) poll(ctx context.Context) error {
	if r.hub.idle() {
		r.cursor = store.Cursor{} // A stream that opens later reads the store by itself.
		return nil
	}
	changes, complete, failures := r.store.Changes(ctx, &r.cursor)
	if failures == nil && (!complete || r.unsure || r.alwaysUnsure) {
		changes, failures = nil, r.checkAll(ctx)
	}
	for _, change := range changes {
		if r.hub.lacks(change) {
			failures = errors.Join(failures, r.announce(ctx, change.Info.GetMatchId()))
		}
	}
	r.unsure = failures != nil
	return failures
}

// checkAll brings every stream up to date, at a cost that grows with their number.
func (r *relay) checkAll(ctx context.Context) (failures error) {
	for page := range slices.Chunk(r.hub.watchedMatches(), pollPage) {
		heads, err := r.store.Heads(ctx, page)
		if err != nil {
			return err
		}
		for _, head := range heads {
			if r.hub.lacks(store.Change{Info: &rulesv1.MatchInfo{MatchId: head.MatchID}, Version: head.Version}) {
				failures = errors.Join(failures, r.announce(ctx, head.MatchID))
			}
		}
	}
	r.hub.rescanAccounts()
	return failures
}

func (h *Hub) idle() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.matches)+len(h.turns)+len(h.players) == 0
}

func (h *Hub) watchedMatches() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Keys(h.matches))
}

// lacks reports whether a change concerns a listener that was not told of it.
func (h *Hub) lacks(change store.Change) (lacks bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.eachTopic(change.Info, change.AwaitedID, func(t *topic) { lacks = lacks || t.lacks(change.Info.GetMatchId(), change.Version) })
	return lacks
}

func (h *Hub) rescanAccounts() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topics := range []map[string]*topic{h.turns, h.players} {
		for _, t := range topics {
			t.rescan()
		}
	}
}
