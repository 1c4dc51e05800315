package otys_test

import (
	"math/rand/v2"
	"testing"

	"github.com/otys-online/otys/pkg/otys"
)

func BenchmarkRandomMove(b *testing.B) {
	source := rand.NewPCG(1, 1)
	rng := rand.New(source)
	options := otys.Options{Players: 4, Sides: otys.AllSides(otys.RandomSide)}
	var s otys.State
	var moves []otys.Move
	for b.Loop() {
		if s.Edition == nil || s.Over() {
			s, _ = otys.NewRandomGame(otys.DefaultEdition(), options, rng)
		}
		moves = s.AppendLegal(moves[:0])
		s.Apply(moves[source.Uint64()>>32*uint64(len(moves))>>32])
	}
}

func BenchmarkSample(b *testing.B) {
	s, _ := otys.NewRandomGame(otys.DefaultEdition(), otys.Options{Players: 4}, rand.New(rand.NewPCG(1, 1)))
	view := s.View(1)
	for seed := uint64(0); b.Loop(); seed++ {
		s = view.Sample(seed)
	}
}
