// Package rules hosts matches: their moves, views, clocks and records. It also serves editions and replays.
package rules

import (
	"context"

	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/rules/internal/api"
	"github.com/otys-online/otys/services/rules/internal/editions"
	"github.com/otys-online/otys/services/rules/internal/host"
	"github.com/otys-online/otys/services/rules/internal/live"
	"github.com/otys-online/otys/services/rules/internal/roster"
	"github.com/otys-online/otys/services/rules/internal/store"
)

// Config is what an operator chooses.
type Config struct {
	// EditionsDir is the folder whose editions are offered beside the built-in one; it may be empty or missing.
	EditionsDir string
}

// Start opens the service's store, registers its RPCs and starts its background work.
func Start(ctx context.Context, env *platform.Env, config Config) error {
	db, events, err := env.OpenStore(ctx, store.Migrations)
	if err != nil {
		return err
	}
	parts := api.Parts{Env: env, Store: store.New(db, events), Hub: live.NewHub(env.Bus)}
	parts.Roster = roster.New(parts.Store)
	if parts.Editions, err = editions.New(parts.Store, config.EditionsDir, env.Log); err != nil {
		return err
	}
	parts.Editions.Offered() // A faulty file is reported at once.
	if parts.Host, err = host.New(parts.Store, parts.Editions, env.Now, parts.Hub.Announce); err != nil {
		return err
	}
	gauge, err := parts.Host.Measure()
	if err != nil {
		return err
	}
	context.AfterFunc(env.Context(), func() { _ = gauge.Unregister() })

	env.Go(parts.Store.Commit)
	env.Every("fire deadlines", host.DeadlinePause, whileReachable(env, parts.Host.FireDeadlines))
	env.Every("end stalled matches", host.StallPause, whileReachable(env, parts.Host.EndStalls()))
	env.Every("renew the bot workers", roster.RenewPause, parts.Roster.Renew)
	api.Register(parts)
	parts.Hub.Relay(env, parts.Host, parts.Store)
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
