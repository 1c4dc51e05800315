// Package turns tells players of their turns, of time that runs short, and of offers.
//
// All of it comes from looking at a match: rules says how it stands, and one transaction brings the inboxes in line.
// A look can be repeated, by any replica. Events, timers and the reconciler only choose when to look.
package turns

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/domain/turn"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const (
	pause = time.Second
	// lookBatch keeps one look short, since a new turn may have to wait for it.
	lookBatch = 50
)

type teller struct {
	*inbox.Inboxes
	loop *platform.Loop
	// looking is held during a look.
	looking sync.Mutex

	mu sync.Mutex
	// told has the matches of which an inbox may have something, so that any change to them needs a look.
	told map[string]struct{}
	// urgent has the matches to look at now, and timers those to look at if they stay as they are.
	urgent map[string]struct{}
	timers map[string]time.Time
}

// Start follows the matches until the service stops.
func Start(inboxes *inbox.Inboxes) {
	t := &teller{Inboxes: inboxes, told: map[string]struct{}{}, urgent: map[string]struct{}{}, timers: map[string]time.Time{}}
	t.loop = t.Env.Every("tell of turns", pause, t.lookAtUrgent)
	t.Env.Every("tell of turns that have waited", pause, t.lookAtRipe)
	var listening atomic.Bool
	reconciling := t.Env.Every("compare the turns with rules", pause, (&reconciler{teller: t, listening: &listening}).run)
	t.Env.Listen(bus.TurnsOf(bus.Any), t.hear, func() {
		listening.Store(true)
		reconciling.Wake(t.Env.Context())
	})
}

// hear gets every move of every match, and so does as little as it can.
func (t *teller) hear(ctx context.Context, event bus.Event) {
	matchID, news := event.MatchID(), peek(event)
	delay, tells := turn.Delay(news.kind, t.Subscribed(news.awaitedID))
	t.mu.Lock()
	defer t.mu.Unlock()
	switch _, told := t.told[matchID]; {
	case told || news.offer || tells && delay == 0:
		t.urgent[matchID] = struct{}{}
		t.loop.Wake(ctx)
	case tells:
		t.timers[matchID] = t.Env.Now().Add(delay)
	default:
		delete(t.timers, matchID)
	}
}

func (t *teller) lookAtUrgent(ctx context.Context) error {
	t.mu.Lock()
	matchIDs := slices.Collect(maps.Keys(t.urgent))
	clear(t.urgent)
	t.mu.Unlock()
	err := t.lookAtAll(ctx, matchIDs)
	if err != nil {
		t.mu.Lock()
		defer t.mu.Unlock()
		for _, id := range matchIDs {
			t.urgent[id] = struct{}{}
		}
	}
	return err
}

func (t *teller) lookAtRipe(ctx context.Context) error {
	now := t.Env.Now()
	var ripe []string
	t.mu.Lock()
	for id, at := range t.timers {
		if !at.After(now) {
			ripe = append(ripe, id)
		}
	}
	t.mu.Unlock()
	if err := t.lookAtAll(ctx, ripe); err != nil {
		return err
	}
	for last := []string(nil); ; {
		due, err := store.DueWarnings(ctx, t.DB, now, lookBatch)
		// Matches that rules cannot read stay due.
		if err != nil || slices.Equal(due, last) {
			return err
		}
		if err := t.lookAtAll(ctx, due); err != nil {
			return err
		}
		last = due
	}
}

func (t *teller) lookAtAll(ctx context.Context, matchIDs []string) error {
	for some := range slices.Chunk(matchIDs, lookBatch) {
		if err := t.look(ctx, some); err != nil {
			return err
		}
	}
	return nil
}

func (t *teller) look(ctx context.Context, matchIDs []string) error {
	t.looking.Lock()
	defer t.looking.Unlock()
	// From here on a change causes another look, since this one may not see it.
	t.noteTold(matchIDs...)
	call, cancel := context.WithTimeout(ctx, api.CallTimeout)
	defer cancel()
	reply, err := t.Waits.DescribeWaits(call, &rulesv1.DescribeWaitsRequest{MatchIds: matchIDs})
	if err != nil {
		return fmt.Errorf("ask how matches stand: %w", err)
	}
	steps, err := t.plan(ctx, t.DB, matchIDs, reply.GetDetails())
	if err == nil && slices.ContainsFunc(slices.Collect(maps.Values(steps)), func(step turn.Step) bool { return step.Changed }) {
		err = t.Change(ctx, func(e *inbox.Edit) (err error) {
			// Another replica may have come first.
			if steps, err = t.plan(ctx, e.Tx, matchIDs, reply.GetDetails()); err != nil {
				return err
			}
			return apply(ctx, e, steps)
		})
	}
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, id := range matchIDs {
		if delete(t.timers, id); !steps[id].LookAgain.IsZero() {
			t.timers[id] = steps[id].LookAgain
		}
		if steps[id].Told.Nothing() {
			delete(t.told, id)
		}
	}
	return nil
}

func (t *teller) noteTold(matchIDs ...string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, id := range matchIDs {
		t.told[id] = struct{}{}
	}
}

func (t *teller) plan(ctx context.Context, q sqldb.Querier, matchIDs []string, matches []*rulesv1.WaitDetails) (map[string]turn.Step, error) {
	told, err := store.Told(ctx, q, matchIDs)
	if err != nil {
		return nil, err
	}
	accountIDs := make([]string, len(matches))
	for i, match := range matches {
		accountIDs[i] = match.GetWait().GetAccountId()
	}
	chosen, err := store.Preferences(ctx, q, accountIDs...)
	steps := make(map[string]turn.Step, len(matches))
	for i, match := range matches {
		id, player := match.GetWait().GetMatchId(), turn.Player{Subscribed: t.Subscribed(accountIDs[i]), Preferences: chosen[accountIDs[i]]}
		steps[id] = turn.Next(told[id], match, player, t.Env.Now())
	}
	return steps, err
}

func apply(ctx context.Context, e *inbox.Edit, steps map[string]turn.Step) error {
	for matchID, step := range steps {
		if !step.Changed {
			continue
		}
		for _, stale := range step.Drop {
			if err := e.Drop(ctx, stale.AccountID, stale.Notice); err != nil {
				return err
			}
		}
		for _, news := range step.Post {
			if err := e.Post(ctx, news.AccountID, news.Notice); err != nil {
				return err
			}
		}
		if err := store.SaveTold(ctx, e.Tx, matchID, step.Told); err != nil {
			return err
		}
	}
	return nil
}
