package puzzles_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/otys-online/otys/services/practice/internal/domain/puzzles"
)

func TestARatingFindsItsSolverAndThePuzzlesFollow(t *testing.T) {
	for _, strength := range []float64{900, 1700} {
		random := rand.New(rand.NewPCG(1, 1))
		var candidates []puzzles.Candidate
		for _, p := range puzzles.Shipped() {
			candidates = append(candidates, puzzles.Candidate{ID: p.ID, Points: float64(p.Rating)})
		}
		solver := puzzles.Newcomer()
		for range 60 {
			id := puzzles.Next(candidates, solver, "", random)
			for i := range candidates {
				if c := &candidates[i]; c.ID == id {
					if c.Tried {
						t.Fatalf("%s came twice", id)
					}
					solved := random.Float64() < 1/(1+math.Pow(10, (c.Points-strength)/400))
					solver, _ = puzzles.Rate(solver, puzzles.Guessed(int(c.Points)), solved)
					c.Tried = true
				}
			}
		}
		if math.Abs(solver.Points-strength) > 200 || solver.Provisional() {
			t.Errorf("a solver of %.0f is rated %+v", strength, solver)
		}
	}
}

func TestOnlyASettledSolverMovesAPuzzlesRating(t *testing.T) {
	guess := puzzles.Guessed(1500)
	if _, after := puzzles.Rate(puzzles.Newcomer(), guess, true); after != guess {
		t.Errorf("a newcomer moved it to %+v", after)
	}
	settled := puzzles.Rating{Points: 1500, Deviation: 80}
	_, easier := puzzles.Rate(settled, guess, true)
	_, harder := puzzles.Rate(settled, guess, false)
	if easier.Points >= guess.Points || harder.Points <= guess.Points {
		t.Errorf("solving gives %+v, and failing %+v", easier, harder)
	}
}
