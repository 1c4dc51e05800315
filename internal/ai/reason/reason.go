// Package reason says why a turn is good, in the game's own terms, by reading the line that a search expects to follow it.
package reason

import (
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/internal/wire"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// most is the number of reasons that are worth reading.
const most = 2

type reasons = []*botsv1.Reason

// For returns the most telling things that a line's first moves achieve. There is at least one.
func For(line search.Line) []*botsv1.Reason { return shorten(read(line).reasons()) }

// Against is For with what a worse line from the same position does not achieve.
func Against(line, worse search.Line) []*botsv1.Reason {
	s, other := read(line), read(worse)
	all, shared := s.reasons(), other.reasons()
	var own reasons
	for _, r := range all {
		matched := slices.ContainsFunc(shared, func(o *botsv1.Reason) bool { return isAsGood(o, r) })
		if rival := other.takenBy[r.GetContract()]; r.GetCode() == botsv1.ReasonCode_REASON_CODE_FULFILS && rival != 0 {
			r.Code, r.Seat = botsv1.ReasonCode_REASON_CODE_FULFILS_FIRST, int32(rival)
		}
		if !matched {
			own = append(own, r)
		}
	}
	gains := slices.ContainsFunc(own, func(r *botsv1.Reason) bool { return r.GetCode() == botsv1.ReasonCode_REASON_CODE_GAINS })
	if more := surplus(s.boardAfter(), other.boardAfter()); s.ended && other.ended && !gains && more != (otys.Amounts{}) {
		own = append(own, &botsv1.Reason{Code: botsv1.ReasonCode_REASON_CODE_ENDS_WITH_MORE, Amounts: wire.Amounts(more)})
	}
	if len(own) == 0 {
		own = all
	}
	return shorten(own)
}

func isAsGood(other, r *botsv1.Reason) bool {
	if r.GetCode() == botsv1.ReasonCode_REASON_CODE_PREPARES {
		return other.GetContract() == r.GetContract() && other.GetCode() != botsv1.ReasonCode_REASON_CODE_KEEPS && other.GetCount() <= r.GetCount()
	}
	return proto.Equal(other, r)
}

func shorten(all reasons) reasons {
	if all[0].GetCode() == botsv1.ReasonCode_REASON_CODE_WINS {
		return all[:1]
	}
	return all[:min(len(all), most)]
}

// reasons lists all that the present turn achieves, the most telling first.
func (s *story) reasons() reasons {
	built, waiting := s.preparations()
	saved := s.savings()
	all := slices.Concat(s.ending(), s.contracts(), built, s.improvements(), saved, s.gathering(built), s.gains(saved), waiting, s.readiness())
	// A diver that works twice may do the same thing twice.
	all = slices.CompactFunc(all, func(a, b *botsv1.Reason) bool { return proto.Equal(a, b) })
	if len(all) == 0 {
		held := surplus(s.boardAfter(), &otys.Board{})
		return reasons{{Code: botsv1.ReasonCode_REASON_CODE_HOLDS, Amounts: wire.Amounts(held)}}
	}
	return all
}

func (s *story) ending() reasons {
	prestige := s.boardAfter().Prestige
	switch {
	case s.after.Over() && turn.WinShare(&s.after.Position, s.seat) == 1:
		return reasons{{Code: botsv1.ReasonCode_REASON_CODE_WINS}}
	case !s.first.State.IsLastRound() && int(prestige) >= s.after.Edition.TargetPrestige:
		return reasons{{Code: botsv1.ReasonCode_REASON_CODE_REACHES_TARGET, Prestige: prestige}}
	}
	return nil
}

func (s *story) contracts() (found reasons) {
	if move := s.first.Moves[0]; move.Verb() == otys.Keep {
		id := s.after.Edition.Contracts[move.Card()].ID
		found = append(found, &botsv1.Reason{Code: botsv1.ReasonCode_REASON_CODE_KEEPS, Contract: id, Prestige: s.worth(id)})
	}
	for _, h := range s.happenings(0, otys.Fulfilled) {
		found = append(found, &botsv1.Reason{Code: botsv1.ReasonCode_REASON_CODE_FULFILS, Contract: h.Contract, Prestige: s.worth(h.Contract)})
	}
	return found
}

// preparations finds the later contracts that use what this turn leaves: the first to which it has added something,
// and otherwise the first whose resources it only leaves alone.
func (s *story) preparations() (built, waiting reasons) {
	var used [otys.Levels + 1]bool
	for later := 1; later < len(s.turns); later++ {
		for _, h := range s.happenings(later, otys.Fulfilled) {
			left := common(s.boardAfter().Stocks[h.Level-1], h.Resources)
			first := !used[h.Level]
			if used[h.Level] = true; left == 0 || !first {
				continue
			}
			found := reasons{{
				Code: botsv1.ReasonCode_REASON_CODE_PREPARES, Contract: h.Contract, Prestige: s.worth(h.Contract),
				Level: int32(h.Level), Resources: wire.Stock(left), Count: int32(later),
			}}
			added := slices.ContainsFunc(s.happenings(0, otys.Took, otys.Bought, otys.Hauled), func(add otys.Happening) bool {
				kind, _ := otys.ParseKind(add.Kind)
				return add.Level == h.Level && left.Count(kind) > 0
			})
			if kept := s.first.Moves[0]; added || kept.Verb() == otys.Keep && s.after.Edition.Contracts[kept.Card()].ID == h.Contract {
				return found, nil
			}
			if waiting == nil {
				waiting = found
			}
		}
	}
	return nil, waiting
}

func common(a, b otys.Stock) (both otys.Stock) {
	for kind := range otys.Kind(otys.Kinds) {
		both += otys.One(kind) * otys.Stock(min(a.Count(kind), b.Count(kind)))
	}
	return both
}

func (s *story) improvements() (found reasons) {
	edition := s.after.Edition
	for _, h := range s.happenings(0, otys.Upgraded, otys.MechanicImproved, otys.HackerImproved, otys.Explored, otys.Drew) {
		r := &botsv1.Reason{}
		switch h.Code {
		case otys.Upgraded:
			r.Code, r.Diver = botsv1.ReasonCode_REASON_CODE_UPGRADES, h.Diver
		case otys.MechanicImproved:
			r.Code, r.Count = botsv1.ReasonCode_REASON_CODE_IMPROVES_MECHANIC, int32(edition.Mechanic[s.boardAfter().Mechanic])
		case otys.HackerImproved:
			r.Code, r.Count = botsv1.ReasonCode_REASON_CODE_IMPROVES_HACKER, int32(edition.Hacker[s.boardAfter().Hacker])
		case otys.Drew:
			r.Code = botsv1.ReasonCode_REASON_CODE_DRAWS
		default:
			token, _ := edition.Token(h.Reward)
			if !slices.Contains(s.boardAfter().Rewards[h.Level-1][:], token) {
				continue
			}
			r.Code, r.Level = botsv1.ReasonCode_REASON_CODE_EXPLORES, int32(h.Level)
			r.Amounts = wire.Amounts(edition.RewardBacks[edition.Reward(token).Back])
		}
		found = append(found, r)
	}
	return found
}

// savings finds an upgrade in the next turn for which the credits were lacking before this one.
func (s *story) savings() reasons {
	before, after := int(s.boardBefore().Credits), int(s.boardAfter().Credits)
	price := 0
	for _, h := range s.happenings(1, otys.Paid, otys.Upgraded) {
		if h.Code == otys.Upgraded && before < price && price <= after {
			return reasons{{Code: botsv1.ReasonCode_REASON_CODE_SAVES_FOR_UPGRADE, Diver: h.Diver, Amounts: wire.Amounts(otys.Amounts{Credits: after})}}
		}
		price = h.Amounts.Credits
	}
	return nil
}

func (s *story) gathering(prepared reasons) reasons {
	for _, h := range s.happenings(0, otys.Took, otys.Bought, otys.Hauled) {
		stock := s.boardAfter().Stocks[h.Level-1]
		if prepared == nil && stock.Total() > s.boardBefore().Stocks[h.Level-1].Total() {
			return reasons{{Code: botsv1.ReasonCode_REASON_CODE_GATHERS, Level: int32(h.Level), Resources: wire.Stock(stock)}}
		}
	}
	return nil
}

func (s *story) gains(saved reasons) reasons {
	gained := surplus(s.boardAfter(), s.boardBefore())
	if len(s.happenings(0, otys.Fulfilled)) > 0 {
		gained.Prestige = 0 // The contract has said so.
	}
	if saved != nil {
		gained.Credits = 0
	}
	if gained == (otys.Amounts{}) {
		return nil
	}
	return reasons{{Code: botsv1.ReasonCode_REASON_CODE_GAINS, Amounts: wire.Amounts(gained)}}
}

// surplus is what one board has more of than another.
func surplus(a, b *otys.Board) otys.Amounts {
	more := func(x, y uint8) int { return max(int(x)-int(y), 0) }
	return otys.Amounts{
		Prestige: int(max(a.Prestige-b.Prestige, 0)),
		Credits:  more(a.Credits, b.Credits), Batteries: more(a.Batteries, b.Batteries), NeutralKeys: more(a.NeutralKeys, b.NeutralKeys),
	}
}

// readiness is what the turn does for the keys and the divers of the next.
func (s *story) readiness() (found reasons) {
	if len(s.happenings(0, otys.KeysCleared)) > 0 {
		found = append(found, &botsv1.Reason{Code: botsv1.ReasonCode_REASON_CODE_CLEARS_KEYS})
	}
	for _, h := range s.happenings(1, otys.KeyPlayed) {
		if s.boardAfter().Column.OnLevel(h.Level).String() == h.Diver {
			found = append(found, &botsv1.Reason{Code: botsv1.ReasonCode_REASON_CODE_PLACES_DIVER, Diver: h.Diver, Level: int32(h.Level)})
		}
	}
	return found
}
