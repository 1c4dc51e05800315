package turn

import "math"

// Chance turns a score into a winning chance.
func Chance(score float32) float32 { return float32(1 / (1 + math.Exp(-float64(score)))) }

// LogOdds turns a winning chance into a score.
func LogOdds(chance float32) float32 {
	const least = 1e-7
	p := min(max(float64(chance), least), 1-least)
	return float32(math.Log(p / (1 - p)))
}
