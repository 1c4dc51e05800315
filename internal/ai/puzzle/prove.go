package puzzle

import (
	"slices"

	"github.com/otys-online/otys/pkg/otys"
)

const (
	// proofBudget is the most moves that one proof makes. A position that needs more is passed over.
	proofBudget = 300_000
	// withinReach is the most prestige that a seat may lack for its turn to be searched for a win.
	withinReach = 7
	// leastGoal is the least prestige that is worth two turns of thought.
	leastGoal = 3
	// At most one in rarity of the first turns may lead to the answer, so that guessing does not pay.
	rarity = 5
)

// firstTurn is a position that the solver's first turn can end in, and a shortest way there.
type firstTurn struct {
	end  Scene
	line []otys.Move
	// plain is set if a numbered key gets there with no propeller.
	plain bool
	// solves is set if it is, or begins, an answer, whose other moves are then in rest.
	solves bool
	rest   []otys.Move
}

// proof searches one position for one kind of puzzle.
type proof struct {
	start  Scene
	solver otys.Seat
	budget budget
	walker *walker
	turns  []firstTurn
	goal   int
}

// prove returns nil unless the position, which is at the start of a turn, is a puzzle of the kind.
func prove(s *otys.State, kind Kind) *proof {
	p := &proof{start: sceneOf(s), solver: s.Turn.Seat, budget: proofBudget}
	p.walker = newWalker(&p.budget)
	var answered bool
	switch kind {
	case Win:
		answered = p.markWins()
	case TwoTurns:
		answered = p.markRichest()
	case Stop:
		answered = p.markStops()
	}
	if answers := p.answers(); !answered || p.budget.spent() || answers == 0 || answers*rarity > len(p.turns) {
		return nil
	}
	if slices.ContainsFunc(p.greedyTurns(kind), func(t *firstTurn) bool { return t.solves }) {
		return nil
	}
	return p
}

func (p *proof) listTurns() {
	index := map[otys.Position]int{}
	p.walker.find(&p.start, func(end *Scene, line []otys.Move) bool {
		i, known := index[end.State.Position]
		if !known {
			const listingCost = 10 // It keeps the list, and so the memory, small.
			p.budget -= listingCost
			i, index[end.State.Position] = len(p.turns), len(p.turns)
			p.turns = append(p.turns, firstTurn{end: *end})
		}
		turn := &p.turns[i]
		if !known || len(line) < len(turn.line) {
			turn.line = slices.Clone(line)
		}
		turn.plain = turn.plain || count(line, otys.Propel, otys.PlayX, otys.PlayNeutral) == 0
		return false
	})
}

func count(line []otys.Move, verbs ...otys.Verb) (n int) {
	for _, move := range line {
		if slices.Contains(verbs, move.Verb()) {
			n++
		}
	}
	return n
}

func (p *proof) answers() (n int) {
	for i := range p.turns {
		if p.turns[i].solves {
			n++
		}
	}
	return n
}

// greedyTurns are the plain turns that gain the most. Of two turns, so is any first one that gains the most.
func (p *proof) greedyTurns(kind Kind) (greedy []*firstTurn) {
	mostPlain, most := 0, 0
	for i := range p.turns {
		turn := &p.turns[i]
		if most = max(most, p.gain(&turn.end)); turn.plain {
			mostPlain = max(mostPlain, p.gain(&turn.end))
		}
	}
	for i := range p.turns {
		turn := &p.turns[i]
		if gain := p.gain(&turn.end); turn.plain && gain == mostPlain || kind == TwoTurns && gain == most {
			greedy = append(greedy, turn)
		}
	}
	return greedy
}

func (p *proof) gain(end *Scene) int { return end.prestige(p.solver) - p.start.prestige(p.solver) }

func (p *proof) nearTarget(seat otys.Seat) bool {
	return p.start.prestige(seat)+withinReach >= p.start.State.Edition.TargetPrestige
}

func (p *proof) markWins() bool {
	if p.solver != otys.Seat(p.start.State.Players) || !p.nearTarget(p.solver) || p.walker.winningTurn(&p.start) == nil {
		return false
	}
	p.listTurns()
	for i := range p.turns {
		p.turns[i].solves = p.turns[i].end.wonBy(p.solver)
	}
	return true
}

func (p *proof) markRichest() bool {
	state, before := &p.start.State, p.start.prestige(p.solver)
	if state.IsLastRound() || int(state.Round)+1 >= state.Edition.LastRound {
		return false
	}
	// Something must tempt in the first turn. The second is about as large, which rules out most positions cheaply.
	if most, _ := p.walker.richestTurn(&p.start); most == before {
		return false
	}
	if size := int(proofBudget - p.budget); size*size > 8*proofBudget {
		return false
	}
	p.listTurns()
	totals := make([]int, len(p.turns))
	for i := range p.turns {
		second := p.turns[i].end
		second.giveTurn(p.solver)
		totals[i], p.turns[i].rest = p.walker.richestTurn(&second)
	}
	most := slices.Max(totals)
	for i, total := range totals {
		p.turns[i].solves = total == most
	}
	p.goal = most - before
	return p.goal >= leastGoal && most < state.Edition.TargetPrestige
}

// markStops wants each turn either to lose to what is in sight, or to be safe against all that is hidden. So no
// verdict rests on luck, and an attempt can be judged by what is in sight.
func (p *proof) markStops() bool {
	rival := otys.Seat(p.start.State.Players)
	if p.solver != rival-1 || p.start.State.IsLastRound() || !p.nearTarget(rival) {
		return false
	}
	passed := p.start
	passed.giveTurn(rival)
	threat := p.walker.winningTurn(&passed)
	if threat == nil {
		return false
	}
	p.listTurns()
	threats := [][]otys.Move{threat}
	for i := range p.turns {
		turn := &p.turns[i]
		if slices.ContainsFunc(threats, turn.end.losesTo) {
			continue
		}
		if other := p.walker.winningTurn(&turn.end); other != nil {
			threats = append(threats, other)
			continue
		}
		if p.budget.spent() || luckOf(&p.start, &turn.end).canWin(&p.budget) {
			return false
		}
		turn.solves = true
	}
	return true
}

// losesTo reports whether the seat to move can play a turn, and wins with it.
func (s *Scene) losesTo(turn []otys.Move) bool {
	next := *s
	var room [96]otys.Move
	for _, move := range turn {
		if !slices.Contains(next.State.AppendLegal(room[:0]), move) || !next.Allows(move) {
			return false
		}
		next.Apply(move)
	}
	return next.wonBy(s.State.Turn.Seat)
}

// solution is the answer with the fewest moves, and among those with the fewest that are no skip.
func (p *proof) solution() (best []otys.Move) {
	for i := range p.turns {
		if turn := &p.turns[i]; turn.solves {
			line := slices.Concat(turn.line, turn.rest)
			if best == nil || len(line) < len(best) || len(line) == len(best) && count(line, otys.Skip) > count(best, otys.Skip) {
				best = line
			}
		}
	}
	return best
}
