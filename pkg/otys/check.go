package otys

import (
	"math/bits"
	"slices"
	"strings"
)

// Check returns nil if the seat to move may make the move, and otherwise a [*MoveError].
func (s *State) Check(m Move) error {
	if s.Edition.FormatMove(m) == "" {
		return refuseInvalidMoveNumber.with("number", uint16(m))
	}
	if err := s.checkStep(m); err != nil {
		return err
	}
	b := s.Board(s.SeatToMove())
	switch m.Verb() {
	case Propel:
		return s.checkPropel(b, m)
	case PlayKey:
		return b.checkKey(Key(m.Level()))
	case PlayX:
		return b.checkKey(XKey)
	case PlayNeutral:
		return refuseIf(b.NeutralKeys == 0, refuseNoNeutralKey)
	case Skip, Surface:
		return nil
	case Stay:
		return b.checkCost(amounts{batteries: 1})
	case Keep:
		if !slices.Contains(s.drawn[:s.Turn.DrawnCount], m.Card()) {
			return refuseContractNotDrawn.with("contract", s.Edition.Contracts[m.Card()].ID)
		}
		return nil
	case Fulfil:
		return s.checkFulfil(b, m)
	default:
		return s.checkEffect(b, m)
	}
}

// actionVerbs lists the moves of each action (rule 4.3).
var actionVerbs = [...][]Verb{
	actionNone: {Accept}, actionTwice: {Accept}, actionTake: {Take}, actionTrade: {Sell, Buy},
	actionImprove: {Improve}, actionDraw: {Draw}, actionSpy: {Draw, Copy}, actionExplore: {Explore},
	actionClaim: {Claim}, actionUpgrade: {Upgrade}, actionUpgradeAny: {Upgrade}, actionRecall: {Recall},
	actionHaul: {Haul},
}

// checkStep refuses a verb that does not belong to the current decision.
func (p *Position) checkStep(m Move) error {
	verb := m.Verb()
	isKey := verb == PlayKey || verb == PlayX || verb == PlayNeutral
	switch step := p.Turn.Step; {
	case step == StepOver:
		return refuseGameOver.with()
	case step == StepKeep:
		return refuseIf(verb != Keep, refuseKeepFirst)
	case step == StepFollow:
		return refuseIf(!m.EndsTurn(), refuseFollowOnly)
	case verb == Fulfil:
		return nil
	case step == StepKey:
		return refuseIf(!isKey && verb != Propel, refuseKeyFirst)
	case isKey:
		return refuseKeyAlreadyPlayed.with()
	case verb == Propel:
		return refusePropelAfterKey.with()
	case step == StepSurface:
		return refuseIf(!m.EndsTurn(), refuseSurfaceOrStay)
	}
	verbs := actionVerbs[p.Edition.effectAt(p.Turn.agenda.top()).action]
	if verb == Skip || slices.Contains(verbs, verb) {
		return nil
	}
	var names []string
	for _, verb := range verbs {
		names = append(names, verb.String())
	}
	return refuseEffectFirst.with("moves", strings.Join(names, ", "))
}

func (p *Position) checkPropel(b *Board, m Move) error {
	if err := b.checkCost(amounts{batteries: 1}); err != nil {
		return err
	}
	from, to := b.Column.Find(m.Diver()), m.Position()
	distance, reach := max(to-from, from-to), p.Edition.Mechanic[b.Mechanic]
	switch {
	case distance == 0:
		return refuseDiverAlreadyThere.with("diver", m.Diver(), "position", to)
	case distance > reach:
		return refusePropelOutOfRange.with("diver", m.Diver(), "position", to, "distance", distance, "range", reach)
	}
	return nil
}

func (b *Board) checkKey(key Key) error {
	if b.SpentKeys.Has(key) {
		return refuseKeyOnTrack.with("key", key)
	}
	return nil
}

func (b *Board) checkCost(cost amounts) error {
	switch {
	case b.Credits < cost.credits:
		return refuseNotEnoughCredits.with("need", cost.credits, "have", b.Credits)
	case b.Batteries < cost.batteries:
		return refuseNotEnoughBatteries.with("need", cost.batteries, "have", b.Batteries)
	}
	return nil
}

