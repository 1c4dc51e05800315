// Package worker plays the house bots' turns. Events tell it of them at once, and a poll finds those that it
// missed or that a dead worker left. Any number of workers may run: of two answers to a turn, rules stores one.
package worker

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/metric"
	"go.opentelemetry.io/otel/trace"
	"golang.org/x/time/rate"

	"github.com/otys-online/otys/internal/housebot"
	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/services/bots/internal/thinking"
	"github.com/otys-online/otys/services/bots/internal/views"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/platform"
)

const (
	// quickPlayers is how many turns of each quick bot are played at once. They mostly wait for the store.
	quickPlayers = 32
	// playersPerCore keeps a core thinking while the last answer is being stored.
	playersPerCore = 2

	// pollPause is also how late a bot moves while NATS is away.
	pollPause    = 500 * time.Millisecond
	pollPageSize = 1000
	warnEvery    = 10 * time.Second
	// callTimeout frees a player from a rules replica that has stopped answering.
	callTimeout = 5 * time.Second
)

var (
	tracer = otel.Tracer("otys/bots")
	meter  = otel.Meter("otys/bots")
)

// Parts is what the worker needs.
type Parts struct {
	Seats  rulesv1.InternalSeatServiceClient
	Views  *views.Reader
	Cores  *thinking.Cores
	Budget bot.Budget
}

type worker struct {
	Parts
	env *platform.Env
	// queues is by account. Each bot has its own, so that the quick ones never wait for those that search.
	queues map[string]*queue
	// warnings keeps an outage of rules from filling the log with one line for each match.
	warnings rate.Sometimes
}

// Start runs the worker until the service stops.
func Start(env *platform.Env, parts Parts) error {
	w := startPlayers(env, parts)
	for botID, turns := range w.queues {
		_, err := env.Bus.SubscribeShared(env.Context(), bus.TurnsOf(botID), func(ctx context.Context, event bus.Event) {
			if !isMidTurn(event, botID) {
				turns.add(event.MatchID(), trace.SpanContextFromContext(ctx))
			}
		})
		if err != nil {
			return fmt.Errorf("subscribe to the turns of %s: %w", botID, err)
		}
	}
	env.Every("look for the house bots' turns", pollPause, w.poll)
	return w.measure()
}

func startPlayers(env *platform.Env, parts Parts) *worker {
	w := &worker{Parts: parts, env: env, queues: map[string]*queue{}, warnings: rate.Sometimes{Interval: warnEvery}}
	for _, house := range housebot.All() {
		turns, players := newQueue(), quickPlayers
		if house.Searches() {
			players = playersPerCore * w.Cores.Count()
		}
		w.queues[house.ID()] = turns
		for range players {
			p := &player{worker: w, house: house}
			env.Go(func(ctx context.Context) { p.serve(ctx, turns) })
		}
	}
	return w
}

// searchesWaiting counts the turns of all bots that search, since they share the cores.
func (w *worker) searchesWaiting() (turns int) {
	for _, house := range housebot.All() {
		if house.Searches() {
			turns += w.queues[house.ID()].size()
		}
	}
	return turns
}

// isMidTurn reports whether an event only tells of the first part of a bot's turn. The worker that played it plays the rest.
func isMidTurn(event bus.Event, botID string) bool {
	var changed eventsv1.MatchChanged
	if event.Subject != bus.MatchChanged(event.MatchID(), botID) || event.Decode(&changed) != nil {
		return false
	}
	steps := changed.GetEntry().GetSteps()
	return changed.GetEntry().GetActorId() == botID && len(steps) > 0 && !steps[len(steps)-1].GetEndsTurn()
}

func (w *worker) poll(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	for token := ""; ; {
		page, err := w.Seats.ListHouseTurns(ctx, &rulesv1.ListHouseTurnsRequest{PageSize: pollPageSize, PageToken: token})
		if err != nil {
			return fmt.Errorf("ask rules for the waiting matches: %w", err)
		}
		// The order is random so that several workers do not think about the same turns at the same time.
		for _, i := range rand.Perm(len(page.GetTurns())) {
			turn := page.GetTurns()[i]
			if turns := w.queues[turn.GetBotId()]; turns != nil {
				turns.add(turn.GetMatchId(), trace.SpanContext{})
			}
		}
		if token = page.GetNextPageToken(); token == "" {
			return nil
		}
	}
}

func (w *worker) measure() error {
	gauge, err := meter.Int64ObservableGauge("otys.bot.queue", metric.WithDescription("Turns that wait for a house bot or are being played."))
	if err != nil {
		return fmt.Errorf("make the queue's gauge: %w", err)
	}
	registration, err := meter.RegisterCallback(func(_ context.Context, observer metric.Observer) error {
		for _, house := range housebot.All() {
			observer.ObserveInt64(gauge, int64(w.queues[house.ID()].size()), metric.WithAttributes(attribute.String("bot", house.Name)))
		}
		return nil
	}, gauge)
	if err != nil {
		return fmt.Errorf("register the queue's gauge: %w", err)
	}
	context.AfterFunc(w.env.Context(), func() { _ = registration.Unregister() }) // At worst it reports empty queues.
	return nil
}
