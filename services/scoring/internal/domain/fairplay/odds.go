package fairplay

import "math"

// odds is an uncertain chance that something happens in one game: a normal distribution of its log-odds.
type odds struct{ mean, variance float64 }

// leaving is the odds that an account leaves a game. Without other games, it is taken to leave one in ten.
func leaving(left, games int) odds {
	yes, no := float64(left)+1, float64(games-left)+9
	return odds{mean: math.Log(yes / no), variance: 1/yes + 1/no}
}

// atLeast is the chance that it happens that often or more in some games.
func (o odds) atLeast(times, games int) float64 {
	const reach, step = 4, 0.25
	var sum, weights float64
	for deviations := -float64(reach); deviations <= reach; deviations += step {
		weight, logOdds := math.Exp(-deviations*deviations/2), o.mean+deviations*math.Sqrt(o.variance)
		sum, weights = sum+weight*binomialTail(times, games, logOdds), weights+weight
	}
	return sum / weights
}

func binomialTail(times, games int, logOdds float64) (tail float64) {
	logChance := -float64(games) * math.Log1p(math.Exp(logOdds))
	for count := 0; count <= games; count++ {
		if count >= times {
			tail += math.Exp(logChance)
		}
		logChance += logOdds + math.Log(float64(games-count)/float64(count+1))
	}
	return tail
}
