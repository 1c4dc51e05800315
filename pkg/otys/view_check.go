package otys

import (
	"math/bits"
	"slices"
)

// maxPrestigeInView is far above what a game reaches, and far below what would overflow in playing on.
const maxPrestigeInView = 1 << 24

// NewView checks a view that was put together from outside, such as from the server's JSON, and gives it
// the effects that wait, as [Position.AppendPending] lists them (their Source and Index are enough).
// A view that it accepts is safe to sample and play on from; any other is refused with [Problems].
func NewView(draft View, pending []PendingEffect) (View, error) {
	v := &draft
	var p Problems
	if v.Edition == nil {
		return View{}, Problems{{Field: "edition", Reason: "is missing"}}
	}
	if !p.checkRange("players", int(v.Players), MinPlayers, MaxPlayers) {
		return View{}, p
	}
	p.checkRange("viewer", int(v.Viewer), 0, int(v.Players))
	p.checkRange("round", int(v.Round), 1, v.Edition.LastRound)
	v.checkColony(&p)
	for i := range v.Boards {
		if i < int(v.Players) {
			v.checkBoard(&p, item("boards", i), &v.Boards[i])
		} else if v.Boards[i] != (Board{}) || v.Hands[i] != 0 {
			p.addf(item("boards", i), "is not in the game")
		}
	}
	v.checkTurn(&p)
	v.setAgenda(&p, pending)
	if len(p) == 0 { // These rely on the counts above.
		v.checkCards(&p)
		v.checkTokens(&p)
	}
	if len(p) > 0 {
		return View{}, p
	}
	return draft, nil
}

func (v *View) checkColony(p *Problems) {
	var sponsors uint
	for _, sponsor := range v.Colony.Sponsors {
		sponsors |= 1 << (sponsor.Number() - 1)
	}
	if sponsors != 1<<Sponsors-1 {
		p.addf("colony.levels", "must hold each sponsor once")
	}
	for kind, count := range v.Colony.Store {
		p.checkRange("colony.store."+kindNames[kind], int(count), 0, len(v.Edition.Store.Sell))
	}
	p.checkLength("colony.discards", int(v.Colony.DiscardCount), 0, len(v.Edition.Contracts))
}

func (v *View) checkBoard(p *Problems, field string, b *Board) {
	e := v.Edition
	p.checkRange(field+".prestige", int(b.Prestige), 0, maxPrestigeInView)
	p.checkRange(field+".credits", int(b.Credits), 0, e.Limits.Credits)
	p.checkRange(field+".batteries", int(b.Batteries), 0, e.Limits.Batteries)
	p.checkRange(field+".neutral_keys", int(b.NeutralKeys), 0, e.Limits.NeutralKeys)
	p.checkRange(field+".mechanic_space", int(b.Mechanic)+1, 1, len(e.Mechanic))
	p.checkRange(field+".hacker_space", int(b.Hacker)+1, 1, len(e.Hacker))
	if b.SpentKeys&^ownKeys != 0 || b.KeysOnTrack() >= maxHackerCount {
		p.addf(field+".hacker_track", "holds keys that would have been cleared")
	}
	var divers [Divers]Diver
	var all DiverSet
	for i := range divers {
		divers[i] = b.Column.At(i + 1)
		all |= 1 << divers[i]
	}
	if all != 1<<Divers-1 || b.Column != ColumnOf(divers) {
		p.addf(field+".column", "must hold each diver once")
	}
	for i, stock := range b.Stocks {
		if _, ok := stock.Resources().Stock(); !ok || stock.Total() > e.LevelCapacity[i] {
			p.addf(item(field+".levels", i), "holds more than %d resources", e.LevelCapacity[i])
		}
		if slices.ContainsFunc(b.Rewards[i][e.RewardSpaces:], func(t Token) bool { return t != NoToken }) {
			p.addf(item(field+".levels", i), "holds more than %d reward tokens", e.RewardSpaces)
		}
	}
}

// stepBounds gives, for each step, the least and the most of the turn's level, key, diver runs and cards drawn.
var stepBounds = [...]struct{ level, key, runs, drawn [2]int }{
	StepKey:     {},
	StepEffect:  {level: [2]int{1, Levels}, key: [2]int{1, int(NeutralKey)}, runs: [2]int{0, 2}},
	StepKeep:    {level: [2]int{1, Levels}, key: [2]int{1, int(NeutralKey)}, runs: [2]int{0, 2}, drawn: [2]int{1, MaxCardsDrawn}},
	StepSurface: {level: [2]int{1, Levels}},
	StepFollow:  {level: [2]int{1, Levels}},
	StepOver:    {},
}

