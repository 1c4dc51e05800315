package foresight

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/pkg/otys"
)

var wide = turn.Breadth{Plans: 1, Propels: 2, StayWithin: 1, EndsPerKey: 16, Ends: 600}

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
	for i := range c.plain.subjects {
		d := &c.plain.subjects[i]
		for level := range d.outlooks {
			c.plain.outlooks[d.outlooks[level].key>>(64-outlookCacheBits)].key = 0
		}
		d.reset(d.seat)
	}
	var sample Sample
	c.plain.Describe(&sample, end)
	for _, in := range sample.seats[:sample.players] {
		wantRows(c.t, valueFeatures, in.Whole.All(), in.Shared[:], in.Parts[0][:], in.Parts[1][:], in.Parts[2][:], in.Parts[3][:], in.Parts[4][:])
	}
	score := c.Evaluator.Score(end)
	if got, want := turn.Chance(score), sample.Chances(Trained())[c.seat-1]; !(math.Abs(float64(got-want)) < 1e-4) {
		c.t.Fatalf("the chance is %v with caches, and %v without", got, want)
	}
	return score
}

// The assembly does not check that a feature has a row.
func wantRows(t *testing.T, rows int, lists ...[]network.Feature) {
	for _, list := range lists {
		if int(slices.Max(list)) >= rows {
			t.Fatalf("a feature is out of range: %v", list)
		}
	}
}

func TestCachesChangeNoScore(t *testing.T) {
	evaluator := NewEvaluator(Trained())
	gametest.ForSeeds(t, 20, func(t *testing.T, game gametest.Game) {
		planner := turn.NewPlanner(checked{Evaluator: evaluator, t: t, plain: NewEvaluator(Trained())})
		for i := 0; i < len(game.States)-1; i += 1 + len(game.States)/16 {
			planner.Plans(&game.States[i], turn.Breadth{Plans: 1, Propels: 1, StayWithin: 1, EndsPerKey: 16, Ends: 100})
		}
	})
}

func TestOneOpeningIsEnoughForAPlanInAnyEdition(t *testing.T) {
	evaluator, narrow := NewEvaluator(Trained()), wide
	planner := turn.NewPlanner(evaluator)
	narrow.Openings = 1
	gametest.ForSeeds(t, 20, func(t *testing.T, game gametest.Game) {
		for i := 0; i < len(game.States)-1; i += 1 + len(game.States)/100 {
			if len(planner.Plans(&game.States[i], narrow)) != 1 {
				t.Fatalf("position %d has no plan", i)
			}
			for _, o := range evaluator.choice.openings[:evaluator.choice.count] {
				wantRows(t, openingFeatures, o.features[:])
			}
		}
	})
}

func TestAFewOpeningsMostlyHoldTheBestTurn(t *testing.T) {
	all, few, narrow := turn.NewPlanner(NewEvaluator(Trained())), turn.NewPlanner(NewEvaluator(Trained())), wide
	narrow.Openings = 6
	turns, found := 0, 0
	for seed := range uint64(6) {
		s, err := otys.NewRandomGame(otys.DefaultEdition(), otys.Options{Players: 2}, rand.New(rand.NewPCG(seed, 1)))
		if err != nil {
			t.Fatal(err)
		}
		for !s.Over() {
			best := all.Plans(&s, wide)[0]
			if s.Turn.Step == otys.StepKey {
				turns++
				if few.Plans(&s, narrow)[0].Score >= best.Score {
					found++
				}
			}
			best.Apply(&s)
		}
	}
	if found < turns*4/5 || few.Judged > all.Judged/2 {
		t.Errorf("%d of the %d best turns were found, in %d positions instead of %d", found, turns, few.Judged, all.Judged)
	}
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
