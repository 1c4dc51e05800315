// Package practice is the service for playing alone: the daily deal, puzzles, playing on from a position, and stored reviews.
package practice

import (
	"context"
	"fmt"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/practice/internal/api"
	"github.com/otys-online/otys/services/practice/internal/api/accounts"
	"github.com/otys-online/otys/services/practice/internal/api/games"
	"github.com/otys-online/otys/services/practice/internal/api/puzzling"
	"github.com/otys-online/otys/services/practice/internal/api/reviews"
	"github.com/otys-online/otys/services/practice/internal/store"
)

// Config is what the operator chooses. All replicas must have the same.
type Config struct {
	// NoRateLimits turns off the limits on one account.
	NoRateLimits bool
}

// Start opens the service's store, registers its gRPC services and starts its background work.
func Start(ctx context.Context, env *platform.Env, config Config) error {
	db, events, err := env.OpenStore(ctx, store.Migrations)
	if err != nil {
		return fmt.Errorf("open the store: %w", err)
	}
	shared := api.Shared{
		Env: env, DB: db, Events: events, Hub: watch.NewHub(env), NoRateLimits: config.NoRateLimits,
		Matches: rulesv1.NewMatchServiceClient(env.Dial(identity.Rules)),
	}
	gameService := games.Start(shared)
	reviews.Start(shared)
	puzzleService := puzzling.Start(shared)

	accounts.Start(shared,
		accounts.Area{Name: "dailyTries", Export: gameService.ExportTries, Erase: store.EraseTries},
		accounts.Area{Name: "puzzles", Export: puzzleService.Export, Erase: store.ErasePuzzles},
	)
	return nil
}
