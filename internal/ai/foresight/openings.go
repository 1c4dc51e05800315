package foresight

import (
	"math"

	"github.com/otys-online/otys/internal/ai/feature"
	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	maxOpenings = 2 * otys.Divers * levels
	// hopeless is how far in log-odds an opening must be behind the likeliest to be left out in any case.
	hopeless = 5
)

// Choice is the openings of a turn, as a model sees them.
type Choice struct {
	count    int
	openings [maxOpenings]opening
}

type opening struct {
	turn.Opening
	propelled bool
	features  [network.SharedFeatures + sponsorSlot - stockSlot + 3]network.Feature
}

// DescribeChoice follows Begin at a turn's start.
func (e *Evaluator) DescribeChoice(c *Choice, s *otys.State) {
	d, b := e.prepare(s), s.Board(e.seat)
	e.describeContest(d, e.describeOthers(s))
	c.count = 0
	for i := range levels {
		list := &d.input.Parts[i]
		var o opening
		own := o.features[copy(o.features[:], d.input.Shared[:]):]
		own = own[copy(own, list[stockSlot:sponsorSlot]):]
		for _, o.XKey = range [...]bool{false, true} {
			sponsor, key := s.Colony.Sponsors[i], 0
			if o.XKey {
				sponsor, key = s.Colony.Sponsors[(i+levels-1)%levels], feature.XKey(b)
			}
			if key == 0 && (o.XKey || d.Access[i] < 2) {
				continue
			}
			role := int(e.guide.Sponsors[sponsor])
			for at, way := range &waysOf(s.Edition, b).to[i] {
				if way.batteries == outOfReach {
					continue
				}
				o.Diver, o.Level, o.propelled = b.Column.At(at+1), otys.Level(i+1), way.batteries > 0
				own[0] = list[at]
				own[1] = feature.Key(role).With(key, xKeys).In(openingGroup)
				own[2] = feature.Key(d.classes[i][d.roles[at]]).With(role, roles).In(pairingGroup)
				c.openings[c.count] = o
				c.count++
			}
		}
	}
}

// Likeliest implements [turn.Scout].
func (e *Evaluator) Likeliest(start *otys.State, count int) (chosen turn.Openings) {
	e.DescribeChoice(&e.choice, start)
	openings := e.choice.openings[:e.choice.count]
	var hidden network.Row
	var room [maxOpenings]int32
	// A rank holds an opening's score above its index, so that maxima find the best without branches.
	const perLogOdds, indexes = 1 << 10, 1 << 7
	ranks, plain := room[:len(openings)], int32(math.MinInt32)
	for i := range openings {
		ranks[i] = int32(min(max(e.model.openings.Score(openings[i].features[:], &hidden), -1000), 1000)*perLogOdds)*indexes + int32(i)
		if !openings[i].propelled {
			plain = max(plain, ranks[i])
		}
	}
	chosen.Add(openings[plain&(indexes-1)].Opening)
	least := int32(math.MinInt32 + 1)
	for range count {
		best := int32(math.MinInt32)
		for _, rank := range ranks {
			best = max(best, rank)
		}
		if best < least {
			break
		}
		least = max(least, best-hopeless*perLogOdds*indexes)
		chosen.Add(openings[best&(indexes-1)].Opening)
		ranks[best&(indexes-1)] = math.MinInt32
	}
	return chosen
}
