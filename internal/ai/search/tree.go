// Package search looks several turns ahead from a seat's view.
package search

import (
	"math"

	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

// maxNodes bounds a tree's memory. Near the end of a game, positions cost so little that effort alone would not.
const maxNodes = 12_000

// Limit ends a search.
type Limit struct {
	// Effort is the number of positions to judge.
	Effort int
	// Stop is asked now and then whether to end early. It may be nil.
	Stop func() bool
}

// EffortAt is the part of a turn's effort that a decision gets. Those that follow the key have few choices.
func EffortAt(step otys.Step, effort int) int {
	const laterShare = 6
	if step == otys.StepKey {
		return effort
	}
	return effort / laterShare
}

// Style is the settings of a tree search.
type Style struct {
	// Root, Own and Rival are the breadth at the root, at the searcher's later decisions, and at the other seats'.
	Root, Own, Rival turn.Breadth
	// RootCuriosity and Curiosity are the bonus, in log-odds, for a plan that has seldom been looked into.
	RootCuriosity, Curiosity float32
	// Softness is the loss in log-odds at which a plan counts e times less towards its position's value.
	Softness float32
	// Outcomes times the square root of a plan's visits is how many of its random outcomes are looked into.
	Outcomes float32
	// Anchor is how many outcomes the first estimate of a revealing plan counts for.
	Anchor float32
}

// DefaultStyle is the hard bot's.
var DefaultStyle = Style{
	Root:  turn.Breadth{Plans: 12, Propels: 3, Shoves: true, StayWithin: 1.5, EndsPerKey: 200, Ends: 8000},
	Own:   turn.Breadth{Plans: 5, Propels: 2, StayWithin: 0.3, EndsPerKey: 16, Ends: 600},
	Rival: turn.Breadth{Plans: 2, Propels: 2, StayWithin: 0.3, EndsPerKey: 16, Ends: 600},

	RootCuriosity: 0.5, Curiosity: 0.25, Softness: 0.2, Outcomes: 0.7, Anchor: 1,
}

// Tree is a best-first search whose steps are whole plans. Each seat picks by its own winning chance, and a plan
// that reveals something leads to several sampled outcomes. It is for one goroutine, and reuses its memory.
type Tree struct {
	Style Style

	evaluator *learned.Evaluator
	planner   *turn.Planner
	view      *otys.View
	seed      uint64
	// hiddenHands is set if the view leaves another seat's cards open to chance.
	hiddenHands bool
	nodes       []node
	edges       []edge
}

// node is a position, and a list of edges for its best plans. Nodes and edges refer to each other by index.
type node struct {
	state             otys.State
	first, end        int32
	sibling           int32 // the next outcome of the same plan, or 0
	visits            int32
	estimate, chances learned.Chances
	// drift is how far the search has moved the plans' scores on average. Untried plans are taken to drift alike.
	drift float32
}

type edge struct {
	plan turn.Plan
	// random is set if the plan has several outcomes, and anchored if its first score counts beside them.
	random, anchored bool
	outcome          int32 // the latest, or 0
	outcomes, visits int32
	chances          learned.Chances
	score            float32
}

// NewTree returns a search that judges with a model.
func NewTree(model *learned.Model) *Tree {
	evaluator := learned.NewEvaluator(model)
	return &Tree{Style: DefaultStyle, evaluator: evaluator, planner: turn.NewPlanner(evaluator)}
}

// Choose returns the best plan for the seat to move, whose view it is.
func (t *Tree) Choose(view *otys.View, seed uint64, limit Limit) turn.Plan {
	t.plant(view, seed)
	if root := &t.nodes[0]; root.end > 1 {
		t.grow(limit, t.decided)
	}
	best, _ := t.leaders()
	return best.plan
}

// Chances searches a view that is not over, and returns every seat's winning chance.
func (t *Tree) Chances(view *otys.View, seed uint64, limit Limit) learned.Chances {
	t.plant(view, seed)
	t.grow(limit, never)
	return t.nodes[0].chances
}

// ChanceAfter returns the viewer's winning chance if they make these moves. Only the last may reveal something.
func (t *Tree) ChanceAfter(view *otys.View, moves []otys.Move, seed uint64, limit Limit) float32 {
	state, last := view.Sample(seed), len(moves)-1
	for _, move := range moves[:last] {
		state.Apply(move)
	}
	before := state.View(view.Viewer)
	t.plant(&before, seed)
	t.nodes[0].end = 1
	t.edges[0] = edge{plan: turn.PlanOf(moves[last]), random: t.hiddenHands || state.Reveals(moves[last])}
	t.visit(0, 0)
	t.grow(limit, never)
	return t.edges[0].chances[view.Viewer-1]
}

func never(float32) bool { return false }

// Candidates counts the plans that the last search found worth a look.
func (t *Tree) Candidates() int { return int(t.nodes[0].end) }

// Judged counts the positions that the last search judged.
func (t *Tree) Judged() int { return t.planner.Judged }

func (t *Tree) plant(view *otys.View, seed uint64) {
	t.view, t.seed, t.hiddenHands = view, seed, false
	for i := range view.Players {
		t.hiddenHands = t.hiddenHands || view.Hands[i].Len() < int(view.Boards[i].HandCount)
	}
	t.nodes, t.edges, t.planner.Judged = t.nodes[:0], t.edges[:0], 0
	state := view.Sample(seed)
	t.addNode(&state, t.Style.Root)
}

// grow visits the tree until the limit, or until done, which is told the share of the effort that has been spent.
func (t *Tree) grow(limit Limit, done func(spent float32) bool) {
	const visitsPerCheck = 8
	for visit := 1; t.planner.Judged < limit.Effort && len(t.nodes) < maxNodes; visit++ {
		if visit%visitsPerCheck == 0 && (done(float32(t.planner.Judged)/float32(limit.Effort)) || limit.Stop != nil && limit.Stop()) {
			return
		}
		t.visit(0, 0)
	}
}

// decided reports whether the rest of the effort is unlikely to change the choice.
func (t *Tree) decided(spent float32) bool {
	best, second := t.leaders()
	visitsLeft := float32(t.nodes[0].visits) * (1 - spent) / spent
	return float32(best.visits-second.visits) > visitsLeft/2 && best.score > second.score
}

// leaders returns the root's two most visited edges.
func (t *Tree) leaders() (best, second *edge) {
	for i := range t.edges[:t.nodes[0].end] {
		switch e := &t.edges[i]; {
		case best == nil || e.visits > best.visits:
			best, second = e, best
		case second == nil || e.visits > second.visits:
			second = e
		}
	}
	return best, second
}

func (t *Tree) addNode(s *otys.State, breadth turn.Breadth) int32 {
	n := node{state: *s, first: int32(len(t.edges)), visits: 1}
	if s.Over() {
		n.estimate = learned.FinalChances(s)
	} else {
		for _, plan := range t.planner.Plans(s, breadth) {
			// The token that comes after exploring matters too little to sample more than one.
			reveals := plan.Last().Verb() != otys.Explore && s.Reveals(plan.Last())
			random := reveals || len(t.nodes) == 0 && t.hiddenHands
			t.edges = append(t.edges, edge{plan: plan, random: random, anchored: reveals})
		}
		n.estimate = t.evaluator.Chances(t.planner.BestEnd())
	}
	n.end, n.chances = int32(len(t.edges)), n.estimate
	t.nodes = append(t.nodes, n)
	return int32(len(t.nodes) - 1)
}

// visit follows the most promising plans from a node until it can add one, and updates the chances on the way back.
func (t *Tree) visit(at int32, depth int) {
	// A finished game is known exactly. Its visit is charged all the same, so that every search ends.
	const finishedCost = 10
	t.nodes[at].visits++
	if t.nodes[at].state.Over() {
		t.planner.Judged += finishedCost
		return
	}
	t.visitEdge(at, t.pick(at), depth)
}

func (t *Tree) visitEdge(at, chosen int32, depth int) {
	e := &t.edges[chosen]
	e.visits++
	if wanted := t.Style.Outcomes * sqrt(float32(e.visits)); e.outcomes == 0 || e.random && float32(e.outcomes) < wanted {
		t.addOutcome(at, chosen, depth)
	} else {
		t.visit(t.leastVisited(e), depth+1)
	}
	t.updateEdge(&t.nodes[at], &t.edges[chosen])
	t.updateNode(&t.nodes[at])
}

func (t *Tree) pick(at int32) (best int32) {
	n, curiosity := &t.nodes[at], t.Style.Curiosity
	if at == 0 {
		curiosity = t.Style.RootCuriosity
	}
	curiosity *= sqrt(sqrt(float32(n.visits)))
	bestUrge := float32(math.Inf(-1))
	for i := n.first; i < n.end; i++ {
		e := &t.edges[i]
		urge := e.score
		if e.visits == 0 {
			urge = e.plan.Score + n.drift
		}
		if urge += curiosity / sqrt(float32(e.visits+1)); urge > bestUrge {
			best, bestUrge = i, urge
		}
	}
	return best
}

func (t *Tree) leastVisited(e *edge) int32 {
	least := e.outcome
	for at := e.outcome; at != 0; at = t.nodes[at].sibling {
		if t.nodes[at].visits < t.nodes[least].visits {
			least = at
		}
	}
	return least
}

// addOutcome plays a plan in one more sampled world. The plans of a node meet the same worlds in the same order,
// so that luck cancels out when they are compared.
func (t *Tree) addOutcome(at, chosen int32, depth int) {
	state, e := t.nodes[at].state, &t.edges[chosen]
	if e.outcomes > 0 {
		seed := t.seed + uint64(depth)<<32 + uint64(e.outcomes)<<8
		if at == 0 {
			state = t.view.Sample(seed)
		} else {
			open := state.FinalView(state.SeatToMove())
			state = open.Sample(seed)
		}
	}
	e.plan.Apply(&state)
	added := t.addNode(&state, t.breadthAt(&state))

	e = &t.edges[chosen] // The list may have moved.
	t.nodes[added].sibling, e.outcome = e.outcome, added
	e.outcomes++
}

func (t *Tree) breadthAt(s *otys.State) turn.Breadth {
	if s.SeatToMove() == t.view.SeatToMove() {
		return t.Style.Own
	}
	return t.Style.Rival
}

func (t *Tree) updateEdge(parent *node, e *edge) {
	var mean average
	for at := e.outcome; at != 0; at = t.nodes[at].sibling {
		mean.add(&t.nodes[at].chances, float32(t.nodes[at].visits))
	}
	seat := parent.state.SeatToMove() - 1
	e.chances = mean.chances()
	e.score = turn.LogOdds(e.chances[seat])
	if e.anchored {
		// A few outcomes are mostly luck, and choosing by them would be looking at the cards.
		share := t.Style.Anchor / (t.Style.Anchor + float32(e.outcomes))
		e.score += float32(share * (e.plan.Score + parent.drift - e.score))
		e.chances = withChance(e.chances, seat, turn.Chance(e.score))
	}
}

func (t *Tree) updateNode(n *node) {
	edges, best := t.edges[n.first:n.end], float32(math.Inf(-1))
	for i := range edges {
		if edges[i].visits > 0 {
			best = max(best, edges[i].score)
		}
	}
	var mean average
	var drift, visits float32
	for i := range edges {
		if e := &edges[i]; e.visits > 0 {
			mean.add(&e.chances, float32(e.visits)*float32(math.Exp(float64((e.score-best)/t.Style.Softness))))
			drift += float32(float32(e.visits) * (e.score - e.plan.Score))
			visits += float32(e.visits)
		}
	}
	mean.add(&n.estimate, 1)
	n.chances, n.drift = mean.chances(), drift/(visits+1)
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
