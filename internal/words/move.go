package words

import (
	"fmt"
	"strings"

	"github.com/otys-online/otys/internal/wire"
	"github.com/otys-online/otys/pkg/otys"
)

// Decision says what the seat to move has to decide: "sponsor 3: use the diver twice".
func Decision(p *otys.Position, names Names) string {
	switch p.Turn.Step {
	case otys.StepKey:
		return "play a key"
	case otys.StepEffect:
		pending := currentEffect(p)
		return Source(wire.Source(pending.Source), names) + ": " + Effect(pending.Effect)
	case otys.StepKeep:
		return "keep one of the contracts drawn"
	case otys.StepSurface:
		return "surface or stay"
	case otys.StepFollow:
		return names(int(p.Turn.Seat)) + " copied the diver and surfaced: surface too, or stay"
	}
	return "the game is over"
}

// Move says what a move would do. It must be legal in the position.
func Move(p *otys.Position, m otys.Move) string {
	e, b := p.Edition, p.Board(p.SeatToMove())
	switch m.Verb() {
	case otys.Propel:
		return fmt.Sprintf("pay 1 battery to move the %s diver to %s", m.Diver(), position(m.Position()))
	case otys.PlayKey, otys.PlayX, otys.PlayNeutral:
		return levelEffects(p, m.Level(), p.SponsorFor(m))
	case otys.Skip:
		return "decline this effect"
	case otys.Accept:
		return Effect(currentEffect(p).Effect)
	case otys.Keep:
		return Contract(e.Contracts[m.Card()])
	case otys.Fulfil:
		return fulfilment(p, m)
	case otys.Surface:
		return fmt.Sprintf("bring the %s diver to the surface", b.Column.OnLevel(p.Turn.Level))
	case otys.Stay:
		return fmt.Sprintf("pay 1 battery to keep the %s diver on level %d", b.Column.OnLevel(p.Turn.Level), p.Turn.Level)
	}
	effect, text := currentEffect(p).Effect, Action(p, m)
	if effect.Gain != (otys.Amounts{}) {
		text = "gain " + Amounts(effect.Gain) + " and " + text
	}
	if effect.Cost != (otys.Cost{}) {
		text = "pay " + Amounts(effect.Cost.Amounts()) + " to " + text
	}
	return text
}

func currentEffect(p *otys.Position) otys.PendingEffect { return p.AppendPending(nil)[0] }

func position(n int) string {
	if level := n - (otys.Divers - otys.Levels); level > 0 {
		return fmt.Sprintf("position %d (level %d)", n, level)
	}
	return fmt.Sprintf("position %d (the surface)", n)
}

func levelEffects(p *otys.Position, level otys.Level, sponsor otys.Sponsor) string {
	b := p.Board(p.Turn.Seat)
	diver := b.Column.OnLevel(level)
	return fmt.Sprintf("sponsor: %s; %s diver: %s",
		Effects(p.Edition.SponsorEffects(sponsor)), diver, Effects(p.Edition.DiverEffects(diver, b.Upgraded.Has(diver))))
}

func fulfilment(p *otys.Position, m otys.Move) string {
	e := p.Edition
	gain := e.Contracts[m.Card()].Gain
	for _, token := range p.Board(p.Turn.Seat).Rewards[m.Level()-1] {
		if token != otys.NoToken {
			back := e.RewardBacks[e.Reward(token).Back]
			gain.Credits += back.Credits
			gain.Batteries += back.Batteries
			gain.NeutralKeys += back.NeutralKeys
			gain.Prestige += back.Prestige
		}
	}
	return fmt.Sprintf("spend %s from level %d for %s", Resources(e.Payment(m).Resources()), m.Level(), Amounts(gain))
}

// HasAction reports whether a move is one of an effect's action (rule 4.3).
func HasAction(m otys.Move) bool { return otys.Take <= m.Verb() && m.Verb() <= otys.Haul }

// Action says what such a move does, apart from the effect's own cost and gain.
func Action(p *otys.Position, m otys.Move) string {
	e, b, level := p.Edition, p.Board(p.Turn.Seat), p.Turn.Level
	switch m.Verb() {
	case otys.Take:
		return fmt.Sprintf("take 1 %s to level %d", m.Kind(), level)
	case otys.Sell:
		gain := e.Store.Sell[min(int(p.Colony.Store[m.Kind()]), len(e.Store.Sell)-1)]
		return fmt.Sprintf("sell 1 %s for %s", m.Kind(), Amounts(gain))
	case otys.Buy:
		return fmt.Sprintf("buy 1 %s for %s", m.Kind(), Count(e.Store.Buy[p.Colony.Store[m.Kind()]-1], "credit", "credits"))
	case otys.Improve:
		if m.Technician() == otys.Mechanic {
			return fmt.Sprintf("give the propellers a range of %d", e.Mechanic[b.Mechanic+1])
		}
		return "make the Hacker track clear at " + Count(e.Hacker[b.Hacker+1], "key", "keys")
	case otys.Draw:
		count := min(e.CardsDrawn, int(p.Colony.DeckCount+p.Colony.DiscardCount))
		return "draw " + Count(count, "contract", "contracts") + " and keep one"
	case otys.Copy:
		copied := p.Board(m.Seat())
		diver := copied.Column.OnLevel(level)
		// A copied spy action acts as draw (rule 4.6).
		effects := strings.ReplaceAll(Effects(e.DiverEffects(diver, copied.Upgraded.Has(diver))), actions["spy"], actions["draw"])
		return fmt.Sprintf("copy the %s diver: %s", diver, effects)
	case otys.Explore:
		reward := e.Reward(p.Colony.Rewards[level-1][m.Space()-1])
		return fmt.Sprintf("take the %s token: %s", reward.Back, Effects(reward.Front))
	case otys.Claim:
		return "use the token: " + Effects(e.Reward(p.Colony.Rewards[level-1][m.Space()-1]).Front)
	case otys.Upgrade:
		return fmt.Sprintf("upgrade the %s diver: %s", m.Diver(), Effects(e.DiverEffects(m.Diver(), true)))
	case otys.Recall:
		return "take " + key(m.Key().String()) + " back from the Hacker track"
	}
	return fmt.Sprintf("haul 1 %s from level %d to level %d", m.Kind(), m.Level(), level)
}
