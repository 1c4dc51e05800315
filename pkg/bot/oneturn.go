package bot

import (
	"context"
	"slices"

	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

// oneTurn searches its own turn, and no further.
type oneTurn struct {
	character
	planner *turn.Planner
}

func newOneTurn(c character) Bot { return &oneTurn{c, turn.NewPlanner(c.judge())} }

func (b *oneTurn) Play(_ context.Context, view *otys.View, seed uint64) ([]otys.Move, error) {
	if err := checkToMove(view); err != nil {
		return nil, err
	}
	s, rng := view.Sample(seed), newRand(seed)
	breadth := b.breadth
	if b.haste > 0 && rng.Float32() < b.haste {
		breadth.Propels = 0
	}
	plans := b.planner.Plans(&s, breadth)
	var chosen *turn.Plan
	for i := range plans {
		plans[i].Score += float32(b.blur * rng.Float32())
		if chosen == nil || plans[i].Score > chosen.Score {
			chosen = &plans[i]
		}
	}
	return slices.Clone(chosen.Moves()), nil
}