// checkFulfil says the same of a card in the deck as of one in another hand.
func (s *State) checkFulfil(b *Board, m Move) error {
	id := s.Edition.Contracts[m.Card()].ID
	if !(s.public | s.Hand(s.Turn.Seat)).Has(m.Card()) {
		return refuseContractNotAvailable.with("contract", id)
	}
	stock, payment := b.Stocks[m.Level()-1], s.Edition.Payment(m)
	for kind := range Kind(Kinds) {
		if have, need := stock.Count(kind), payment.Count(kind); have < need {
			return refuseNotEnoughResources.with("contract", id, "level", m.Level(), "kind", kind, "need", need, "have", have)
		}
	}
	return nil
}

// checkEffect checks a move whose verb suits the current effect.
func (p *Position) checkEffect(b *Board, m Move) error {
	fx, level := p.Edition.effectAt(p.Turn.agenda.top()), p.Turn.Level
	if m.Verb() == Buy {
		return p.checkBuy(b, m.Kind(), fx.cost)
	}
	if err := b.checkCost(fx.cost); err != nil {
		return err
	}
	switch m.Verb() {
	case Take:
		if fx.kinds>>m.Kind()&1 == 0 {
			return refuseWrongKind.with("kind", Kind(bits.TrailingZeros8(fx.kinds)))
		}
		return p.checkRoom(b)
	case Sell:
		return b.checkHolds(m.Kind(), level)
	case Improve:
		return p.checkImprove(b, m.Technician())
	case Draw:
		return refuseIf(!p.canDraw(), refuseNothingToDraw)
	case Copy:
		if p.neighbours()>>m.Seat()&1 == 0 {
			return refuseNotANeighbour.with("seat", m.Seat())
		}
	case Explore, Claim:
		if p.Colony.Rewards[level-1][m.Space()-1] == NoToken {
			return refuseSpaceEmpty.with("space", m.Space(), "level", level)
		}
	case Upgrade:
		if active := b.Column.OnLevel(level); fx.action == actionUpgrade && m.Diver() != active {
			return refuseNotTheActiveDiver.with("diver", active)
		}
		if b.Upgraded.Has(m.Diver()) {
			return refuseAlreadyUpgraded.with("diver", m.Diver())
		}
	case Recall:
		if !b.SpentKeys.Has(m.Key()) {
			return refuseKeyNotOnTrack.with("key", m.Key())
		}
	case Haul:
		return p.checkHaul(b, m.Kind(), m.Level())
	}
	return nil
}

func (p *Position) checkBuy(b *Board, kind Kind, cost amounts) error {
	count := p.Colony.Store[kind]
	if count == 0 {
		return refuseStoreEmpty.with("kind", kind)
	}
	if err := p.checkRoom(b); err != nil {
		return err
	}
	cost.credits += p.Edition.purchases[count]
	return b.checkCost(cost)
}

func (p *Position) checkImprove(b *Board, technician Technician) error {
	space, track := b.Mechanic, p.Edition.Mechanic
	if technician == Hacker {
		space, track = b.Hacker, p.Edition.Hacker
	}
	if int(space) == len(track)-1 {
		return refuseTechnicianOnLastSpace.with("technician", technician)
	}
	return nil
}

func (p *Position) checkHaul(b *Board, kind Kind, from Level) error {
	if from == p.Turn.Level {
		return refuseHaulFromActiveLevel.with("level", from)
	}
	if err := b.checkHolds(kind, from); err != nil {
		return err
	}
	return p.checkRoom(b)
}

func (p *Position) checkRoom(b *Board) error {
	if level := p.Turn.Level; !p.hasRoom(b) {
		return refuseLevelFull.with("level", level, "count", b.Stocks[level-1].Total(), "capacity", p.Edition.LevelCapacity[level-1])
	}
	return nil
}

func (b *Board) checkHolds(kind Kind, level Level) error {
	if b.Stocks[level-1].Count(kind) == 0 {
		return refuseKindNotOnLevel.with("level", level, "kind", kind)
	}
	return nil
}

func refuseIf(refused bool, r refusal) error {
	if refused {
		return r.with()
	}
	return nil
}
