package search

import (
	"cmp"
	"slices"

	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

// earlyShare of each earlier turn's score counts for a line, since rivals often spoil what is left for later.
const earlyShare = 0.5

var beamBreadth = turn.Breadth{Plans: turn.MaxPlans, Propels: 2, StayWithin: 1, EndsPerKey: 32, Ends: 1000}

// Beam searches the player's own next turns in one sampled world, while the other seats do nothing.
// It is the sparring partner that the tree is measured against.
type Beam struct {
	// turns is how far it looks, and width how many lines it keeps after each turn.
	turns, width int

	judge       steadyJudge
	planner     *turn.Planner
	lines, next []line
	legal       []otys.Move
}

// line is a sequence of turns: how it begins, and where it has led.
type line struct {
	first turn.Plan
	state otys.State
	// score includes past, which is the share of the earlier turns' scores.
	score, past float32
}

// steadyJudge scores every turn of a search as if it were the first, so that all scores can be compared.
type steadyJudge struct {
	turn.Judge
	begun bool
}

func (j *steadyJudge) Begin(start *otys.State, seat otys.Seat, known turn.Known) {
	if !j.begun {
		j.Judge.Begin(start, seat, known)
	}
	j.begun = true
}

// NewBeam returns a search that scores with a judge.
func NewBeam(judge turn.Judge, turns, width int) *Beam {
	b := &Beam{turns: turns, width: width, judge: steadyJudge{Judge: judge}}
	b.planner = turn.NewPlanner(&b.judge)
	return b
}

// Choose returns the best plan for the seat to move, whose view it is.
func (b *Beam) Choose(view *otys.View, seed uint64) turn.Plan {
	seat := view.SeatToMove()
	b.judge.begun = false
	b.lines = append(b.lines[:0], line{state: view.Sample(seed)})
	for depth := range b.turns {
		b.next = b.next[:0]
		for i := range b.lines {
			b.extend(&b.lines[i], depth)
		}
		slices.SortStableFunc(b.next, func(x, y line) int { return cmp.Compare(y.score, x.score) })
		b.next = slices.CompactFunc(b.next, func(x, y line) bool { return x.score == y.score })
		b.lines, b.next = b.next[:min(len(b.next), b.width)], b.lines
		if b.lines[0].state.Over() || b.lines[0].state.IsLastRound() {
			break
		}
		for i := range b.lines {
			b.finishRound(&b.lines[i].state, seat)
		}
	}
	return b.lines[0].first
}

func (b *Beam) extend(from *line, depth int) {
	if from.state.Over() {
		b.next = append(b.next, *from)
		return
	}
	for _, plan := range b.planner.Plans(&from.state, beamBreadth) {
		longer := line{first: from.first, state: from.state, score: from.past + plan.Score, past: from.past + float32(earlyShare*plan.Score)}
		if depth == 0 {
			longer.first = plan
		}
		plan.Apply(&longer.state)
		b.next = append(b.next, longer)
	}
}

// finishRound plays the rest of the seat's turn, and then passes for the others.
func (b *Beam) finishRound(s *otys.State, seat otys.Seat) {
	for round := s.Round; s.Turn.Seat == seat && s.Round == round && s.Turn.Step != otys.StepFollow; {
		b.planner.Plans(s, beamBreadth)[0].Apply(s)
	}
	for !s.Over() && (s.Turn.Seat != seat || s.Turn.Step == otys.StepFollow) {
		b.legal = s.AppendLegal(b.legal[:0])
		s.Apply(b.legal[0]) // An own key if there is one, skip, or surface.
	}
}
