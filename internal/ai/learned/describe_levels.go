package learned

import (
	"math/bits"

	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/pkg/otys"
)

func (d *subject) levels(out *[levels]levelList) {
	b, sponsors := d.board, &d.state.Colony.Sponsors
	means := of(int(b.Batteries), 6).and(d.reach-1, 4).in(meansGroup)
	purse := of(int(b.Credits), 10).in(purseGroup)
	need := of(max(d.toGo, 0), 20).in(needGroup)
	hurry := of(max(d.rivalToGo+1, 0)/2, 10).andIf(d.moved).in(hurryGroup)
	xKey, market := max(2*count(!b.SpentKeys.Has(otys.XKey)), count(b.NeutralKeys > 0)), d.market()

	above := sponsors[levels-1] // comes to a level with an X key
	for i := range out {
		level, position := &d.survey.Levels[i], i+surfacePositions
		best, second, ownKey := &level.Best, &level.Second, d.access[i] == 2
		nearerElsewhere := d.nearness.Distance(int(best.Index)) < int(best.Distance)
		easiest, next := d.fetches(level, position)
		out[i] = levelList{
			key(i).and(int(level.Room), 7).and(int(level.Most), 5).with(bits.OnesCount8(level.Kinds), 5).in(stockGroup),
			key(best.Distance).and(int(best.Prestige), payoffs).with(int(d.threats[best.Index]), threats).andIf(nearerElsewhere).in(bestAimGroup),
			key(second.Distance).and(int(second.Prestige), payoffs).andIf(int(second.Index) >= d.survey.Public).in(secondAimGroup),
			key(d.guide.Sponsors[sponsors[i]]).andIf(ownKey).in(sponsorGroup),
			key(d.guide.Sponsors[above]).with(xKey, 3).in(arrivingGroup),
			d.nearDiver(level, 0, position-2), d.nearDiver(level, 1, position-1), d.nearDiver(level, 2, position), d.nearDiver(level, 3, position+1),
			easiest, next,
			of(int(level.Tokens), 3).and(int(level.Bonus), 3).with(i, levels).in(tokensGroup),
			d.offer(i, 0), d.offer(i, 1),
			market.deals(level),
			of(d.untilCleared, 7).andIf(ownKey).and(int(b.NeutralKeys), 4).in(keyGroup),
			means, purse, need, hurry,
		}
		above = sponsors[i]
	}
}

func (d *subject) nearDiver(level *prospect.Level, nth, position int) network.Feature {
	role := d.roles[position]
	class := uses + int(role) - otys.Kinds
	if role < otys.Kinds {
		class = int(level.Uses[role])
	}
	return key(nth).with(class, classes+1).andIf(d.upgraded[position]).in(nearDiverGroup)
}

// fetches tells of the two experts of most use for the batteries that it takes to bring them to a level.
func (d *subject) fetches(level *prospect.Level, position int) (easiest, next network.Feature) {
	var first, second int // each a rank above its combination
	for kind, use := range level.Uses {
		gap := int(d.positions[kind]) - position
		gap = max(gap, -gap)
		cost := count(gap > 0) + count(gap > d.reach) + count(gap > 2*d.reach)
		rank := min(int(use), 1) * (int(use) + 2*(3-cost))
		ranked := rank<<8 | int(key(cost).andIf(cost <= int(d.board.Batteries)).with(int(use), uses))
		first, second = max(first, ranked), max(second, min(first, ranked))
	}
	lacking := max(int(level.Best.Distance)-1, 0)
	return key(first&0xff).and(lacking, 3).in(fetchGroup), key(fetches+second&0xff).and(lacking, 3).in(fetchGroup)
}

// offer tells of the token on one of the colony's spaces.
func (d *subject) offer(level, space int) network.Feature {
	const unknown, empty = roles, roles + 1
	switch token := d.state.Colony.Rewards[level][space]; {
	case token != d.known.Tokens[level][space]:
		return key(unknown).andIf(false).in(offerGroup)
	case token == otys.NoToken:
		return key(empty).andIf(false).in(offerGroup)
	default:
		return key(d.guide.Fronts[token]).andIf(d.guide.BackPrestige[token] > 0).in(offerGroup)
	}
}

// market sorts the kinds by what the store does with them.
type market struct{ prestigious, inStock, affordable uint8 }

func (d *subject) market() (m market) {
	store := &d.state.Edition.Store
	for kind, inRow := range d.state.Colony.Store {
		m.prestigious |= uint8(count(store.Sell[min(int(inRow), len(store.Sell)-1)].Prestige > 0)) << kind
		if inRow > 0 {
			m.inStock |= 1 << kind
			m.affordable |= uint8(count(store.Buy[inRow-1] <= int(d.board.Credits))) << kind
		}
	}
	return m
}

func (m market) deals(level *prospect.Level) network.Feature {
	sale := count(level.Kinds != 0) + count(level.Kinds&m.prestigious != 0)
	purchase := count(level.Best.Wants&m.inStock != 0) + count(level.Best.Wants&m.affordable != 0)
	completion := count(level.Completes&m.inStock != 0) + count(level.Completes&m.affordable != 0)
	return key(sale).with(purchase, 3).with(completion, 3).in(storeGroup)
}
