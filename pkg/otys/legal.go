package otys

import "math/bits"

// AppendLegal appends every legal move once, in an order that depends on nothing hidden from the seat to move.
func (s *State) AppendLegal(dst []Move) []Move {
	b := s.Board(s.Turn.Seat)
	switch s.Turn.Step {
	case StepEffect:
		dst = s.appendEffectMoves(append(dst, moveOf(Skip)), b)
	case StepKey:
		dst = s.appendKeyMoves(dst, b)
	case StepSurface:
		dst = append(dst, moveOf(Surface), moveOf(Stay))
		dst = dst[:len(dst)-1+int(min(b.Batteries, 1))]
	case StepKeep:
		for _, card := range s.drawn[:s.Turn.DrawnCount] {
			dst = append(dst, moveOf(Keep)+Move(card))
		}
		return dst
	case StepFollow:
		return append(dst, moveOf(Surface), moveOf(Stay))
	default:
		return dst
	}

	payable := s.Edition.payable
	cards := payable[b.Stocks[0]] | payable[b.Stocks[1]] | payable[b.Stocks[2]] | payable[b.Stocks[3]] | payable[b.Stocks[4]]
	if cards &= s.public | s.Hand(s.Turn.Seat); cards != 0 {
		dst = s.appendFulfilMoves(dst, b, cards)
	}
	return dst
}

const allLevels = uint8(levelKeys)

func (s *State) appendKeyMoves(dst []Move, b *Board) []Move {
	dst = appendEach(dst, moveOf(PlayKey), uint8(levelKeys&^b.SpentKeys))
	if !b.SpentKeys.Has(XKey) {
		dst = appendEach(dst, moveOf(PlayX), allLevels)
	}
	if b.NeutralKeys > 0 {
		dst = appendEach(dst, moveOf(PlayNeutral), allLevels)
	}
	if b.Batteries == 0 {
		return dst
	}
	reach := s.Edition.Mechanic[b.Mechanic]
	for from := 1; from <= Divers; from++ {
		diver := int(b.Column.At(from))
		for to := max(from-reach, 1); to <= min(from+reach, Divers); to++ {
			if to != from {
				dst = append(dst, moveOf(Propel).with(diver, to))
			}
		}
	}
	return dst
}

// appendEffectMoves appends the moves of rule 4.3 other than skip.
func (s *State) appendEffectMoves(dst []Move, b *Board) []Move {
	e := s.Edition
	fx := e.effectAt(s.Turn.agenda.top())
	if !b.canPay(fx.cost) {
		return dst
	}
	switch fx.action {
	case actionNone, actionTwice:
		dst = append(dst, moveOf(Accept))
	case actionTake:
		if s.hasRoom(b) {
			dst = appendEach(dst, moveOf(Take), fx.kinds)
		}
	case actionTrade:
		dst = s.appendTrades(dst, b, int(b.Credits-fx.cost.credits))
	case actionImprove:
		if int(b.Mechanic) < len(e.Mechanic)-1 {
			dst = append(dst, moveOf(Improve)+Move(Mechanic))
		}
		if int(b.Hacker) < len(e.Hacker)-1 {
			dst = append(dst, moveOf(Improve)+Move(Hacker))
		}
	case actionSpy:
		dst = appendEach(dst, moveOf(Copy), s.neighbours())
		fallthrough
	case actionDraw:
		if s.canDraw() {
			dst = append(dst, moveOf(Draw))
		}
	case actionExplore:
		dst = appendEach(dst, moveOf(Explore), s.filledSpaces())
	case actionClaim:
		dst = appendEach(dst, moveOf(Claim), s.filledSpaces())
	case actionUpgrade:
		dst = appendEach(dst, moveOf(Upgrade), 1<<b.Column.OnLevel(s.Turn.Level)&^uint8(b.Upgraded))
	case actionUpgradeAny:
		dst = appendEach(dst, moveOf(Upgrade), ^uint8(b.Upgraded))
	case actionRecall:
		dst = appendEach(dst, moveOf(Recall), uint8(b.SpentKeys))
	case actionHaul:
		dst = s.appendHauls(dst, b)
	}
	return dst
}

func (s *State) appendTrades(dst []Move, b *Board, credits int) []Move {
	dst = appendEach(dst, moveOf(Sell), b.Stocks[s.Turn.Level-1].kinds())
	if !s.hasRoom(b) {
		return dst
	}
	for kind, count := range s.Colony.Store {
		if count > 0 && credits >= s.Edition.Store.Buy[count-1] {
			dst = append(dst, moveOf(Buy)+Move(kind))
		}
	}
	return dst
}

func (s *State) appendHauls(dst []Move, b *Board) []Move {
	if !s.hasRoom(b) {
		return dst
	}
	for i, stock := range b.Stocks {
		if from := i + 1; from != int(s.Turn.Level) {
			dst = appendEach(dst, moveOf(Haul).with(0, from), stock.kinds())
		}
	}
	return dst
}

// filledSpaces has bit n set if space n of the colony's active level has a token.
func (s *State) filledSpaces() uint8 {
	tokens := &s.Colony.Rewards[s.Turn.Level-1]
	return uint8(min(tokens[0], 1)<<1 | min(tokens[1], 1)<<2)
}

func (s *State) appendFulfilMoves(dst []Move, b *Board, cards CardSet) []Move {
	e := s.Edition
	for i, stock := range b.Stocks {
		for rest := cards & e.payable[stock]; rest != 0; rest &= rest - 1 {
			card := rest.first()
			for choice, payment := range e.payments[card] {
				if stock.Covers(payment) {
					dst = append(dst, fulfilMove(card, Level(i+1), choice))
				}
			}
		}
	}
	return dst
}

// appendEach appends base+n for each bit n of a set.
func appendEach(dst []Move, base Move, set uint8) []Move {
	for ; set != 0; set &= set - 1 {
		dst = append(dst, base+Move(bits.TrailingZeros8(set)))
	}
	return dst
}
