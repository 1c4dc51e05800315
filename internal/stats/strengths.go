package stats

import "math"

// Strengths fits the Bradley-Terry model by Newton steps for one player at a time. ahead(a, b) is the number of games
// in which a was placed before b, with a half for a tie. A difference of strengths is the log-odds of that, and their mean is 0.
// Each pair is given one more tie, so that a player who never wins still has a finite strength.
func Strengths(players int, ahead func(a, b int) float64) []float64 {
	const passes, settled = 500, 1e-12
	strengths := make([]float64, players)
	for range passes {
		var moved float64
		for a := range strengths {
			var surplus, slope float64
			for b := range strengths {
				if a != b {
					duels, expected := ahead(a, b)+ahead(b, a)+1, 1/(1+math.Exp(strengths[b]-strengths[a]))
					surplus += ahead(a, b) + 0.5 - duels*expected
					slope += duels * expected * (1 - expected)
				}
			}
			if slope > 0 {
				step := min(max(surplus/slope, -1), 1)
				strengths[a], moved = strengths[a]+step, max(moved, math.Abs(step))
			}
		}
		if moved < settled {
			break
		}
	}
	var mean float64
	for _, strength := range strengths {
		mean += strength / float64(players)
	}
	for i := range strengths {
		strengths[i] -= mean
	}
	return strengths
}
