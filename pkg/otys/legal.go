package otys

// AppendLegal appends every legal move once, in an order that depends on nothing hidden from the seat to move.
// It may write over the eight places after them, and allocates if dst has no room for those.
func (s *State) AppendLegal(dst []Move) []Move {
	b := s.Board(s.Turn.Seat)
	switch s.Turn.Step {
	case StepEffect:
		dst = s.appendEffectMoves(append(dst, moveOf(Skip)), b)
	case StepKey:
		dst = s.appendKeyMoves(dst, b)
	case StepSurface:
		dst = append(dst, moveOf(Surface), moveOf(Stay))
		dst = dst[:len(dst)-int(onlyIf(b.Batteries == 0, 1))]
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
	dst = appendEach(dst, moveOf(PlayX), onlyIf(!b.SpentKeys.Has(XKey), allLevels))
	dst = appendEach(dst, moveOf(PlayNeutral), onlyIf(b.NeutralKeys > 0, allLevels))
	if b.Batteries > 0 {
		dst = appendPropels(dst, b.Column, s.Edition.Mechanic[b.Mechanic])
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
		dst = appendEach(dst, moveOf(Take), onlyIf(s.hasRoom(b), fx.kinds))
	case actionTrade:
		dst = s.appendTrades(dst, b, b.Credits-fx.cost.credits)
	case actionImprove:
		mechanic := onlyIf(int(b.Mechanic) < len(e.Mechanic)-1, 1<<Mechanic)
		dst = appendEach(dst, moveOf(Improve), mechanic|onlyIf(int(b.Hacker) < len(e.Hacker)-1, 1<<Hacker))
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

func (s *State) appendTrades(dst []Move, b *Board, credits uint8) []Move {
	dst = appendEach(dst, moveOf(Sell), b.Stocks[s.Turn.Level-1].kinds())
	var affordable uint8
	for kind, count := range s.Colony.Store {
		affordable |= onlyIf(credits >= s.Edition.purchases[count], 1<<kind)
	}
	return appendEach(dst, moveOf(Buy), onlyIf(s.hasRoom(b), affordable))
}

func (s *State) appendHauls(dst []Move, b *Board) []Move {
	if !s.hasRoom(b) {
		return dst
	}
	for i, stock := range b.Stocks {
		from := i + 1
		dst = appendEach(dst, moveOf(Haul).with(0, from), onlyIf(from != int(s.Turn.Level), stock.kinds()))
	}
	return dst
}

// filledSpaces has bit n set if space n of the colony's active level has a token.
func (s *State) filledSpaces() uint8 {
	tokens := &s.Colony.Rewards[s.Turn.Level-1]
	return onlyIf(tokens[0] != NoToken, 1<<1) | onlyIf(tokens[1] != NoToken, 1<<2)
}

func (s *State) appendFulfilMoves(dst []Move, b *Board, cards CardSet) []Move {
	e := s.Edition
	for i, stock := range b.Stocks {
		for rest := cards & e.payable[stock]; rest != 0; rest &= rest - 1 {
			card := rest.first()
			for choice, payment := range e.payments[card] {
				if stock.covers(payment) {
					dst = append(dst, fulfilMove(card, Level(i+1), choice))
				}
			}
		}
	}
	return dst
}
