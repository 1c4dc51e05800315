package otys

func (s *State) skipEffect(log *Log) {
	at := s.Turn.agenda.top()
	s.Turn.agenda = s.Turn.agenda.after(s.Edition.effectAt(at))
	if log != nil {
		log.add(Happening{Code: Skipped, Seat: s.Turn.Seat, Source: s.Edition.sourceAt(at)})
	}
}

// settleEffect takes the top effect off the agenda, with its cost and its gain. That is all there is to
// an effect that happens by itself, or that the player accepts.
func (s *State) settleEffect(b *Board, m Move, log *Log) *effect {
	e, turn := s.Edition, &s.Turn
	at := turn.agenda.top()
	fx := e.effectAt(at)
	turn.agenda = turn.agenda.after(fx)
	b.Credits -= fx.cost.credits
	b.Batteries -= fx.cost.batteries
	if log != nil {
		log.effect(&s.Position, m, at)
	}
	b.gain(fx.gain, e.limits)
	turn.DiverRunsLeft += onlyIf(fx.action == actionTwice, 2-turn.DiverRunsLeft)
	return fx
}

// useEffect resolves the agenda's top effect with the player's move (rule 4.3).
func (s *State) useEffect(b *Board, m Move, log *Log) {
	fx, turn := s.settleEffect(b, m, log), &s.Turn
	switch m.Verb() {
	case Take:
		b.Stocks[turn.Level-1] += One(m.Kind())
	case Sell:
		s.sell(b, m.Kind(), log)
	case Buy:
		s.buy(b, m.Kind(), log)
	case Improve:
		b.Mechanic += uint8(Hacker - m.Technician())
		b.Hacker += uint8(m.Technician())
	case Draw:
		s.draw(log)
	case Copy:
		s.copyDiver(m.Seat(), fx.cost.credits, log)
	case Explore:
		s.explore(b, m.Space(), log)
	case Claim:
		turn.agenda = turn.agenda.pushed(cursorAt(rewardTile(s.Colony.Rewards[turn.Level-1][m.Space()-1]), 0))
	case Upgrade:
		b.Upgraded |= 1 << m.Diver()
	case Recall:
		b.SpentKeys &^= 1 << m.Key()
	case Haul:
		b.Stocks[m.Level()-1] -= One(m.Kind())
		b.Stocks[turn.Level-1] += One(m.Kind())
	}
}

// gain adds what the limits of rule 1.8 allow.
func (b *Board) gain(gain, limits amounts) {
	b.Credits = atMost(b.Credits+gain.credits, limits.credits)
	b.Batteries = atMost(b.Batteries+gain.batteries, limits.batteries)
	b.NeutralKeys = atMost(b.NeutralKeys+gain.neutralKeys, limits.neutralKeys)
	b.Prestige += int32(gain.prestige)
}

// atMost is min without a branch, which the compiler gives only to wider numbers.
func atMost(n, limit uint8) uint8 { return uint8(min(uint32(n), uint32(limit))) }

// sell is rule 4.4.
func (s *State) sell(b *Board, kind Kind, log *Log) {
	e, row := s.Edition, &s.Colony.Store[kind]
	if log != nil {
		log.gains(&s.Position, s.Turn.Seat, Source{Type: FromStore}, e.sales[*row])
	}
	b.gain(e.sales[*row], e.limits)
	b.Stocks[s.Turn.Level-1] -= One(kind)
	*row = atMost(*row+1, uint8(len(e.Store.Sell)))
}

// buy is rule 4.4.
func (s *State) buy(b *Board, kind Kind, log *Log) {
	price := s.Edition.purchases[s.Colony.Store[kind]]
	s.Colony.Store[kind]--
	b.Credits -= price
	b.Stocks[s.Turn.Level-1] += One(kind)
	if log != nil {
		log.paid(s.Turn.Seat, Source{Type: FromStore}, amounts{credits: price})
	}
}

// copyDiver is rules 4.6 and 7.1.
func (s *State) copyDiver(seat Seat, fee uint8, log *Log) {
	turn, copied := &s.Turn, s.Board(seat)
	turn.agenda = turn.agenda.pushed(cursorAt(firstCopiedTile+copied.diverSide(turn.Level), seat))
	if !s.DesignerVariant {
		return
	}
	if log != nil {
		log.gains(&s.Position, seat, Source{Type: FromSpyFee, Seat: turn.Seat}, amounts{credits: fee})
	}
	copied.gain(amounts{credits: fee}, s.Edition.limits)
	switch turn.Followers[0] {
	case 0:
		turn.Followers[0] = seat
	case seat: // A seat follows once.
	default:
		turn.Followers[1] = seat
	}
}

// explore is rule 4.7.
func (s *State) explore(b *Board, space int, log *Log) {
	level := s.Turn.Level
	place := &s.Colony.Rewards[level-1][space-1]
	token := *place
	if !b.addToken(token, level, s.Edition.RewardSpaces) {
		s.Colony.Removed = s.Colony.Removed.With(token)
		if log != nil {
			log.add(Happening{Code: RewardRemoved, Seat: s.Turn.Seat, Level: level, Reward: s.Edition.Reward(token).ID})
		}
	}
	*place = s.drawToken()
	if log != nil && *place != NoToken {
		log.add(Happening{Code: RewardRefilled, Level: level, Space: space, Reward: s.Edition.Reward(*place).ID})
	}
	s.Turn.agenda = s.Turn.agenda.pushed(cursorAt(rewardTile(token), 0))
}

func (b *Board) addToken(token Token, level Level, spaces int) bool {
	for i, held := range b.Rewards[level-1][:spaces] {
		if held == NoToken {
			b.Rewards[level-1][i] = token
			return true
		}
	}
	return false
}
