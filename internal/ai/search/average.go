package search

import (
	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/pkg/otys"
)

// average is a weighted mean of chances.
type average struct {
	sum    learned.Chances
	weight float32
}

func (a *average) add(chances *learned.Chances, weight float32) {
	for seat, chance := range chances {
		a.sum[seat] += float32(weight * chance)
	}
	a.weight += weight
}

func (a *average) chances() (mean learned.Chances) {
	for seat, sum := range a.sum {
		mean[seat] = sum / a.weight
	}
	return mean
}

// withChance sets the chance at one index. The others share the rest as they did before.
func withChance(chances learned.Chances, index otys.Seat, chance float32) learned.Chances {
	chances[index] = 0
	others := chances[0] + chances[1] + chances[2] + chances[3]
	for i := range chances {
		chances[i] *= (1 - chance) / max(others, 1e-20)
	}
	chances[index] = chance
	return chances
}
