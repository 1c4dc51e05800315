package store

import (
	"context"
	"strconv"

	eventsv1 "github.com/otys-online/otys/pkg/api/events/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

func startedEvent(ctx context.Context, m *match.Match) (bus.Event, error) {
	awaited := m.Wait().AccountID
	return bus.NewEvent(ctx, bus.MatchStarted(m.ID(), awaited), m.ID()+"/0",
		&eventsv1.MatchStarted{Info: m.Info, AwaitedId: awaited, WaitKind: match.KindOfWait(m.Info, awaited)})
}

func changedEvent(ctx context.Context, m *match.Match) (bus.Event, error) {
	awaited := m.Wait().AccountID
	return bus.NewEvent(ctx, bus.MatchChanged(m.ID(), awaited), m.ID()+"/"+strconv.Itoa(int(m.Version())),
		&eventsv1.MatchChanged{MatchId: m.ID(), Entry: m.LastForEvents(), AwaitedId: awaited, WaitKind: match.KindOfWait(m.Info, awaited)})
}

func finishedEvent(ctx context.Context, result *rulesv1.MatchResult) (bus.Event, error) {
	id := result.GetInfo().GetMatchId()
	return bus.NewEvent(ctx, bus.MatchFinished(id), id+"/finished", &eventsv1.MatchFinished{Result: result})
}
