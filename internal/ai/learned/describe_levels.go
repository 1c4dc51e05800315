package learned

import (
	"math/bits"

	"github.com/otys-online/otys/internal/ai/feature"
	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/pkg/otys"
)

func (d *subject) levels(out *[levels]levelList) {
	b, sponsors := d.board, &d.state.Colony.Sponsors
	means := feature.Of(int(b.Batteries), 6).And(d.Reach-1, 4).In(meansGroup)
	purse := feature.Of(int(b.Credits), 10).In(purseGroup)
	need := feature.Of(max(d.ToGo, 0), 20).In(needGroup)
	hurry := feature.Of(max(d.RivalToGo+1, 0)/2, 10).AndIf(d.Moved).In(hurryGroup)
	xKey, market := feature.XKey(b), feature.MarketFor(&d.state.Position, b.Credits)

	above := sponsors[levels-1] // comes to a level with an X key
	for i := range out {
		level, position := &d.survey.Levels[i], i+surfacePositions
		best, second, ownKey := &level.Best, &level.Second, d.Access[i] == 2
		nearerElsewhere := d.nearness.Distance(int(best.Index)) < int(best.Distance)
		easiest, next := d.fetches(level, position)
		out[i] = levelList{
			feature.Key(i).And(int(level.Room), 7).And(int(level.Most), 5).With(bits.OnesCount8(level.Kinds), 5).In(stockGroup),
			feature.Key(best.Distance).And(int(best.Prestige), payoffs).With(int(d.threats[best.Index]), threats).AndIf(nearerElsewhere).In(bestAimGroup),
			feature.Key(second.Distance).And(int(second.Prestige), payoffs).AndIf(int(second.Index) >= d.survey.Public).In(secondAimGroup),
			feature.Key(d.guide.Sponsors[sponsors[i]]).AndIf(ownKey).In(sponsorGroup),
			feature.Key(d.guide.Sponsors[above]).With(xKey, 3).In(arrivingGroup),
			d.nearDiver(level, 0, position-2), d.nearDiver(level, 1, position-1), d.nearDiver(level, 2, position), d.nearDiver(level, 3, position+1),
			easiest, next,
			feature.Of(int(level.Tokens), 3).And(int(level.Bonus), 3).With(i, levels).In(tokensGroup),
			d.offer(i, 0), d.offer(i, 1),
			deals(market, level),
			feature.Of(d.UntilCleared, 7).AndIf(ownKey).And(int(b.NeutralKeys), 4).In(keyGroup),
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
	return feature.Key(nth).With(class, classes+1).AndIf(d.upgraded[position]).In(nearDiverGroup)
}

// fetches tells of the two experts of most use for the batteries that it takes to bring them to a level.
func (d *subject) fetches(level *prospect.Level, position int) (easiest, next network.Feature) {
	var first, second int // each a rank above its combination
	for kind, use := range level.Uses {
		gap := int(d.positions[kind]) - position
		gap = max(gap, -gap)
		cost := feature.Count(gap > 0) + feature.Count(gap > d.Reach) + feature.Count(gap > 2*d.Reach)
		rank := min(int(use), 1) * (int(use) + 2*(3-cost))
		ranked := rank<<8 | int(feature.Key(cost).AndIf(cost <= int(d.board.Batteries)).With(int(use), uses))
		first, second = max(first, ranked), max(second, min(first, ranked))
	}
	lacking := max(int(level.Best.Distance)-1, 0)
	return feature.Key(first&0xff).And(lacking, 3).In(fetchGroup), feature.Key(fetches+second&0xff).And(lacking, 3).In(fetchGroup)
}

func (d *subject) offer(level, space int) network.Feature {
	return feature.Offer(d.guide, d.state.Colony.Rewards[level][space], d.known.Tokens[level][space]).In(offerGroup)
}

func deals(m feature.Market, level *prospect.Level) network.Feature {
	purchase := feature.Count(level.Best.Wants&m.InStock != 0) + feature.Count(level.Best.Wants&m.Affordable != 0)
	completion := feature.Count(level.Completes&m.InStock != 0) + feature.Count(level.Completes&m.Affordable != 0)
	return feature.Key(m.Sale(level.Kinds)).With(purchase, 3).With(completion, 3).In(storeGroup)
}
