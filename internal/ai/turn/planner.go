package turn

import (
	"math"
	"slices"

	"github.com/otys-online/otys/pkg/otys"
)

const (
	// MaxPlans is the most plans that a planner keeps.
	MaxPlans = 16
	// maxDepth bounds the moves that are looked ahead. Only an edition with long chains of effects reaches it.
	maxDepth = 48
)

var noScore = float32(math.Inf(-1))

// Breadth says how many of a turn's possibilities are tried.
type Breadth struct {
	// Plans is how many of the best plans to keep, up to MaxPlans.
	Plans int
	// Propels is the most batteries spent on bringing one diver to the active level.
	Propels int
	// Shoves also tries the propels that change the active diver by moving another one, and those
	// that only spare a diver from surfacing.
	Shoves bool
	// StayWithin tries to stay only where surfacing scores at most this far below the best plan.
	StayWithin float32
	// EndsPerKey and Ends bound the positions judged after one key, and in all. Past a bound,
	// each decision that is still open is followed along one line.
	EndsPerKey, Ends int
	// Openings is how many openings to try, of those that a [Scout] finds likeliest. With 0, all are tried.
	// It does not go with Shoves.
	Openings int
}

// Planner finds the best plans by a depth-first search. It allocates only until its buffers have grown.
type Planner struct {
	// Judged counts the positions scored so far. It is the unit of a bot's effort.
	Judged int

	judge   Judge
	breadth Breadth
	seat    otys.Seat
	known   Known
	// openings is those that may be tried.
	openings Openings
	frames   [maxDepth + 2]frame
	// planned is the depth at which the current line's plan ended, or 0 while it has not.
	planned             int
	turnLimit, keyLimit int

	plans     []Plan
	bestScore float32
	bestEnd   otys.State
}

// frame is one position on the current line.
type frame struct {
	state otys.State
	// move led here.
	move  otys.Move
	legal []otys.Move
	// levels has bit n set if the key may be played on level n. After a propel, those are the levels that it served.
	levels  uint8
	propels int
}

// NewPlanner returns a planner that scores with a judge.
func NewPlanner(judge Judge) *Planner {
	return &Planner{judge: judge, plans: make([]Plan, 0, MaxPlans+1)}
}

// Plans returns the best plans of the seat to move, the best first. They last until the next call.
// The game must not be over.
func (p *Planner) Plans(s *otys.State, breadth Breadth) []Plan {
	p.breadth, p.seat, p.known = breadth, s.SeatToMove(), KnownIn(s)
	p.plans, p.bestScore = p.plans[:0], noScore
	p.turnLimit, p.keyLimit = p.Judged+breadth.Ends, p.Judged+breadth.Ends

	root := &p.frames[0]
	root.state, root.levels = *s, allLevels
	p.judge.Begin(&root.state, p.seat, p.known)
	p.openings = allOpenings
	if breadth.Openings > 0 && s.Turn.Step == otys.StepKey {
		p.openings = p.judge.(Scout).Likeliest(&root.state, breadth.Openings)
	}
	p.decide(0)
	return p.plans
}

// BestEnd is where the best plan's turn ends. What it shows beyond Known is one random outcome.
func (p *Planner) BestEnd() *otys.State { return &p.bestEnd }

// decide returns the best score that can be reached from a frame.
func (p *Planner) decide(depth int) float32 {
	f := &p.frames[depth]
	f.legal = f.state.AppendLegal(f.legal[:0])
	// Contracts come first, so that a bound never keeps a player from fulfilling one.
	best := p.tryContracts(depth)
	if best != noScore && p.Judged >= p.turnLimit {
		return best
	}
	switch f.state.Turn.Step {
	case otys.StepKey:
		return max(best, p.tryKeys(depth))
	case otys.StepEffect:
		return max(best, p.tryEffect(depth))
	case otys.StepKeep:
		return p.tryKeeps(depth)
	default:
		return max(best, p.tryEndings(depth))
	}
}

// try makes a move, and returns the best score that can be reached after it.
func (p *Planner) try(depth int, move otys.Move) float32 {
	from, to := &p.frames[depth], &p.frames[depth+1]
	to.state, to.move = from.state, move
	to.state.Apply(move)
	if move.Verb() != otys.Propel {
		to.levels, to.propels = from.levels, from.propels
	}

	endsPlan := p.planned == 0 && (from.state.MustBeLast(move) || depth+1 == maxPlanMoves)
	if endsPlan {
		p.planned = depth + 1
	}
	var score float32
	if move.EndsTurn() || depth == maxDepth {
		score = p.score(to)
	} else {
		score = p.decide(depth + 1)
	}
	if endsPlan {
		p.offer(score)
		p.planned = 0
	}
	return score
}

func (p *Planner) score(end *frame) float32 {
	s := &end.state
	for s.Turn.Step == otys.StepFollow { // Copied seats are expected to surface.
		end.legal = s.AppendLegal(end.legal[:0])
		s.Apply(end.legal[0])
	}
	p.Judged++
	var score float32
	if s.Over() {
		score = FinalScore(s, p.seat)
	} else {
		score = p.judge.Score(s)
	}
	if score > p.bestScore {
		p.bestScore, p.bestEnd = score, *s
	}
	return score
}

// offer keeps the current line's plan if it is among the best. One with the very score of another
// is taken for the same turn in a different order.
func (p *Planner) offer(score float32) {
	place := len(p.plans)
	for place > 0 && p.plans[place-1].Score < score {
		place--
	}
	if place >= p.breadth.Plans || score == noScore || place > 0 && p.plans[place-1].Score == score {
		return
	}
	plan := Plan{Score: score, length: uint8(p.planned)}
	for i := range p.planned {
		plan.moves[i] = p.frames[i+1].move
	}
	p.plans = slices.Insert(p.plans, place, plan)
	p.plans = p.plans[:min(len(p.plans), p.breadth.Plans)]
}
