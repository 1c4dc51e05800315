package bot

import (
	"context"
	"math/rand/v2"

	"github.com/otys-online/otys/pkg/otys"
)

// random picks each move with equal chances among the legal ones.
type random struct{ legal []otys.Move }

func (r *random) Play(_ context.Context, view *otys.View, seed uint64) ([]otys.Move, error) {
	if err := checkToMove(view); err != nil {
		return nil, err
	}
	s, rng := view.Sample(seed), newRand(seed)
	var moves []otys.Move
	for {
		r.legal = s.AppendLegal(r.legal[:0])
		move := r.legal[rng.IntN(len(r.legal))]
		if moves = append(moves, move); s.MustBeLast(move) {
			return moves, nil
		}
		s.Apply(move)
	}
}

// newRand returns numbers that have nothing to do with those that View.Sample draws from the same seed.
func newRand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, ^seed)) }
