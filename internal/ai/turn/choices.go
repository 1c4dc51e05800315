package turn

import (
	"slices"

	"github.com/otys-online/otys/pkg/otys"
)

// These functions choose which of a decision's legal moves are worth trying. Each returns the best score found.

const (
	allLevels        = 1<<(otys.Levels+1) - 2
	surfacePositions = otys.Divers - otys.Levels
)

func (p *Planner) tryKeys(depth int) float32 {
	f, best := &p.frames[depth], noScore
	// The own X key does what a neutral one does, and comes back.
	hasX := f.state.PlayableKeys(p.seat).Has(otys.XKey)
	for _, move := range f.legal {
		switch verb := move.Verb(); {
		case best != noScore && p.Judged >= p.turnLimit:
			return best
		case verb == otys.Propel:
			best = max(best, p.tryPropel(depth, move))
		case verb == otys.Fulfil, verb == otys.PlayNeutral && hasX:
		case f.levels>>move.Level()&1 != 0 && p.openings.Has(OpeningOf(f.state.Board(p.seat), move)):
			p.keyLimit = min(p.Judged+p.breadth.EndsPerKey, p.turnLimit)
			best = max(best, p.try(depth, move))
		}
	}
	return best
}

// tryPropel tries only the propels that change the active diver. Any other can wait for the turn that needs it.
func (p *Planner) tryPropel(depth int, move otys.Move) float32 {
	f, next := &p.frames[depth], &p.frames[depth+1]
	if f.propels == p.breadth.Propels || f.propels > 0 && !p.goesOn(depth, move) {
		return noScore
	}
	if p.breadth.Openings > 0 && !p.leadsToOpening(f, move) {
		return noScore
	}
	to := move.Position()
	next.levels, next.propels = levelsAt(to, to), f.propels+1
	if p.breadth.Shoves && f.propels == 0 {
		from := f.state.Board(p.seat).Column.Find(move.Diver())
		next.levels = levelsAt(min(from, to), max(from, to))
	}
	return p.try(depth, move)
}

// leadsToOpening reports whether a propel brings a diver to a level where it may be tried, or on its way there.
func (p *Planner) leadsToOpening(f *frame, move otys.Move) bool {
	board := f.state.Board(p.seat)
	top, bottom := move.Position(), move.Position()
	switch reach := f.state.Edition.Mechanic[board.Mechanic]; move.Position() - board.Column.Find(move.Diver()) {
	case reach:
		bottom = otys.Divers
	case -reach:
		top = 1
	}
	return p.openings.levels(move.Diver())&levelsAt(top, bottom) != 0
}

// levelsAt has bit n set for each level n from one position of the column down to another.
func levelsAt(top, bottom int) uint8 {
	positions := 2<<bottom - 1<<top
	return uint8(positions>>surfacePositions) & allLevels
}

// goesOn reports whether a propel takes further a diver that the last one moved by the Mechanic's whole range.
func (p *Planner) goesOn(depth int, move otys.Move) bool {
	f, before := &p.frames[depth], &p.frames[depth-1].state
	if move.Diver() != f.move.Diver() {
		return false
	}
	board := before.Board(p.seat)
	last, next := f.move.Position()-board.Column.Find(move.Diver()), move.Position()-f.move.Position()
	return last*next > 0 && max(last, -last) == before.Edition.Mechanic[board.Mechanic]
}

func (p *Planner) tryEffect(depth int) float32 {
	f, best := &p.frames[depth], noScore
	var skip otys.Move
	mayDecline := true
	for _, move := range f.legal {
		switch verb := move.Verb(); {
		case verb == otys.Skip:
			skip = move
		case verb == otys.Fulfil, best != noScore && p.Judged >= p.keyLimit, p.needsUnknownToken(f, move):
		case best != noScore && verb == f.move.Verb() && move < f.move: // The other order does the same.
		default:
			best = max(best, p.try(depth, move))
			mayDecline = mayDecline && p.mayBeUnwelcome(depth, verb)
		}
	}
	if p.wastesPropel(depth) {
		return best
	}
	if best == noScore || mayDecline && p.Judged < p.keyLimit {
		best = max(best, p.try(depth, skip))
	}
	return best
}

// wastesPropel reports whether skipping would leave idle a diver that was propelled here to work.
func (p *Planner) wastesPropel(depth int) bool {
	f := &p.frames[depth]
	if f.propels == 0 || p.breadth.Shoves || f.state.Turn.DiverRunsLeft > 0 {
		return false
	}
	before := &p.frames[depth-1].state.Turn
	return before.Step == otys.StepKey || before.DiverRunsLeft > 0 && f.move.Verb() == otys.Skip
}

// mayBeUnwelcome reports whether skipping could be better than the move that has just been tried.
func (p *Planner) mayBeUnwelcome(depth int, verb otys.Verb) bool {
	f := &p.frames[depth]
	before, after := f.state.Board(p.seat), p.frames[depth+1].state.Board(p.seat)
	if after.Credits < before.Credits || after.Batteries < before.Batteries {
		return true
	}
	// A resource can block a level, but nobody propels an expert there to do nothing.
	return verb == otys.Sell || verb == otys.Haul || verb == otys.Take && f.propels == 0
}

func (p *Planner) needsUnknownToken(f *frame, move otys.Move) bool {
	if verb := move.Verb(); verb != otys.Explore && verb != otys.Claim {
		return false
	}
	level, space := f.state.Turn.Level-1, move.Space()-1
	return f.state.Colony.Rewards[level][space] != p.known.Tokens[level][space]
}

func (p *Planner) tryKeeps(depth int) float32 {
	choices, best := p.frames[depth].legal, noScore
	if depth > 0 { // Unknown cards are all alike.
		choices = choices[:1]
	}
	for _, move := range choices {
		p.keyLimit = min(p.Judged+p.breadth.Ends/len(choices), p.turnLimit)
		best = max(best, p.try(depth, move))
	}
	return best
}

func (p *Planner) tryEndings(depth int) float32 {
	best := noScore
	for _, move := range p.frames[depth].legal {
		if verb := move.Verb(); verb == otys.Surface || verb == otys.Stay && best >= p.bestScore-p.breadth.StayWithin {
			best = max(best, p.try(depth, move))
		}
	}
	return best
}

// tryContracts tries each way to fulfil a contract when it first becomes possible, and once more after
// exploring, since the new token pays for it too.
func (p *Planner) tryContracts(depth int) float32 {
	f, best := &p.frames[depth], noScore
	for _, move := range f.legal {
		switch {
		case move.Verb() != otys.Fulfil, !p.known.Cards.Has(move.Card()):
		case best != noScore && p.Judged >= p.turnLimit:
			return best
		case depth == 0 || p.isFresh(depth, move):
			best = max(best, p.try(depth, move))
		}
	}
	return best
}

func (p *Planner) isFresh(depth int, move otys.Move) bool {
	f := &p.frames[depth]
	switch f.move.Verb() {
	case otys.Fulfil:
		return move > f.move // Several contracts are tried in one order.
	case otys.Explore:
		return move.Level() == f.state.Turn.Level
	default:
		return !slices.Contains(p.frames[depth-1].legal, move)
	}
}
