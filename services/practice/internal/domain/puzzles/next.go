package puzzles

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// ease aims below the solver's rating, so that they solve about two in three.
	ease = 120
	// nearest is how many puzzles chance picks from.
	nearest = 12
)

// Candidate is a puzzle that could come next.
type Candidate struct {
	ID     string
	Points float64
	Tried  bool
}

// Next picks one of the untried puzzles that are nearest to a solver's level, or when all have been tried, any.
// It picks the one that was just seen only if it is the only candidate.
func Next(candidates []Candidate, solver Rating, seenID string, random *rand.Rand) string {
	others := slices.DeleteFunc(slices.Clone(candidates), func(c Candidate) bool { return c.ID == seenID })
	if len(others) == 0 {
		return seenID
	}
	if untried := slices.DeleteFunc(slices.Clone(others), func(c Candidate) bool { return c.Tried }); len(untried) > 0 {
		distance := func(c Candidate) float64 { return math.Abs(c.Points - (solver.Points - ease)) }
		slices.SortFunc(untried, func(a, b Candidate) int { return cmp.Compare(distance(a), distance(b)) })
		others = untried[:min(len(untried), nearest)]
	}
	return others[random.IntN(len(others))].ID
}
