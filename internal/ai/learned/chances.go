package learned

import "math"

// Softmax turns the seats' strengths into their chances.
func Softmax(strengths []float32) (chances Chances) {
	strongest := float32(math.Inf(-1))
	for _, strength := range strengths {
		strongest = max(strongest, strength)
	}
	var sum float32
	for i, strength := range strengths {
		chances[i] = float32(math.Exp(float64(strength - strongest)))
		sum += chances[i]
	}
	for i := range strengths {
		chances[i] /= sum
	}
	return chances
}

// Together is the strength of one seat that would win as often as two others. The first may be minus infinity, for nobody.
func Together[F float32 | float64](a, b F) F {
	if math.IsInf(float64(a), -1) {
		return b
	}
	return max(a, b) + F(math.Log1p(math.Exp(-math.Abs(float64(a-b)))))
}
