package otys

import "slices"

// SkipReason says why the current effect cannot be used, as a [*MoveError]. It is nil if some move uses the effect,
// and at any step but [StepEffect]. It depends on nothing hidden.
func (s *State) SkipReason() error {
	if s.Turn.Step != StepEffect {
		return nil
	}
	b, level := s.Board(s.Turn.Seat), s.Turn.Level
	var room [32]Move
	if len(s.appendEffectMoves(room[:0], b)) > 0 {
		return nil
	}
	fx := s.Edition.effectAt(s.Turn.agenda.top())
	if err := b.checkCost(fx.cost); err != nil {
		return err
	}
	switch fx.action {
	case actionTrade:
		return s.whyNoTrade(b, fx.cost)
	case actionImprove:
		return refuseNothingToImprove.with()
	case actionDraw:
		return refuseNothingToDraw.with()
	case actionExplore, actionClaim:
		return refuseNoRewardToken.with("level", level)
	case actionUpgrade, actionUpgradeAny:
		return refuseAlreadyUpgraded.with("diver", b.Column.OnLevel(level))
	case actionRecall:
		return refuseNothingToRecall.with()
	}
	// Only take and haul are left, which both need room.
	if err := s.checkRoom(b); err != nil {
		return err
	}
	return refuseNothingToHaul.with()
}

// whyNoTrade gives the reason against the cheapest purchase. The caller knows that there is nothing to sell.
func (p *Position) whyNoTrade(b *Board, cost amounts) error {
	stocked := slices.DeleteFunc([]Kind{Metal, Plant, Fuel, Tech}, func(kind Kind) bool { return p.Colony.Store[kind] == 0 })
	if len(stocked) == 0 {
		return refuseNothingToTrade.with("level", p.Turn.Level)
	}
	price := func(kind Kind) int { return int(p.Edition.purchases[p.Colony.Store[kind]]) }
	return p.checkBuy(b, slices.MinFunc(stocked, func(x, y Kind) int { return price(x) - price(y) }), cost)
}
