// Package results lets a service apply every finished match exactly once, in the order of their numbers.
package results

import (
	"context"
	"fmt"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
)

// PageSize is the most results that a consumer gets at once.
const PageSize = 200

const (
	pollPause   = 2 * time.Second
	callTimeout = 5 * time.Second
)

// Consumer keeps a cursor over the results.
type Consumer interface {
	// Cursor returns the number of the last result applied, or 0.
	Cursor(ctx context.Context) (int64, error)
	// Apply takes the results that followed Cursor. Another replica may have been faster, so in one transaction it
	// must read the cursor again, pass over results up to it, apply the rest, and store the new cursor.
	Apply(ctx context.Context, results []*rulesv1.MatchResult) error
}

// Follow feeds a consumer until the service stops. NATS only says when to ask: the results come from rules, so a
// lost, repeated or forged event changes nothing.
func Follow(env *platform.Env, consumer Consumer) {
	rules := rulesv1.NewInternalMatchServiceClient(env.Dial(identity.Rules))
	env.OnEvents("apply results", pollPause, []string{bus.MatchFinished(bus.Any)}, func(ctx context.Context) error {
		for {
			next, err := fetch(ctx, rules, consumer)
			if err != nil || len(next) == 0 {
				return err
			}
			if err := consumer.Apply(ctx, next); err != nil || len(next) < PageSize {
				return err
			}
		}
	})
}

// CatchUp applies the newest results now, for a request that must not depend on Follow having come first.
func CatchUp(ctx context.Context, rules rulesv1.InternalMatchServiceClient, consumer Consumer) error {
	next, err := fetch(ctx, rules, consumer)
	if err != nil || len(next) == 0 {
		return err
	}
	return consumer.Apply(ctx, next)
}

func fetch(ctx context.Context, rules rulesv1.InternalMatchServiceClient, consumer Consumer) ([]*rulesv1.MatchResult, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	cursor, err := consumer.Cursor(ctx)
	if err != nil {
		return nil, fmt.Errorf("find where to resume: %w", err)
	}
	page, err := rules.ListResults(ctx, &rulesv1.ListResultsRequest{AfterNumber: cursor, PageSize: PageSize})
	if err != nil {
		return nil, fmt.Errorf("ask for the results after %d: %w", cursor, err)
	}
	return page.GetResults(), nil
}
