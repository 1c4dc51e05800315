package network

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomInput(rng *rand.Rand) *Input {
	in := &Input{Shared: [SharedFeatures]Feature(randomFeatures(rng, SharedFeatures))}
	for i := range in.Parts {
		in.Parts[i] = [PartFeatures]Feature(randomFeatures(rng, PartFeatures))
	}
	for _, feature := range randomFeatures(rng, rng.IntN(len(in.Whole.features)+1)) {
		in.Whole.Add(feature)
	}
	return in
}

func TestPooledKernelsAgreeWithThePortableCode(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	student, mild := NewStudent(testFeatures, rng), &Pooled{}
	student.Round(mild)
	// Any bytes are weights, also those whose sums overflow.
	noise := make([]byte, PooledSize(testFeatures))
	for i := range noise {
		noise[i] = byte(rng.Uint32())
	}
	for _, n := range []*Pooled{mild, DecodePooled(noise)} {
		for range 100 {
			in := randomInput(rng)
			if got, want := scorePooled(n, in), scorePooledPortable(n, in); got != want {
				t.Fatalf("the score is %v, but %v in portable code", got, want)
			}
		}
	}

	a, b := student.weights.upper[0], student.weights.upper[1]
	if got, want := dot(&a, &b), dotPortable(&a, &b); got != want {
		t.Errorf("the product is %v, but %v in portable code", got, want)
	}
	want := a
	addScaled(&a, &b, 0.3)
	if addScaledPortable(&want, &b, 0.3); a != want {
		t.Error("the scaled sums differ")
	}
}

// Whether any part has a feature is beyond a sum of the parts' scores.
func TestAStudentLearnsWhetherAnyPartHasAFeature(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	plain := *randomInput(rng)
	draw := func() (in Input, target float32) {
		in = plain
		for i := range in.Parts {
			if rng.IntN(4) == 0 {
				in.Parts[i][0], target = testFeatures, 1
			}
		}
		return in, target
	}
	student := NewStudent(testFeatures+1, rng)
	var activity Activity
	for step := range 400 {
		for range 8 {
			in, target := draw()
			student.Learn(&in, &activity, target-student.Score(&in, &activity))
		}
		student.Step(0.003 * float32(400-step) / 400)
	}
	var rounded Pooled
	student.Round(&rounded)
	stored := DecodePooled(rounded.Encode())
	for range 50 {
		in, target := draw()
		got, again := stored.Score(&in), stored.Student().Score(&in, &activity)
		if math.Abs(float64(got-target)) > 0.2 || math.Abs(float64(got-again)) > 0.01 {
			t.Fatalf("the score is %v, and %v in training; want %v", got, again, target)
		}
	}
}
