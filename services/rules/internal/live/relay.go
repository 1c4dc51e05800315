package live

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/rules/internal/host"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const (
	relays    = 4
	pollPause = 2 * time.Second
	pollPage  = 1000
)

// Relay announces what other replicas store, until the service stops. An event only names a match to read.
func (h *Hub) Relay(env *platform.Env, matches *host.Host, s *store.Store) {
	refresh := func(ctx context.Context, id string) error {
		m, err := matches.Get(ctx, id)
		if err == nil {
			h.Announce(m)
		}
		return err
	}
	for range relays {
		env.Go(func(ctx context.Context) {
			h.funnel.Run(ctx, func(ctx context.Context, event bus.Event) {
				if h.concerns(event) {
					_ = refresh(ctx, event.MatchID()) // Polling makes up for a failure, and reports it.
				}
			})
		})
	}
	env.OnEvents("poll the watched matches", pollPause, nil, func(ctx context.Context) error {
		return h.poll(ctx, s, refresh)
	})
	h.funnel.Want(bus.MatchFinished(bus.Any), true)
	env.Go(h.funnel.Maintain)
}

// concerns sorts out the results of players who have no stream here. All other events were asked for.
func (h *Hub) concerns(event bus.Event) bool {
	if event.Subject != bus.MatchFinished(event.MatchID()) {
		return true
	}
	var finished eventsv1.MatchFinished
	if event.Decode(&finished) != nil {
		return false
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.ContainsFunc(finished.GetResult().GetInfo().GetPlayers(), func(player *rulesv1.Player) bool {
		return h.accounts[player.GetAccountId()] != nil
	})
}

func (h *Hub) poll(ctx context.Context, s *store.Store, refresh func(context.Context, string) error) error {
	h.mu.Lock()
	watched := slices.Collect(maps.Keys(h.matches))
	h.mu.Unlock()
	var failures error
	for page := range slices.Chunk(watched, pollPage) {
		heads, err := s.Heads(ctx, page)
		if err != nil {
			return err
		}
		for _, head := range heads {
			if h.missed(head) {
				failures = errors.Join(failures, refresh(ctx, head.MatchID))
			}
		}
	}
	return failures
}

func (h *Hub) missed(head store.Head) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.matches[head.MatchID]
	return t != nil && t.version < head.Version
}
