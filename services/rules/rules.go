// Package rules hosts matches: their moves, views, clocks and records. It also serves editions and replays.
package rules

import (
	"context"
	"fmt"

	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/rules/internal/api"
	"github.com/otys-online/otys/services/rules/internal/editions"
	"github.com/otys-online/otys/services/rules/internal/hub"
	"github.com/otys-online/otys/services/rules/internal/repository"
	"github.com/otys-online/otys/services/rules/internal/roster"
	"github.com/otys-online/otys/services/rules/internal/store"
	"github.com/otys-online/otys/services/rules/internal/uptime"
)

// DefaultHolidayDays covers a summer holiday and some long weekends. MaxHolidayDays is the whole year.
const (
	DefaultHolidayDays = 30
	MaxHolidayDays     = 365
)

// Config is what an operator chooses.
type Config struct {
	// EditionsDir is the folder whose editions are offered beside the built-in one; it may be empty or missing.
	EditionsDir string
	// HolidayDays is the days of a year for which a person may stop their slow clocks. All replicas must have the same.
	HolidayDays int
	// SharedSQLite is for tests that run several replicas on one SQLite file, which cannot tell them what has changed.
	SharedSQLite bool
}

// Start opens the service's store, registers its RPCs and starts its background work.
func Start(ctx context.Context, env *platform.Env, config Config) error {
	db, events, err := env.OpenStore(ctx, store.Migrations)
	if err != nil {
		return fmt.Errorf("open the store: %w", err)
	}
	funnel := env.Bus.NewFunnel()
	parts := api.Parts{Env: env, Store: store.New(db, events), Hub: hub.New(funnel.Want), HolidayDays: config.HolidayDays}
	parts.Roster = roster.New(parts.Store, env.Now, parts.Hub.Rescan)
	if parts.Editions, err = editions.New(parts.Store, config.EditionsDir, env.Log); err != nil {
		return fmt.Errorf("open the editions: %w", err)
	}
	if parts.Matches, err = repository.New(parts.Store, parts.Editions, env.Clock, parts.Hub.Announce); err != nil {
		return fmt.Errorf("make the cache of matches: %w", err)
	}
	gauge, err := parts.Matches.Measure()
	if err != nil {
		return fmt.Errorf("measure the cache of matches: %w", err)
	}
	context.AfterFunc(env.Context(), func() { _ = gauge.Unregister() })

	env.Go(parts.Store.Commit)
	env.Every("tell matches of holidays", repository.StopPause, func(ctx context.Context) error { return parts.Matches.SettleHolidays(ctx, "") })
	env.Every("fire deadlines", repository.DeadlinePause, whileReachable(env, parts.Matches.FireDeadlines))
	env.Every("end stalled matches", uptime.GracePause, whileReachable(env, parts.Matches.EndStalls))
	env.Every("end pauses and holidays", repository.StopPause, whileReachable(env, parts.Matches.EndStops))
	env.Every("renew the bot workers", roster.RenewPause, parts.Roster.Renew)
	api.Register(parts)
	parts.Hub.Relay(env, funnel, parts.Matches, parts.Store, config.SharedSQLite)
	return nil
}

// whileReachable skips a task while no player could move. The heartbeats then stop, so that time is an outage.
func whileReachable(env *platform.Env, task func(context.Context) error) func(context.Context) error {
	return func(ctx context.Context) error {
		if !env.PlayersCanReach() {
			return nil
		}
		return task(ctx)
	}
}
