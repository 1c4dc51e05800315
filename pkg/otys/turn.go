package otys

// Apply makes a move without checking it. The move must come from [State.AppendLegal] for this state.
func (s *State) Apply(m Move) { s.apply(m, nil) }

// Play makes a move from outside. An illegal one changes nothing, and gets a [*MoveError].
// If log is not nil, what happens is appended to it.
func (s *State) Play(m Move, log *Log) error {
	if err := s.Check(m); err != nil {
		return err
	}
	s.apply(m, log)
	return nil
}

func (s *State) apply(m Move, log *Log) {
	b := s.Board(s.Turn.Seat)
	switch m.Verb() {
	case Propel:
		s.propel(b, m, log)
		return
	case Fulfil:
		s.fulfil(b, m, log)
		return
	case Surface, Stay:
		s.surfaceOrStay(m.Verb(), log)
		return
	case Draw:
		s.useEffect(b, m, log)
		return // The effects that wait go on after keep.
	case PlayKey:
		s.playKey(b, Key(m.first()), Level(m.first()), log)
	case PlayX:
		s.playKey(b, XKey, Level(m.first()), log)
	case PlayNeutral:
		b.NeutralKeys--
		s.playKey(b, NeutralKey, Level(m.first()), log)
	case Skip:
		s.skipEffect(log)
	case Keep:
		s.keep(b, m.Card(), log)
	default:
		s.useEffect(b, m, log)
	}
	s.advance(b, log)
}

// propel is rule 3.1.
func (s *State) propel(b *Board, m Move, log *Log) {
	from, to := b.Column.Find(m.Diver()), m.Position()
	b.Batteries--
	b.Column = b.Column.moved(from, to)
	if log != nil {
		log.paid(s.Turn.Seat, Source{Type: FromPropeller}, amounts{batteries: 1})
		log.add(Happening{Code: Propelled, Seat: s.Turn.Seat, Diver: m.Diver().String(), From: from, To: to})
	}
}

// playKey is rules 3.2 and 3.3, and puts the sponsor's effects on the agenda.
func (s *State) playKey(b *Board, key Key, level Level, log *Log) {
	turn, sponsors := &s.Turn, &s.Colony.Sponsors
	turn.Key, turn.Level, turn.DiverRunsLeft = key, level, 1
	if log != nil {
		log.add(Happening{Code: KeyPlayed, Seat: turn.Seat, Key: key.String(), Level: level, Diver: b.Column.OnLevel(level).String()})
	}
	if key >= XKey {
		sponsors[0], sponsors[1], sponsors[2], sponsors[3], sponsors[4] = sponsors[4], sponsors[0], sponsors[1], sponsors[2], sponsors[3]
		if log != nil {
			log.add(Happening{Code: SponsorsRotated})
		}
	}
	turn.agenda = agenda(cursorAt(sponsorTile(sponsors[level-1]), 0))
}

// advance plays on through steps 3.4 to 3.6 until the player has a decision.
func (s *State) advance(b *Board, log *Log) {
	turn := &s.Turn
	for {
		if turn.agenda == 0 {
			if turn.DiverRunsLeft == 0 {
				s.spendKey(b, log)
				turn.Step = StepSurface
				return
			}
			turn.DiverRunsLeft--
			turn.agenda = agenda(cursorAt(firstDiverTile+b.diverSide(turn.Level), 0))
		}
		if !s.Edition.effectAt(turn.agenda.top()).automatic {
			turn.Step = StepEffect
			return
		}
		s.settleEffect(b, moveOf(Accept), log)
	}
}

// spendKey is rule 3.6.
func (s *State) spendKey(b *Board, log *Log) {
	key := s.Turn.Key
	s.Turn.Key = 0
	b.SpentKeys |= 1 << (key % 8) & ownKeys
	b.SpentNeutralKeys += onlyIf(key == NeutralKey, 1)
	count := b.KeysOnTrack()
	if log != nil {
		log.add(Happening{Code: KeySpent, Seat: s.Turn.Seat, Key: key.String(), Count: count})
	}
	if count >= s.Edition.Hacker[b.Hacker] {
		b.SpentKeys, b.SpentNeutralKeys = 0, 0
		if log != nil {
			log.add(Happening{Code: KeysCleared, Seat: s.Turn.Seat, Count: count})
		}
	}
}

// surfaceOrStay is rule 3.7 for the player, and rule 7.2 for the seats that they copied.
func (s *State) surfaceOrStay(verb Verb, log *Log) {
	turn := &s.Turn
	if verb == Surface {
		s.surface(s.SeatToMove(), log)
	} else {
		s.stay(s.SeatToMove(), log)
	}
	switch {
	case turn.Step == StepFollow:
		turn.Followers = [2]Seat{turn.Followers[1]}
	case verb == Stay:
		turn.Followers = [2]Seat{}
	}
	for ; turn.Followers[0] != 0; turn.Followers = [2]Seat{turn.Followers[1]} {
		if s.Board(turn.Followers[0]).Batteries > 0 {
			turn.Step = StepFollow
			return
		}
		s.surface(turn.Followers[0], log)
	}
	s.endTurn(log)
}

func (s *State) surface(seat Seat, log *Log) {
	b, level := s.Board(seat), s.Turn.Level
	if log != nil {
		log.add(Happening{Code: Surfaced, Seat: seat, Level: level, Diver: b.Column.OnLevel(level).String()})
	}
	b.Column = b.Column.moved(positionOf(level), 1)
}

func (s *State) stay(seat Seat, log *Log) {
	b, level := s.Board(seat), s.Turn.Level
	b.Batteries--
	if log != nil {
		log.paid(seat, Source{Type: FromStay}, amounts{batteries: 1})
		log.add(Happening{Code: Stayed, Seat: seat, Level: level, Diver: b.Column.OnLevel(level).String()})
	}
}

// endTurn is rules 2.6 and 6.1.
func (s *State) endTurn(log *Log) {
	next := s.Turn.Seat + 1
	if next > Seat(s.Players) {
		if s.IsLastRound() {
			s.Turn = Turn{Step: StepOver}
			if log != nil {
				log.add(Happening{Code: GameOver, Round: int(s.Round)})
			}
			return
		}
		next = 1
		s.Round++
	}
	s.Turn = Turn{Seat: next, Step: StepKey}
	if log != nil {
		log.turnBegan(&s.Position)
	}
}
