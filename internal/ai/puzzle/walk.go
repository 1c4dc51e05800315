package puzzle

import (
	"slices"

	"github.com/otys-online/otys/pkg/otys"
)

// budget is how many more moves a search may make. Once it is spent, no answer of that search means anything.
type budget int

func (b *budget) spent() bool { return *b < 0 }

// walker goes through every way to play one turn with what is in sight.
type walker struct {
	budget *budget
	// seen has the positions before the key, which many orders of propelling share.
	seen   map[otys.Position]bool
	frames []*frame
	line   []otys.Move
	wanted func(end *Scene, line []otys.Move) bool
}

type frame struct {
	legal []otys.Move
	next  Scene
}

func newWalker(b *budget) *walker { return &walker{budget: b, seen: map[otys.Position]bool{}} }

// find offers the end of each turn until one is wanted, and returns that turn, or nil.
func (w *walker) find(start *Scene, wanted func(end *Scene, line []otys.Move) bool) []otys.Move {
	clear(w.seen)
	w.line, w.wanted = w.line[:0], wanted
	if w.walk(start) {
		return slices.Clone(w.line)
	}
	return nil
}

func (w *walker) walk(s *Scene) bool {
	if s.State.Turn.Step == otys.StepKey {
		if w.seen[s.State.Position] {
			return false
		}
		w.seen[s.State.Position] = true
	}
	depth := len(w.line)
	if depth == len(w.frames) {
		w.frames = append(w.frames, &frame{})
	}
	f := w.frames[depth]
	f.legal = s.State.AppendLegal(f.legal[:0])
	for _, move := range f.legal {
		if w.budget.spent() || !s.Allows(move) {
			continue
		}
		*w.budget--
		f.next = *s
		f.next.Apply(move)
		w.line = append(w.line[:depth], move)
		if move.EndsTurn() && w.wanted(&f.next, w.line) || !move.EndsTurn() && w.walk(&f.next) {
			return true
		}
	}
	return false
}

// winningTurn returns a turn with which the seat to move wins the game, or nil.
func (w *walker) winningTurn(s *Scene) []otys.Move {
	seat := s.State.Turn.Seat
	return w.find(s, func(end *Scene, _ []otys.Move) bool { return end.wonBy(seat) })
}

// richestTurn returns the most prestige that the seat to move can end its turn with, and a shortest turn that does.
func (w *walker) richestTurn(s *Scene) (most int, turn []otys.Move) {
	seat := s.State.Turn.Seat
	w.find(s, func(end *Scene, line []otys.Move) bool {
		if prestige := end.prestige(seat); turn == nil || prestige > most || prestige == most && len(line) < len(turn) {
			most, turn = prestige, append(turn[:0], line...)
		}
		return false
	})
	return most, turn
}
