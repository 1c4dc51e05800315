package network

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

const testFeatures = 300

func randomFeatures(rng *rand.Rand, count int) []Feature {
	features := make([]Feature, count)
	for i := range features {
		features[i] = Feature(rng.IntN(testFeatures))
	}
	return features
}

func TestKernelsAgreeWithThePortableCode(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	fast := New(testFeatures, rng)
	portable := fast.Clone()
	for count := range 100 {
		features := randomFeatures(rng, count)
		var got, want Row
		score := fast.Score(features, &got)
		if wantScore := forwardPortable(portable.rows, features, &portable.output, &want); score != wantScore || got != want {
			t.Fatalf("%d features score %v, but %v in portable code", count, score, wantScore)
		}
		change := fast.rows[count]
		addToRows(fast.rows, features, &change)
		addToRowsPortable(portable.rows, features, &change)
		if !slices.Equal(fast.rows, portable.rows) {
			t.Fatalf("the rows differ after a change to %d of them", count)
		}
	}
}

func TestLearnsExclusiveOr(t *testing.T) {
	n := New(4, rand.New(rand.NewPCG(1, 1)))
	inputs, targets := [][]Feature{{0, 2}, {0, 3}, {1, 2}, {1, 3}}, []float32{0, 1, 1, 0}
	var hidden Row
	for i := range 8000 {
		n.Learn(inputs[i%4], &hidden, 0.1*(targets[i%4]-n.Score(inputs[i%4], &hidden)))
	}
	stored := Decode(n.Encode())
	for i, features := range inputs {
		if got := stored.Score(features, &hidden); math.Abs(float64(got-targets[i])) > 0.02 {
			t.Errorf("%v scores %v, want %v", features, got, targets[i])
		}
	}
}

func BenchmarkScore(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	n, features := New(testFeatures, rng), randomFeatures(rng, 70)
	var hidden Row
	for b.Loop() {
		n.Score(features, &hidden)
	}
}
