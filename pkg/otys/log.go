package otys

// Log collects happenings in the order in which they happen.
type Log []Happening

func (l *Log) add(h Happening) { *l = append(*l, h) }

func (l *Log) paid(seat Seat, source Source, cost amounts) {
	if cost != (amounts{}) {
		l.add(Happening{Code: Paid, Seat: seat, Source: source, Amounts: cost.unpack()})
	}
}

// gains tells of a gain that a seat is about to take.
func (l *Log) gains(p *Position, seat Seat, source Source, gain amounts) {
	before := p.Board(seat)
	after := *before
	after.gain(gain, p.Edition.limits)
	added := amounts{after.Credits - before.Credits, after.Batteries - before.Batteries, after.NeutralKeys - before.NeutralKeys, gain.prestige}
	lost := amounts{gain.credits - added.credits, gain.batteries - added.batteries, gain.neutralKeys - added.neutralKeys, 0}
	if added != (amounts{}) {
		l.add(Happening{Code: Gained, Seat: seat, Source: source, Amounts: added.unpack()})
	}
	if lost != (amounts{}) {
		l.add(Happening{Code: GainLost, Seat: seat, Source: source, Amounts: lost.unpack()})
	}
	if int(after.Prestige) >= p.Edition.TargetPrestige && !p.IsLastRound() {
		l.add(Happening{Code: LastRoundBegan, Seat: seat, Round: int(p.Round)})
	}
}

// effect tells of the effect at a cursor, whose cost has just been paid.
func (l *Log) effect(p *Position, m Move, at cursor) {
	fx, source := p.Edition.effectAt(at), p.Edition.sourceAt(at)
	l.paid(p.Turn.Seat, source, fx.cost)
	l.gains(p, p.Turn.Seat, source, fx.gain)
	l.action(p, m, at)
}

// action tells of the action of the effect at a cursor, which is about to happen.
func (l *Log) action(p *Position, m Move, at cursor) {
	e, b, level := p.Edition, p.Board(p.Turn.Seat), p.Turn.Level
	var h Happening
	switch m.Verb() {
	case Accept:
		if e.effectAt(at).action != actionTwice || p.Turn.DiverRunsLeft == 2 {
			return
		}
		h = Happening{Code: Doubled, Source: e.sourceAt(at)}
	case Take:
		h = Happening{Code: Took, Source: e.sourceAt(at), Kind: m.Kind().String(), Level: level}
	case Sell:
		h = Happening{Code: Sold, Kind: m.Kind().String(), Level: level}
	case Buy:
		h = Happening{Code: Bought, Kind: m.Kind().String(), Level: level}
	case Improve:
		if m.Technician() == Mechanic {
			h = Happening{Code: MechanicImproved, Space: int(b.Mechanic) + 2, Count: e.Mechanic[b.Mechanic+1]}
		} else {
			h = Happening{Code: HackerImproved, Space: int(b.Hacker) + 2, Count: e.Hacker[b.Hacker+1]}
		}
	case Copy:
		source := e.sourceAt(cursorAt(firstCopiedTile+p.Board(m.Seat()).diverSide(level), m.Seat()))
		h = Happening{Code: Copied, Source: source, Diver: source.ID, Level: level}
	case Explore:
		h = Happening{Code: Explored, Reward: e.Reward(p.Colony.Rewards[level-1][m.Space()-1]).ID, Level: level, Space: m.Space()}
	case Claim:
		h = Happening{Code: Claimed, Reward: e.Reward(p.Colony.Rewards[level-1][m.Space()-1]).ID, Level: level, Space: m.Space()}
	case Upgrade:
		h = Happening{Code: Upgraded, Diver: m.Diver().String()}
	case Recall:
		h = Happening{Code: Recalled, Key: m.Key().String()}
	case Haul:
		h = Happening{Code: Hauled, Kind: m.Kind().String(), From: int(m.Level()), Level: level}
	default:
		return // Drawing is told once the cards are counted.
	}
	h.Seat = p.Turn.Seat
	l.add(h)
}

func (l *Log) turnBegan(p *Position) {
	round := int(p.Round)
	if p.Turn.Seat == 1 {
		l.add(Happening{Code: RoundBegan, Round: round})
		if p.IsLastRound() {
			l.add(Happening{Code: LastRoundBegan, Round: round})
		}
	}
	l.add(Happening{Code: TurnBegan, Seat: p.Turn.Seat, Round: round})
}
