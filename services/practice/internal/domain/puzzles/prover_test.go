package puzzles_test

// This prover knows only the engine. It shares no search with the miner.

import (
	"slices"

	"github.com/otys-online/otys/pkg/otys"
)

// node is a position, the moves that led to it, and what is left of the contracts in sight.
type node struct {
	otys.State
	cards otys.CardSet
	trail *trail
}

type trail struct {
	before *trail
	move   otys.Move
}

func (n *node) moves() (moves []otys.Move) {
	for t := n.trail; t != nil; t = t.before {
		moves = append(moves, t.move)
	}
	slices.Reverse(moves)
	return moves
}

// prover has the position in which a puzzle begins.
type prover struct {
	start  node
	solver otys.Seat
}

func newProver(s otys.State) *prover {
	p := &prover{start: node{State: s, cards: s.Hand(s.Turn.Seat)}, solver: s.Turn.Seat}
	for _, card := range s.PublicContracts() {
		p.start.cards |= 1 << card
	}
	return p
}

func (p *prover) gain(n *node) int32 {
	return n.Board(p.solver).Prestige - p.start.Board(p.solver).Prestige
}

func takesToken(m otys.Move) bool { return m.Verb() == otys.Explore || m.Verb() == otys.Claim }

func (p *prover) turnedUp(n *node, m otys.Move) bool {
	level, space := n.Turn.Level-1, m.Space()-1
	return n.Colony.Rewards[level][space] != p.start.Colony.Rewards[level][space]
}

func (p *prover) inSight(n *node, m otys.Move) bool {
	return m.Verb() != otys.Draw && (m.Verb() != otys.Fulfil || n.cards.Has(m.Card())) && (!takesToken(m) || !p.turnedUp(n, m))
}

func (n *node) apply(m otys.Move) {
	if m.Verb() == otys.Fulfil {
		n.cards &^= 1 << m.Card()
	}
	n.Apply(m)
	n.trail = &trail{n.trail, m}
}

// ends yields the end of every turn that uses only what is in sight.
func (p *prover) ends(from node) func(yield func(*node) bool) {
	return func(yield func(*node) bool) {
		begun, legal := map[otys.Position]bool{}, []otys.Move(nil)
		var n node
		for stack := append(make([]node, 0, 64), from); len(stack) > 0; {
			n, stack = stack[len(stack)-1], stack[:len(stack)-1]
			if n.Turn.Step == otys.StepKey {
				if begun[n.Position] {
					continue
				}
				begun[n.Position] = true
			}
			legal = n.AppendLegal(legal[:0])
			for _, m := range legal {
				if !p.inSight(&n, m) {
					continue
				}
				stack = append(stack, n)
				next := &stack[len(stack)-1]
				if next.apply(m); m.EndsTurn() {
					if stack = stack[:len(stack)-1]; !yield(next) {
						return
					}
				}
			}
		}
	}
}

func (p *prover) passed(n node) node {
	n.Turn = otys.Turn{Seat: p.solver, Step: otys.StepKey}
	return n
}

func won(s *otys.State, seat otys.Seat) bool {
	return s.Over() && s.Place(seat) == 1 && slices.Index(s.Places(), 1) == int(seat)-1
}

// beats reports whether the rival can play these moves, and wins with them.
func (p *prover) beats(n node, moves []otys.Move) bool {
	rival := n.Turn.Seat
	for _, m := range moves {
		if !slices.Contains(n.AppendLegal(make([]otys.Move, 0, 96)), m) || !p.inSight(&n, m) {
			return false
		}
		n.apply(m)
	}
	return won(&n.State, rival)
}

// someDealWins plays the rival's turn in every way, and at each decision in every deal that gives it another move.
func (p *prover) someDealWins(n node, begun map[otys.Position]bool) bool {
	rival := n.Turn.Seat
	if n.Turn.Step == otys.StepKey {
		if begun[n.Position] {
			return false
		}
		begun[n.Position] = true
	}
	try := func(deal node, wanted func(otys.Move) bool) bool {
		for _, m := range deal.AppendLegal(make([]otys.Move, 0, 96)) {
			if !wanted(m) {
				continue
			}
			next := deal
			if next.apply(m); won(&next.State, rival) || !m.EndsTurn() && p.someDealWins(next, begun) {
				return true
			}
		}
		return false
	}
	if n.Turn.Step == otys.StepKeep {
		return try(n, func(m otys.Move) bool { return m == n.AppendLegal(nil)[0] })
	}
	if try(n, func(otys.Move) bool { return true }) {
		return true
	}
	view := n.View(p.solver)
	dealt := func(v otys.View) node { return node{State: v.Sample(1), cards: n.cards} }
	var payable otys.CardSet
	for _, stock := range n.Board(rival).Stocks {
		payable |= n.Edition.Payable(stock)
	}
	for card := range (view.UnseenCards() & payable).All() {
		fulfils := func(m otys.Move) bool { return m.Verb() == otys.Fulfil && m.Card() == card }
		for space, public := range n.PublicContracts() {
			other := view
			if other.Colony.Contracts[space] = card; !n.cards.Has(public) && try(dealt(other), fulfils) {
				return true
			}
		}
		if held := int(n.Board(rival).HandCount); held > 0 {
			other := view
			other.Hands[rival-1] = 1 << card
			for filler := range view.UnseenCards().All() {
				if other.Hands[rival-1].Len() < held {
					other.Hands[rival-1] |= 1 << filler
				}
			}
			if try(dealt(other), fulfils) {
				return true
			}
		}
	}
	for _, m := range n.AppendLegal(make([]otys.Move, 0, 96)) {
		if !takesToken(m) || !p.turnedUp(&n, m) {
			continue
		}
		for _, token := range bag(&n) {
			other := view
			other.Colony.Rewards[n.Turn.Level-1][m.Space()-1] = token
			if try(dealt(other), func(each otys.Move) bool { return each == m }) {
				return true
			}
		}
	}
	return false
}

func bag(n *node) (tokens []otys.Token) {
	var placed []otys.Token
	for level := range otys.Levels {
		placed = append(placed, n.Colony.Rewards[level][:]...)
		for _, board := range n.Boards {
			placed = append(placed, board.Rewards[level][:]...)
		}
	}
	for token := otys.Token(1); int(token) <= len(n.Edition.Rewards); token++ {
		if !slices.Contains(placed, token) && !n.Colony.Removed.Has(token) {
			tokens = append(tokens, token)
		}
	}
	return tokens
}
