// Package turns tells players of their turns, of time that runs short, and of offers.
//
// All of it comes from looking at a match: rules says how it stands, and one transaction brings the inboxes in line.
// A look can be repeated, by any replica. Events, timers and the reconciler only choose when to look.
package turns

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/domain/turn"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const (
	pause = time.Second
	// agendaSize matches in each part of the agenda take 55 MB in all.
	agendaSize = 100_000
	// ripeRest keeps a backlog of timers and warnings, such as an outage leaves, to a quarter of the time.
	ripeRest = 3
)

type teller struct {
	*inbox.Inboxes
	agenda *agenda
	loop   *platform.Loop
	// looking is held during a look.
	looking sync.Mutex
}

// Start follows the matches until the service stops.
func Start(inboxes *inbox.Inboxes) {
	t := &teller{Inboxes: inboxes, agenda: newAgenda(agendaSize)}
	t.loop = t.Env.Every("tell of turns", pause, t.lookAtChanged)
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
	news := peek(event)
	delay, tells := turn.Delay(news.kind, t.Subscribed(news.awaitedID))
	c := change{urgent: news.offer || tells && delay == 0, ended: news.ended}
	if tells && delay > 0 {
		c.ripe = t.Env.Now().Add(delay)
	}
	if t.agenda.note(event.MatchID(), c) {
		t.loop.Wake(ctx)
	}
}

func (t *teller) lookAtChanged(ctx context.Context) error {
	urgent, unknown := t.agenda.takeChanged()
	urgent, err := inBatches(ctx, urgent, t.look)
	if err == nil {
		unknown, err = inBatches(ctx, unknown, t.lookIfTold)
	}
	t.agenda.putBack(urgent, true)
	t.agenda.putBack(unknown, false)
	return err
}

// inBatches stops at a failure, and returns the matches that are left.
func inBatches(ctx context.Context, matchIDs []string, look func(context.Context, []string) error) ([]string, error) {
	for some := range slices.Chunk(matchIDs, lookBatch) {
		if err := look(ctx, some); err != nil {
			return matchIDs, err
		}
		matchIDs = matchIDs[len(some):]
	}
	return nil, nil
}

// lookAtRipe takes timers and warnings in turn, so that a backlog of the one does not hold up the other.
func (t *teller) lookAtRipe(ctx context.Context) error {
	var last []string
	for pace := startPace(ripeRest); ; pace.rest(ctx) {
		now := t.Env.Now()
		ripe := t.agenda.takeRipe(now, lookBatch)
		if err := t.look(ctx, ripe); err != nil {
			t.agenda.putBack(ripe, true)
			return err
		}
		due, err := store.DueWarnings(ctx, t.DB, now, lookBatch)
		if err != nil {
			return err
		}
		// Matches that rules cannot read stay due.
		if slices.Equal(due, last) {
			due = nil
		} else {
			last = due
		}
		if err := t.look(ctx, due); err != nil || len(ripe) < lookBatch && len(due) < lookBatch {
			return err
		}
	}
}
