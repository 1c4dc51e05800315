// Package search looks several turns ahead from a seat's view.
package search

import (
	"math"
	"slices"
	"sync"

	"github.com/otys-online/otys/internal/ai/feature"
	"github.com/otys-online/otys/internal/ai/foresight"
	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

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

// Evaluator judges the ends of a turn, for its own seat and for all.
type Evaluator interface {
	turn.Judge
	Chances(end *otys.State) learned.Chances
}

// Tree is a best-first search whose steps are whole plans. Each seat picks by its own winning chance, and a plan
// that reveals something leads to several sampled outcomes. It is for one goroutine, and reuses its memory.
type Tree struct {
	Style Style

	evaluator Evaluator
	planner   *turn.Planner
	view      *otys.View
	seed      uint64
	// hiddenHands is set if the view leaves another seat's cards open to chance.
	hiddenHands bool
	nodes       []node
	edges       []edge
	lender      *sync.Pool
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

// NewTree returns the hard bot's search, judging with a model.
func NewTree(model *learned.Model) *Tree { return newTree(DefaultStyle, learned.NewEvaluator(model)) }

// NewMasterTree returns the master bot's search, judging with a model.
func NewMasterTree(model *foresight.Model) *Tree {
	return newTree(MasterStyle, foresight.NewEvaluator(model))
}

func newTree(style Style, evaluator Evaluator) *Tree {
	return &Tree{Style: style, evaluator: evaluator, planner: turn.NewPlanner(evaluator)}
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
	for visit := 1; t.planner.Judged < limit.Effort && len(t.nodes) < t.Style.Nodes; visit++ {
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
			t.addEdge(s, plan)
		}
		n.estimate = t.evaluator.Chances(t.planner.BestEnd())
	}
	n.end, n.chances = int32(len(t.edges)), n.estimate
	t.nodes = append(t.nodes, n)
	return int32(len(t.nodes) - 1)
}

func (t *Tree) addEdge(s *otys.State, plan turn.Plan) {
	// The token that comes after exploring matters too little to sample more than one.
	reveals := plan.Last().Verb() != otys.Explore && s.Reveals(plan.Last())
	random := reveals || len(t.nodes) == 0 && t.hiddenHands
	t.edges = append(t.edges, edge{plan: plan, random: random, anchored: reveals})
}

// widen adds the plans that a wider look at a node finds. Its edges move to the end of the list, to make room.
func (t *Tree) widen(n *node) {
	old, first := t.edges[n.first:n.end], len(t.edges)
	t.edges = append(t.edges, old...)
	// Near the target, even an unlikely opening may decide the game.
	const lastStretch = 6
	breadth := t.Style.Wide
	if feature.Target(&n.state.Position)-int(n.state.Board(n.state.Turn.Seat).Prestige) <= lastStretch {
		breadth.Openings = 0
	}
	for _, plan := range t.planner.Plans(&n.state, breadth) {
		if !slices.ContainsFunc(old, func(e edge) bool { return slices.Equal(e.plan.Moves(), plan.Moves()) }) {
			t.addEdge(&n.state, plan)
		}
	}
	n.first, n.end = int32(first), int32(len(t.edges))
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
	if n := &t.nodes[at]; n.visits == t.Style.WidenAt && at != 0 && n.state.Turn.Step == otys.StepKey {
		t.widen(n)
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
	// A few outcomes are mostly luck, and choosing by them would be looking at the cards.
	var correction float32
	switch {
	case t.Style.LuckAlone && e.random:
		correction = -t.luck(e, seat)
	case e.anchored:
		correction = e.plan.Score + parent.drift - e.score
	default:
		return
	}
	e.score += float32(t.Style.Anchor / (t.Style.Anchor + float32(e.outcomes)) * correction)
	e.chances = withChance(e.chances, seat, turn.Chance(e.score))
}

// luck is how much better a plan's outcomes looked at first sight than was expected, for the seat at an index.
func (t *Tree) luck(e *edge, index otys.Seat) float32 {
	var mean average
	var earliest *node
	for at := e.outcome; at != 0; at = earliest.sibling {
		earliest = &t.nodes[at]
		mean.add(&earliest.estimate, float32(earliest.visits))
	}
	expected := e.plan.Score
	if !e.anchored { // Only the hidden hands differ, and every plan has met the first of them.
		expected = turn.LogOdds(earliest.estimate[index])
	}
	return turn.LogOdds(mean.chances()[index]) - expected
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
