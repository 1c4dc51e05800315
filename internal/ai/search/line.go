package search

import (
	"cmp"
	"slices"

	"github.com/otys-online/otys/pkg/otys"
)

// lineRounds is how many rounds a line goes on after the present one.
const lineRounds = 2

// Line is how a search expects the game to go on after some moves.
type Line struct {
	// Chance is the searcher's winning chance.
	Chance float32
	// Legs begins with the moves themselves. The others are the plans that the search looked into most, for every
	// seat, and beyond those the plans that look best at first sight.
	Legs []Leg
}

// Leg is some moves, and the position that they are made in. What the searcher cannot see is sampled, and may differ
// from one leg to the next.
type Leg struct {
	State otys.State
	Moves []otys.Move
}

// End is the position after the moves.
func (l *Leg) End() otys.State {
	s := l.State
	for _, move := range l.Moves {
		s.Apply(move)
	}
	return s
}

// BestLines returns up to count lines for the seat to move, whose view it is, the best first.
func (t *Tree) BestLines(view *otys.View, seed uint64, limit Limit, count int) []Line {
	t.plant(view, seed)
	plans := t.nodes[0].end
	// However small the effort, each line that is returned has been looked into.
	for i := range min(plans, int32(count)) {
		t.nodes[0].visits++
		t.visitEdge(0, i, 0)
	}
	t.grow(limit, never)

	edges := slices.Clone(t.edges[:plans])
	slices.SortStableFunc(edges, func(a, b edge) int { return cmp.Compare(b.visits, a.visits) })
	lines := make([]Line, min(len(edges), count))
	for i := range lines {
		e := &edges[i]
		lines[i] = Line{Chance: e.chances[view.Viewer-1], Legs: t.legs(Leg{t.nodes[0].state, slices.Clone(e.plan.Moves())}, e)}
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(b.Chance, a.Chance) })
	return lines
}

// LineAfter is ChanceAfter with the line that it searched.
func (t *Tree) LineAfter(view *otys.View, moves []otys.Move, seed uint64, limit Limit) Line {
	chance := t.ChanceAfter(view, moves, seed, limit)
	return Line{Chance: chance, Legs: t.legs(Leg{view.Sample(seed), moves}, &t.edges[0])}
}

// legs follows the game from a first leg, which ends with the plan of e.
func (t *Tree) legs(first Leg, e *edge) []Leg {
	legs := []Leg{first}
	for {
		var next Leg
		var n *node
		if e != nil && e.outcomes > 0 {
			n = t.mostVisited(e)
			next.State = n.state
		} else {
			next.State = legs[len(legs)-1].End()
		}
		if next.State.Over() || next.State.Round > first.State.Round+lineRounds {
			return legs
		}
		if e = nil; n != nil {
			e = t.favourite(n)
			next.Moves = slices.Clone(e.plan.Moves())
		} else {
			next.Moves = slices.Clone(t.planner.Plans(&next.State, t.breadthAt(&next.State))[0].Moves())
		}
		legs = append(legs, next)
	}
}

func (t *Tree) mostVisited(e *edge) *node {
	most := &t.nodes[e.outcome]
	for at := e.outcome; at != 0; at = t.nodes[at].sibling {
		if t.nodes[at].visits > most.visits {
			most = &t.nodes[at]
		}
	}
	return most
}

// favourite is the most visited plan of a position that is not over, and among equals the one that looked best.
func (t *Tree) favourite(n *node) *edge {
	most := &t.edges[n.first]
	for i := n.first; i < n.end; i++ {
		if t.edges[i].visits > most.visits {
			most = &t.edges[i]
		}
	}
	return most
}
