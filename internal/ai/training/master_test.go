package training

import (
	"bytes"
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/ai/foresight"
	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/pkg/otys"
)

func TestMastersWeightsDependOnTheSeedAndNotOnThreads(t *testing.T) {
	for _, from := range []*foresight.Model{nil, foresight.Trained()} {
		train := func(seed uint64, threads int) []byte {
			config := Config{Edition: otys.DefaultEdition(), Games: 6, Seed: seed, Rate: 0.001, Lambda: 0.6, Threads: threads, Report: func(Progress) {}}
			model, err := RunMaster(t.Context(), config, from)
			if err != nil {
				t.Fatal(err)
			}
			return model.Encode()
		}
		if first := train(1, 1); !bytes.Equal(first, train(1, 3)) || bytes.Equal(first, train(2, 1)) {
			t.Error("the same seed must give the same weights, and another seed others")
		}
	}
}

func TestLuckIsKeptFromEarlierPositions(t *testing.T) {
	steps := make([]step[int], 3)
	for i, chance := range []float32{0.25, 0.5, 0.875} {
		steps[i].target[0] = chance
	}
	steps[1].lucky = true
	var targets []float32
	for _, lesson := range appendLessons(nil, steps, learned.Chances{1}, 1) {
		targets = slices.Insert(targets, 0, lesson.target[0])
	}
	if want := []float32{0.625, 1, 1}; !slices.Equal(targets, want) {
		t.Errorf("the targets are %v, want %v", targets, want)
	}
}
