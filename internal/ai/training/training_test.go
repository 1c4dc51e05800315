package training

import (
	"bytes"
	"testing"

	"github.com/otys-online/otys/pkg/otys"
)

func train(t *testing.T, games int, seed uint64, threads int) (weights []byte, rounds []float64) {
	t.Helper()
	model, err := RunHard(t.Context(), Config{
		Edition: otys.DefaultEdition(), Games: games, Seed: seed, Rate: 0.03, Lambda: 0.8, Threads: threads,
		Report: func(p Progress) { rounds = append(rounds, p.Rounds) },
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return model.Encode(), rounds
}

func TestWeightsDependOnTheSeedAndNotOnThreads(t *testing.T) {
	first, _ := train(t, 8, 1, 1)
	again, _ := train(t, 8, 1, 3)
	other, _ := train(t, 8, 2, 1)
	if !bytes.Equal(first, again) || bytes.Equal(first, other) {
		t.Error("the same seed must give the same weights, and another seed others")
	}
}

func TestSelfPlayLearnsToFinishSooner(t *testing.T) {
	if _, rounds := train(t, 4*batchGames, 1, 2); rounds[len(rounds)-1] > 0.8*rounds[0] {
		t.Errorf("the batches' games took %v rounds", rounds)
	}
}
