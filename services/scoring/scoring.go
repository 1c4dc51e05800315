// Package scoring is the service that rates finished matches, and serves leaderboards, seasons, profiles and the feed of results.
package scoring

import (
	"context"
	"reflect"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/results"
	"github.com/otys-online/otys/services/scoring/internal/api"
	"github.com/otys-online/otys/services/scoring/internal/api/directory"
	"github.com/otys-online/otys/services/scoring/internal/api/ledger"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

const (
	// upkeepPause is the pause between looks for work that nobody waits for.
	upkeepPause = 5 * time.Second
	// triesPause is longer, since a day closes only once.
	triesPause = time.Minute
)

// Start opens the service's store, offers its calls and starts its background work.
func Start(ctx context.Context, env *platform.Env, config Config) error {
	if reflect.ValueOf(config).IsZero() {
		config = DefaultConfig()
	}
	policy, err := config.policy()
	if err != nil {
		return err
	}
	db, events, err := env.OpenStore(ctx, store.Migrations)
	if err != nil {
		return err
	}
	book := &ledger.Ledger{DB: db, Events: events, Now: env.Now, Policy: policy, InactiveAfter: config.InactiveAfter}
	if err := book.AdoptCriteria(ctx); err != nil {
		return err
	}
	accounts := directory.New(lobbyv1.NewInternalAccountServiceClient(env.Dial(identity.Lobby)))
	api.Register(env, book, accounts)
	results.Follow(env, book)
	env.Every("rebuild the ratings", upkeepPause, book.Housekeeping())
	env.Every("take inactive players off the boards", upkeepPause, book.RetireIdle)
	env.Every("add closed days' tries to the feed", triesPause, book.FeedDailyTries)
	return nil
}
