package review

import (
	"github.com/otys-online/otys/internal/ai/reason"
	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/ai/turn"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// suggestionCount is how many turns are suggested for a position.
const suggestionCount = 3

// Chances returns the winning chances by seat, with every hand open.
func Chances(s *otys.State, limit search.Limit) []float32 {
	if s.Over() {
		shares := make([]float32, s.Players)
		for i := range shares {
			shares[i] = turn.WinShare(&s.Position, otys.Seat(i+1))
		}
		return shares
	}
	tree, view := search.Borrow(), s.FinalView(s.SeatToMove())
	defer tree.Return()
	chances := tree.Chances(&view, firstSeed, limit)
	return chances[:s.Players]
}

// Suggestion is a way to go on, judged by what the mover can see.
type Suggestion struct {
	Moves   []otys.Move
	Chance  float32
	Reasons []*botsv1.Reason
}

// Suggest returns the best few turns of the seat to move, the best first, or none if the game is over.
func Suggest(s *otys.State, limit search.Limit) (best []Suggestion) {
	if s.Over() {
		return nil
	}
	tree, view := search.Borrow(), s.View(s.SeatToMove())
	defer tree.Return()
	for _, line := range tree.BestLines(&view, firstSeed, limit, suggestionCount) {
		best = append(best, Suggestion{Moves: line.Legs[0].Moves, Chance: line.Chance, Reasons: reason.For(line)})
	}
	return best
}
