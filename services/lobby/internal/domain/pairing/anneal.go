package pairing

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// annealingSteps bounds the swaps tried for one set of rounds.
	annealingSteps = 300_000
	// The temperature falls between these; at 0.2 a swap that costs 1 is taken once in 150 tries.
	startTemperature = 0.3
	endTemperature   = 0.1
)

// annealing improves rounds by swapping players between the tables of a round.
type annealing struct {
	rounds   []Round
	meetings [][]int
	pairCost func(meetings int) int
	// cost is what the rounds add to the pairs' costs in the history.
	cost int
}

// anneal returns the cheapest arrangement of the rounds that it finds. It stops early once
// they add no more than goal to the pairs' costs.
func anneal(rounds []Round, history *History, pairCost func(meetings int) int, goal int) []Round {
	a := annealing{rounds: rounds, pairCost: pairCost}
	for _, row := range history.meetings {
		a.meetings = append(a.meetings, slices.Clone(row))
	}
	for _, round := range rounds {
		for _, table := range round {
			for seat := range table {
				a.count(table[:seat+1], seat, +1)
			}
		}
	}
	best, leastCost := cloneRounds(rounds), a.cost
	random := rand.New(rand.NewPCG(uint64(len(history.meetings)), uint64(len(rounds))))
	for step := 0; step < annealingSteps && leastCost > goal && len(rounds[0]) > 1; step++ {
		a.trySwap(random, startTemperature+(endTemperature-startTemperature)*float64(step)/annealingSteps)
		if a.cost < leastCost {
			best, leastCost = cloneRounds(rounds), a.cost
		}
	}
	return best
}

func (a *annealing) trySwap(random *rand.Rand, temperature float64) {
	round := a.rounds[random.IntN(len(a.rounds))]
	first := random.IntN(len(round))
	// Near tables are likelier partners, which keeps a Swiss round close to the ranking.
	distance := 1 + random.IntN(1+random.IntN(len(round)-1))
	one, other := round[first], round[(first+distance)%len(round)]
	seat, otherSeat := random.IntN(len(one)), random.IntN(len(other))
	before := a.cost
	a.swap(one, seat, other, otherSeat)
	if a.cost > before && random.Float64() >= math.Exp(float64(before-a.cost)/temperature) {
		a.swap(one, seat, other, otherSeat)
	}
}

func (a *annealing) swap(one Table, seat int, other Table, otherSeat int) {
	a.count(one, seat, -1)
	a.count(other, otherSeat, -1)
	one[seat], other[otherSeat] = other[otherSeat], one[seat]
	a.count(one, seat, +1)
	a.count(other, otherSeat, +1)
}

// count adds or takes away the meetings of one seat with the rest of its table.
func (a *annealing) count(table Table, seat, change int) {
	player := table[seat]
	for _, opponent := range table {
		if opponent == player {
			continue
		}
		before := a.meetings[player][opponent]
		a.meetings[player][opponent], a.meetings[opponent][player] = before+change, before+change
		a.cost += a.pairCost(before+change) - a.pairCost(before)
	}
}

func cloneRounds(rounds []Round) []Round {
	clones := make([]Round, len(rounds))
	for i, round := range rounds {
		for _, table := range round {
			clones[i] = append(clones[i], slices.Clone(table))
		}
	}
	return clones
}
