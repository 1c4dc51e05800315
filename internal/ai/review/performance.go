package review

import (
	"math"

	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	// halvingLoss is the loss in log-odds that halves a turn's score. In a level game that is 5 points of winning chance.
	halvingLoss = 0.2

	// outcomeEffort is about what it takes to judge one outcome of a draw. Each draw gets from 2 to 48 others.
	outcomeEffort               = 300
	leastOutcomes, mostOutcomes = 2, 48
)

// Performance tells a seat's play from its luck. All figures but the accuracy are winning chances.
type Performance struct {
	// Turns counts those that were judged.
	Turns int
	// Accuracy is the mean score of the turns, from 0 to 1.
	Accuracy float32
	// GivenAway is the sum of their costs.
	GivenAway float32
	// Skill is its share of what the other seats gave away, less GivenAway.
	Skill float32
	// Luck is what the deal, and all that turned up later, was worth above the average.
	Luck float32
}

// score is 1 for a turn that loses nothing, and falls towards 0.
func (t *Turn) score() float32 { return float32(math.Exp2(float64(-t.Loss / halvingLoss))) }

func performances(turns []Turn, luck []float32) []Performance {
	seats := make([]Performance, len(luck))
	for _, t := range turns {
		if t.Judged {
			p := &seats[t.Seat-1]
			p.Turns++
			p.Accuracy += t.score()
			p.GivenAway += t.Cost
			t.handOver(seats)
		}
	}
	for i := range seats {
		p := &seats[i]
		p.Accuracy /= float32(max(p.Turns, 1))
		p.Skill, p.Luck = p.Skill-p.GivenAway, luck[i]
	}
	return seats
}

// handOver adds a turn's cost to the others' skill, in proportion to their chances: one who is out of the race gains nothing.
func (t *Turn) handOver(seats []Performance) {
	const leastChance = 1e-6
	weights, total := make([]float32, len(seats)), float32(0)
	for i, chance := range t.Chances {
		if otys.Seat(i+1) != t.Seat {
			weights[i] = max(chance, leastChance)
			total += weights[i]
		}
	}
	for i, weight := range weights {
		seats[i].Skill += t.Cost * weight / total
	}
}

// luck adds up, by seat, how far the opening chances lie above an equal share, and how much better each card or token
// that turned up was than others that could have. Both sides of that are judged alike, so no way of playing earns luck.
func (r *reviewer) luck(opening []float32, choices []choice) []float32 {
	luck := make([]float32, len(opening))
	for i, chance := range opening {
		luck[i] = chance - 1/float32(len(opening))
	}
	var draws []choice
	for _, c := range choices {
		if !c.Played[len(c.Played)-1].EndsTurn() {
			draws = append(draws, c)
		}
	}
	r.part(luckShare, len(draws), func(i int, limit search.Limit) {
		c := draws[i]
		outcomes := min(max(limit.Effort/outcomeEffort, leastOutcomes), mostOutcomes)
		add := func(s otys.State, weight float32) {
			leg := search.Leg{State: s, Moves: c.Played}
			end := leg.End()
			for seat, chance := range Chances(&end, search.Limit{}) {
				luck[seat] += float32(weight * chance)
			}
		}
		add(c.State, 1)
		open := c.State.FinalView(c.Seat())
		for outcome := 0; outcome < outcomes && !r.stop(); outcome++ {
			add(open.Sample(uint64(c.Seq*mostOutcomes+outcome)), -1/float32(outcomes))
		}
	})
	return luck
}
