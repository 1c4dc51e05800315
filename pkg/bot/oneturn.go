package bot

import (
	"context"
	"slices"

	"github.com/otys-online/otys/internal/ai/handmade"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

// oneTurn searches its own turn with the hand-made evaluation.
type oneTurn struct {
	planner *turn.Planner
	breadth turn.Breadth
	// blur is the most that it misjudges a plan by.
	blur float32
}

func newMedium() Bot {
	return &oneTurn{
		planner: turn.NewPlanner(&handmade.Judge{Weights: handmade.Tuned}),
		breadth: turn.Breadth{Plans: 1, Propels: 3, Shoves: true, StayWithin: 10, EndsPerKey: 200, Ends: 4000},
	}
}

// newEasy plays like a beginner: it spends at most one battery on propellers, overlooks what pays only later,
// and often misses the best of several decent turns.
func newEasy() Bot {
	weights := handmade.Tuned
	weights.TokenPrestige, weights.Expert, weights.NearExpert, weights.XKey, weights.Rivalled = 0, 0, 0, 0, 1
	return &oneTurn{
		planner: turn.NewPlanner(&handmade.Judge{Weights: weights}),
		breadth: turn.Breadth{Plans: 6, Propels: 1, EndsPerKey: 50, Ends: 1000},
		blur:    0.25,
	}
}

func (b *oneTurn) Play(_ context.Context, view *otys.View, seed uint64) ([]otys.Move, error) {
	if err := checkToMove(view); err != nil {
		return nil, err
	}
	s, rng := view.Sample(seed), newRand(seed)
	plans := b.planner.Plans(&s, b.breadth)
	var chosen *turn.Plan
	for i := range plans {
		plans[i].Score += float32(b.blur * rng.Float32())
		if chosen == nil || plans[i].Score > chosen.Score {
			chosen = &plans[i]
		}
	}
	return slices.Clone(chosen.Moves()), nil
}