func (v *View) checkTurn(p *Problems) {
	turn := &v.Turn
	if !p.checkRange("turn.step", int(turn.Step), int(StepKey), int(StepOver)) {
		return
	}
	bounds := stepBounds[turn.Step]
	p.checkRange("turn.level", int(turn.Level), bounds.level[0], bounds.level[1])
	p.checkRange("turn.key", int(turn.Key), bounds.key[0], bounds.key[1])
	p.checkRange("turn.diver_runs_left", int(turn.DiverRunsLeft), bounds.runs[0], bounds.runs[1])
	p.checkRange("turn.drawn_count", int(turn.DrawnCount), bounds.drawn[0], bounds.drawn[1])
	if v.Over() {
		p.checkRange("turn.seat", int(turn.Seat), 0, 0)
	} else if p.checkRange("turn.seat", int(turn.Seat), 1, int(v.Players)) && v.Board(turn.Seat).SpentKeys.Has(turn.Key) {
		p.addf("turn.key", "is also on the Hacker track")
	}

	first, second := turn.Followers[0], turn.Followers[1]
	canFollow := func(seat Seat) bool { return v.DesignerVariant && turn.Level != 0 && v.neighbours()>>seat&1 != 0 }
	switch {
	case first != 0 && !canFollow(first), second != 0 && (!canFollow(second) || first == 0 || first == second):
		p.addf("turn.followers", "cannot have been copied this turn")
	case turn.Step == StepFollow && (first == 0 || v.Board(first).Batteries == 0):
		p.addf("turn.followers", "must begin with a seat that has a battery")
	}
}

// setAgenda accepts only tiles that can start one another, so the agenda cannot overflow in playing on.
func (v *View) setAgenda(p *Problems, pending []PendingEffect) {
	e, turn := v.Edition, &v.Turn
	turn.agenda = 0
	least, most := 0, 0
	switch turn.Step {
	case StepEffect:
		least, most = 1, maxPending
	case StepKeep:
		most = maxPending
	}
	if !p.checkLength("turn.waiting", len(pending), least, most) {
		return
	}
	var outer SourceType
	for _, effect := range slices.Backward(pending) {
		at, ok := e.cursorFor(effect)
		inner := effect.Source.Type
		switch {
		case !ok || (inner == FromCopiedDiver) != (at.owner() != 0):
			ok = false
		case !e.effectAt(at).last:
			ok = turn.agenda.top() == at+1
			turn.agenda--
		default:
			ok = outer == 0 || inner == FromReward && outer != FromReward || inner == FromCopiedDiver && outer == FromDiver
			turn.agenda, outer = turn.agenda.pushed(at), inner
		}
		if !ok {
			p.addf("turn.waiting", "effect %d of %s cannot wait there", effect.Index, quoted(effect.Source.ID))
			return
		}
	}
	if turn.Step == StepEffect && e.effectAt(turn.agenda.top()).automatic {
		p.addf("turn.effect", "happens by itself, and is no decision")
	}
}

func (v *View) checkCards(p *Problems) {
	seen := v.Edition.PublicContracts + int(v.Colony.DiscardCount) + len(v.DrawnCards())
	hidden := int(v.Colony.DeckCount) + int(v.Turn.DrawnCount) - len(v.DrawnCards())
	for i, hand := range v.Hands {
		count := int(v.Boards[i].HandCount)
		switch {
		case hand == 0 && Seat(i+1) != v.Viewer:
			hidden += count
		case hand.Len() == count:
			seen += count
		default:
			p.addf(item("boards", i)+".hand", "lists %d, but hand_count is %d", hand.Len(), count)
		}
	}
	if seen+hidden != len(v.Edition.Contracts) || hidden != v.UnseenCards().Len() {
		p.addf("colony.deck_count", "does not leave each of the %d contracts in exactly one place", len(v.Edition.Contracts))
	}
}

func (v *View) checkTokens(p *Problems) {
	count := bits.OnesCount64(uint64(v.Colony.Removed))
	v.eachPlacedToken(func(Token) { count++ })
	all := TokenSet(1)<<len(v.Edition.Rewards) - 1
	if count+int(v.Colony.BagCount) != len(v.Edition.Rewards) || count != bits.OnesCount64(uint64(v.seenTokens()&all)) {
		p.addf("colony.bag_count", "does not leave each of the %d reward tokens in exactly one place", len(v.Edition.Rewards))
	}
}
