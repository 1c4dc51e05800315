package hub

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
	"github.com/otys-online/otys/services/rules/internal/repository"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const (
	eventReaders   = 4
	matchPollPause = 2 * time.Second
	turnPollPause  = time.Second
	pollPage       = 1000
)

// relay announces what other replicas store.
type relay struct {
	hub     *Hub
	matches *repository.Repository
	store   *store.Store
	// lastResult is the newest result whose players' streams have been told to look for it.
	lastResult int64
}

// Relay announces what other replicas store, until the service stops. The funnel is the one that the hub subscribes with.
func (h *Hub) Relay(env *platform.Env, funnel *bus.Funnel, matches *repository.Repository, s *store.Store) {
	r := &relay{hub: h, matches: matches, store: s}
	for range eventReaders {
		env.Go(func(ctx context.Context) { funnel.Run(ctx, r.onEvent) })
	}
	funnel.Want(bus.MatchFinished(bus.Any), true)
	env.Go(funnel.Maintain)
	env.Every("poll the watched matches", matchPollPause, r.pollMatches)
	env.Every("poll the watched turns", turnPollPause, r.pollTurns)
}

// onEvent uses an event only to learn which match to read.
func (r *relay) onEvent(ctx context.Context, event bus.Event) {
	// All other events were subscribed to one by one, but every result arrives.
	if event.Subject != bus.MatchFinished(event.MatchID()) || r.hasPlayerHere(event) {
		_ = r.announce(ctx, event.MatchID()) // Polling makes up for a failure, and reports it.
	}
}

func (r *relay) hasPlayerHere(event bus.Event) bool {
	var finished eventsv1.MatchFinished
	if event.Decode(&finished) != nil {
		return false
	}
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()
	return slices.ContainsFunc(finished.GetResult().GetInfo().GetPlayers(), func(player *rulesv1.Player) bool {
		return r.hub.accounts[player.GetAccountId()] != nil
	})
}

func (r *relay) announce(ctx context.Context, matchIDs ...string) (failures error) {
	for _, id := range matchIDs {
		m, err := r.matches.Get(ctx, id)
		if err == nil {
			r.hub.Announce(m)
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

func (r *relay) pollMatches(ctx context.Context) (failures error) {
	for page := range slices.Chunk(r.hub.keys(r.hub.matches), pollPage) {
		heads, err := r.store.Heads(ctx, page)
		if err != nil {
			return err
		}
		failures = errors.Join(failures, r.announce(ctx, r.hub.missedChanges(heads)...))
	}
	return failures
}

func (r *relay) pollTurns(ctx context.Context) (failures error) {
	// The number is read first: a stream that opens after the accounts are listed finds these results by itself.
	lastResult, err := r.store.LastResult(ctx)
	if err != nil {
		return err
	}
	for page := range slices.Chunk(r.hub.keys(r.hub.accounts), pollPage) {
		heads, err := r.store.AwaitingAny(ctx, page)
		if err != nil {
			return err
		}
		failures = errors.Join(failures, r.announce(ctx, r.hub.missedTurns(page, heads)...))
		if lastResult == r.lastResult {
			continue
		}
		finishers, err := r.store.WithResultsAfter(ctx, page, r.lastResult)
		if err != nil {
			return err
		}
		for _, accountID := range finishers {
			r.hub.Rescan(accountID)
		}
	}
	r.lastResult = lastResult
	return failures
}

func (h *Hub) keys(topics map[string]*topic) []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Keys(topics))
}

// missedChanges lists the watched matches whose stored version was not announced.
func (h *Hub) missedChanges(heads []store.Head) (matchIDs []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, head := range heads {
		if h.matches[head.MatchID].lacks(head.MatchID, head.Version) {
			matchIDs = append(matchIDs, head.MatchID)
		}
	}
	return matchIDs
}

// missedTurns is given all the turns of some accounts, and lists the matches of those that were not announced.
// It forgets the accounts' other matches, so that a stream that stays open for months does not grow.
func (h *Hub) missedTurns(accountIDs []string, turns []store.Head) (matchIDs []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	awaited := make(map[string]string, len(turns))
	for _, turn := range turns {
		awaited[turn.MatchID] = turn.AwaitedID
		if h.accounts[turn.AwaitedID].lacks(turn.MatchID, turn.Version) {
			matchIDs = append(matchIDs, turn.MatchID)
		}
	}
	for _, accountID := range accountIDs {
		if t := h.accounts[accountID]; t != nil {
			maps.DeleteFunc(t.announced, func(matchID string, _ int32) bool { return awaited[matchID] != accountID })
		}
	}
	return matchIDs
}
