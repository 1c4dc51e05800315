package puzzle

import "github.com/otys-online/otys/pkg/otys"

// redealCost is what dealing again takes from a budget, in moves.
const redealCost = 10

// luckyRival is the last seat in its turn, for whom each hidden card and token is whichever suits it best.
// It may be luckier than any real deal allows, so a game that it cannot win, no deal wins.
type luckyRival struct {
	Scene
	// unseen and bag have what the solver could not place.
	unseen otys.CardSet
	bag    otys.TokenSet
	// held counts the contracts in its hand.
	held uint8
	// deck is the least that the deck holds. When it runs out, the discards come back, which unseen leaves out.
	deck int
}

// luckOf is the rival after the solver's turn from start to end.
func luckOf(start, end *Scene) luckyRival {
	view := start.State.View(start.State.Turn.Seat)
	r := luckyRival{Scene: *end, unseen: view.UnseenCards(), held: end.State.Board(end.State.Turn.Seat).HandCount}
	r.cards &= publicCards(&end.State)
	r.deck = int(view.Colony.DeckCount) - (publicCards(&start.State) &^ r.cards).Len()
	r.bag = (1<<len(view.Edition.Rewards) - 1) &^ start.tokens &^ view.Colony.Removed
	for _, board := range view.Boards {
		for _, level := range board.Rewards {
			for _, token := range level {
				if token != otys.NoToken {
					r.bag &^= otys.TokenSet(0).With(token)
				}
			}
		}
	}
	return r
}

type luckKey struct {
	position otys.Position
	unseen   otys.CardSet
	held     uint8
}

type luckSearch struct {
	budget *budget
	seen   map[luckKey]bool
}

func (r luckyRival) canWin(b *budget) bool {
	return r.deck < 0 || (&luckSearch{budget: b, seen: map[luckKey]bool{}}).wins(&r)
}

func (l *luckSearch) wins(r *luckyRival) bool {
	if r.State.Turn.Step == otys.StepKey {
		key := luckKey{r.State.Position, r.unseen, r.held}
		if l.seen[key] {
			return false
		}
		l.seen[key] = true
	}
	var room [96]otys.Move
	for _, move := range r.State.AppendLegal(room[:0]) {
		switch verb := move.Verb(); {
		case l.budget.spent():
			return false
		case r.Allows(move), verb == otys.Draw:
			if l.winsAfter(*r, move) {
				return true
			}
		case verb != otys.Fulfil && l.winsWithHiddenToken(r, move):
			return true
		}
	}
	return l.winsWithHiddenCard(r)
}

func (l *luckSearch) winsAfter(r luckyRival, move otys.Move) bool {
	*l.budget--
	seat := r.State.Turn.Seat
	if move.Verb() == otys.Draw && r.deck < r.State.Edition.CardsDrawn || move.Verb() == otys.Fulfil && r.deck == 0 {
		return true // The proof gives up.
	}
	r.Apply(move)
	if move.Verb() == otys.Draw || move.Verb() == otys.Fulfil {
		r.deck--
	}
	if move.Verb() == otys.Draw {
		r.Apply(r.State.AppendLegal(nil)[0]) // Whichever it keeps stands for any.
		r.held++
	}
	if move.EndsTurn() {
		return r.wonBy(seat)
	}
	return l.wins(&r)
}

func (l *luckSearch) winsWithHiddenToken(r *luckyRival, move otys.Move) bool {
	for token := range r.bag.All() {
		next := l.redealt(r, 0)
		next.State.Colony.Rewards[r.State.Turn.Level-1][move.Space()-1] = token
		if l.winsAfter(next, move) {
			return true
		}
	}
	return false
}

func (l *luckSearch) winsWithHiddenCard(r *luckyRival) bool {
	// A public space that has been refilled is refilled again, so it never runs out.
	turnedUp := publicCards(&r.State)&^r.cards != 0
	if r.held == 0 && !turnedUp {
		return false
	}
	var payable otys.CardSet
	for _, stock := range r.State.Board(r.State.Turn.Seat).Stocks {
		payable |= r.State.Edition.Payable(stock)
	}
	for card := range (payable & r.unseen).All() {
		next := l.redealt(r, 1<<card)
		next.unseen &^= 1 << card
		if !turnedUp {
			next.held--
		}
		for _, move := range next.State.AppendLegal(nil) {
			if move.Verb() == otys.Fulfil && move.Card() == card && l.winsAfter(next, move) {
				return true
			}
		}
	}
	return false
}

// redealt gives the rival a hand, and puts all other hidden contracts in the deck.
func (l *luckSearch) redealt(r *luckyRival, hand otys.CardSet) luckyRival {
	*l.budget -= redealCost
	seat := r.State.Turn.Seat
	view := r.State.View(seat)
	for i := range view.Boards {
		view.Boards[i].HandCount = 0
	}
	view.Hands[seat-1], view.Board(seat).HandCount = hand, uint8(hand.Len())
	view.Colony.DeckCount = uint8(view.UnseenCards().Len())
	next := *r
	next.State = view.Sample(0)
	return next
}
