// Package bots is the service that plays the house bots, and gives hints, reviews and analysis. It stores nothing.
package bots

import (
	"cmp"
	"context"
	"fmt"
	"runtime"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/services/bots/internal/advice"
	"github.com/otys-online/otys/services/bots/internal/thinking"
	"github.com/otys-online/otys/services/bots/internal/views"
	"github.com/otys-online/otys/services/bots/internal/worker"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
)

const maxThinkers = 1024

// Config is the service's settings. The zero value suits a process that it shares with the other services.
type Config struct {
	// Thinkers is how many cores the bots that search and all advice may use together. 0 means half of them.
	Thinkers int
	// Effort is how many positions hard and master judge for a turn, within their 250 ms. All advice follows it.
	// 0 means the effort that its rating was measured with.
	Effort int
}

// Start offers the service's calls and starts its worker.
func Start(_ context.Context, env *platform.Env, config Config) error {
	if config.Thinkers < 0 || config.Thinkers > maxThinkers {
		return fmt.Errorf("the bots' thinkers are %d, but must be 0 to %d", config.Thinkers, maxThinkers)
	}
	if config.Effort < 0 {
		return fmt.Errorf("the bots' effort is %d, but must not be negative", config.Effort)
	}
	cores := thinking.NewCores(cmp.Or(config.Thinkers, max(runtime.GOMAXPROCS(0)/2, 1)))
	budget := bot.Budget{Effort: cmp.Or(config.Effort, bot.DefaultEffort), Time: bot.TurnTime}
	rules := env.Dial(identity.Rules)
	seats, reader := rulesv1.NewInternalSeatServiceClient(rules), views.NewReader(rulesv1.NewEditionServiceClient(rules))

	advice.Register(env.Public, env.Internal, advice.Parts{
		Seats: seats, Matches: rulesv1.NewMatchServiceClient(rules), Views: reader, Cores: cores, Budget: budget,
	})
	advice.RegisterBalance(env.Public, rulesv1.NewEditionServiceClient(rules), cores, budget)
	return worker.Start(env, worker.Parts{Seats: seats, Views: reader, Cores: cores, Budget: budget})
}
