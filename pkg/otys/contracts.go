package otys

import "slices"

// draw is the first half of rule 4.5.
func (s *State) draw(log *Log) {
	count := min(uint8(s.Edition.CardsDrawn), s.Colony.DeckCount+s.Colony.DiscardCount)
	for i := range count {
		s.drawn[i] = s.drawCard(log)
	}
	s.Turn.Step, s.Turn.DrawnCount = StepKeep, count
	if log != nil {
		log.add(Happening{Code: Drew, Seat: s.Turn.Seat, Count: int(count)})
	}
}

// keep is the second half of rule 4.5.
func (s *State) keep(b *Board, kept Card, log *Log) {
	for _, card := range s.drawn[:s.Turn.DrawnCount] {
		if card != kept {
			s.putUnderDeck(card)
		}
	}
	*s.hand(s.Turn.Seat) |= 1 << kept
	b.HandCount++
	if log != nil {
		log.add(Happening{Code: Kept, Seat: s.Turn.Seat, Count: int(s.Turn.DrawnCount) - 1})
	}
	s.Turn.DrawnCount = 0
}

// fulfil is rules 5.2 to 5.5.
func (s *State) fulfil(b *Board, m Move, log *Log) {
	e, card, level := s.Edition, m.Card(), m.Level()
	space := slices.Index(s.PublicContracts(), card) + 1
	b.Stocks[level-1] -= e.Payment(m)
	if log != nil {
		id := e.Contracts[card].ID
		log.add(Happening{Code: Fulfilled, Seat: s.Turn.Seat, Contract: id, Level: level, Space: space, Resources: e.Payment(m)})
		log.gains(&s.Position, s.Turn.Seat, Source{Type: FromContract, ID: id}, e.cardGains[card])
	}
	b.gain(e.cardGains[card], e.limits)
	for _, token := range b.Rewards[level-1] {
		if log != nil && token != NoToken {
			log.gains(&s.Position, s.Turn.Seat, Source{Type: FromRewardBack, ID: e.Reward(token).ID}, e.backs[token])
		}
		b.gain(e.backs[token], e.limits) // NoToken gives nothing.
	}

	s.Colony.Discards[s.Colony.DiscardCount] = card
	s.Colony.DiscardCount++
	if space == 0 {
		*s.hand(s.Turn.Seat) &^= 1 << card
		b.HandCount--
		return
	}
	next := s.drawCard(log)
	s.Colony.Contracts[space-1] = next
	s.public = s.public&^(1<<card) | 1<<next
	if log != nil {
		log.add(Happening{Code: ContractRefilled, Contract: e.Contracts[next].ID, Space: space})
	}
}
