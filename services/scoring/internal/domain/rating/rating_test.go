package rating

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"pgregory.net/rapid"
)

func TestUpdateMatchesAnIndependentLibrary(t *testing.T) {
	text, err := os.ReadFile("testdata/vectors.json")
	if err != nil {
		t.Fatal(err)
	}
	var vectors struct {
		Cases []struct {
			Before, After [][2]float64
			Places        []int
		}
	}
	if err := json.Unmarshal(text, &vectors); err != nil || len(vectors.Cases) == 0 {
		t.Fatalf("read %d cases: %v", len(vectors.Cases), err)
	}
	for number, vector := range vectors.Cases {
		var players []Player
		for i, before := range vector.Before {
			players = append(players, Player{Skill: Skill{before[0], before[1]}, Place: vector.Places[i]})
		}
		for i, got := range Update(players) {
			want := vector.After[i]
			if math.Abs(got.Mu-want[0]) > 1e-8 || math.Abs(got.Sigma-want[1]) > 1e-8 {
				t.Errorf("case %d, player %d: got %v, want %v", number, i, got, want)
			}
		}
	}
}

func TestAmongEqualsABetterPlaceNeverGainsLess(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		skill := Skill{rapid.Float64Range(0, 50).Draw(t, "mu"), rapid.Float64Range(0.5, priorSigma).Draw(t, "sigma")}
		var players []Player
		for _, place := range rapid.SliceOfN(rapid.IntRange(1, 4), 2, 4).Draw(t, "places") {
			players = append(players, Player{Skill: skill, Place: place})
		}
		after := Update(players)
		for i := range players {
			for j := range players {
				if players[i].Place < players[j].Place && after[i].Score() <= after[j].Score() {
					t.Fatalf("place %d ends at %v, place %d at %v", players[i].Place, after[i], players[j].Place, after[j])
				}
			}
		}
	})
}

func TestAWeightScalesOnlyItsOwnSideOfADuel(t *testing.T) {
	duel := func(weight float64) []Skill {
		return Update([]Player{{Skill: Newcomer(), Place: 1, Weights: []float64{0, weight}}, {Skill: Newcomer(), Place: 2}})
	}
	full, half, none := duel(1), duel(0.5), duel(0)
	if got, want := half[0].Mu-priorMu, (full[0].Mu-priorMu)/2; math.Abs(got-want) > 1e-12 {
		t.Errorf("at half weight mu rose by %v, want %v", got, want)
	}
	if none[0] != Newcomer() {
		t.Errorf("at no weight the skill became %v", none[0])
	}
	if none[1] != full[1] {
		t.Errorf("the loser has %v, want %v", none[1], full[1])
	}
}

func TestSoftResetGoesHalfWayBack(t *testing.T) {
	got := Skill{Mu: 35, Sigma: 3}.SoftReset()
	if got.Mu != 30 || math.Abs(got.Sigma-17.0/3) > 1e-12 {
		t.Errorf("got %v", got)
	}
}
