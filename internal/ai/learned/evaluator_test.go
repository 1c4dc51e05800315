package learned

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/pkg/otys"
)

// checked scores with caches, and compares each score to one from an evaluator that has none filled.
type checked struct {
	*Evaluator
	t     *testing.T
	plain *Evaluator
}

func (c checked) Begin(start *otys.State, seat otys.Seat, known turn.Known) {
	c.Evaluator.Begin(start, seat, known)
	c.plain.Begin(start, seat, known)
}

func (c checked) Score(end *otys.State) float32 {
	// The assembly does not check that a feature has a row.
	var sample Sample
	c.plain.Describe(&sample, end)
	for _, seat := range sample.seats[:sample.players] {
		if slices.Max(seat.board.All()) >= uint16(boardFeatures) {
			c.t.Fatalf("a feature of the board is out of range: %v", seat.board.All())
		}
		for _, level := range seat.levels {
			if slices.Max(level[:]) >= uint16(levelFeatures) {
				c.t.Fatalf("a feature of a level is out of range: %v", level[:])
			}
		}
	}
	score := c.Evaluator.Score(end)
	if got, want := turn.Chance(score), sample.Chances(Trained())[c.seat-1]; !(math.Abs(float64(got-want)) < 1e-4) {
		c.t.Fatalf("the chance is %v with caches, and %v without", got, want)
	}
	return score
}

func TestCachesChangeNoScore(t *testing.T) {
	evaluator := NewEvaluator(Trained())
	gametest.ForSeeds(t, 40, func(t *testing.T, game gametest.Game) {
		planner := turn.NewPlanner(checked{Evaluator: evaluator, t: t, plain: NewEvaluator(Trained())})
		for i := 0; i < len(game.States)-1; i += 1 + len(game.States)/40 {
			planner.Plans(&game.States[i], turn.Breadth{Plans: 1, Propels: 1, StayWithin: 1, EndsPerKey: 16, Ends: 200})
		}
	})
}

func TestWeightsRoundTrip(t *testing.T) {
	if !bytes.Equal(Trained().Encode(), weights) {
		t.Error("the weights changed in being read and written")
	}
	for _, wrong := range [][]byte{nil, weights[1:], append(bytes.Clone(weights), 0)} {
		if _, err := Read(bytes.NewReader(wrong)); err == nil {
			t.Errorf("%d bytes were read as weights", len(wrong))
		}
	}
}
