package repository

import (
	"context"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/metric"

	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

var (
	meter              = otel.Meter("otys/rules")
	movesStored, _     = meter.Int64Counter("otys.moves", metric.WithDescription("Moves stored."))
	matchesStarted, _  = meter.Int64Counter("otys.matches.started", metric.WithDescription("Matches started."))
	matchesFinished, _ = meter.Int64Counter("otys.matches.finished", metric.WithDescription("Matches that ended in any way."))
)

func countEntry(ctx context.Context, m *match.Match) {
	movesStored.Add(ctx, int64(len(m.Last.Moves)))
	if m.Over() {
		matchesFinished.Add(ctx, 1)
	}
}

// Measure reports the size of the cache until the registration is undone.
func (r *Repository) Measure() (metric.Registration, error) {
	cached, err := meter.Int64ObservableGauge("otys.matches.cached", metric.WithDescription("Matches in this replica's memory."))
	if err != nil {
		return nil, err
	}
	return meter.RegisterCallback(func(_ context.Context, observer metric.Observer) error {
		observer.ObserveInt64(cached, int64(r.cache.Len()))
		return nil
	}, cached)
}
