package turn_test

import (
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/ai/handmade"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/pkg/otys"
)

var wide = turn.Breadth{Plans: 4, Propels: 1, Shoves: true, StayWithin: 10, EndsPerKey: 1 << 20, Ends: 1 << 20}

// turnStarts returns positions of the built-in edition from before its last round.
func turnStarts(t *testing.T) (starts []otys.State) {
	for seed := uint64(0); seed < 24; seed += 4 {
		states := gametest.RandomGame(t, seed).States
		for i := 1; i < len(states); i++ {
			if s := states[i]; s.Turn.Seat != states[i-1].Turn.Seat && s.Round < 30 && !s.IsLastRound() && s.Turn.Seat == 1 {
				starts = append(starts, s)
			}
		}
	}
	return starts
}

type byPrestige struct{ seat otys.Seat }

func (j *byPrestige) Begin(_ *otys.State, seat otys.Seat, _ turn.Known) { j.seat = seat }
func (j *byPrestige) Score(end *otys.State) float32                     { return float32(end.Board(j.seat).Prestige) }

// mostPrestige tries every move that needs no unknown card or token, with at most one propel.
func mostPrestige(s otys.State, known *turn.Known, mayPropel bool) int32 {
	best := s.Board(1).Prestige
	for _, move := range s.AppendLegal(nil) {
		switch verb := move.Verb(); {
		case verb == otys.Surface, verb == otys.Stay, verb == otys.Propel && !mayPropel:
		case verb == otys.Fulfil && !known.Cards.Has(move.Card()):
		case (verb == otys.Explore || verb == otys.Claim) && s.Colony.Rewards[s.Turn.Level-1][move.Space()-1] != known.Tokens[s.Turn.Level-1][move.Space()-1]:
		default:
			next := s
			next.Apply(move)
			best = max(best, mostPrestige(next, known, mayPropel && verb != otys.Propel))
		}
	}
	return best
}

func TestPruningLosesNoPrestige(t *testing.T) {
	planner, gains := turn.NewPlanner(&byPrestige{}), 0
	for i, s := range turnStarts(t) {
		known := turn.KnownIn(&s)
		want := mostPrestige(s, &known, true)
		if got := planner.Plans(&s, wide)[0].Score; got != float32(want) {
			t.Errorf("position %d: the best plan reaches %v prestige, but %d is possible", i, got, want)
		}
		if want > s.Board(1).Prestige {
			gains++
		}
	}
	if gains < 20 {
		t.Errorf("only %d positions offer any prestige", gains)
	}
}

func TestPlansDoNotDependOnTheDeckOrTheBag(t *testing.T) {
	planner := turn.NewPlanner(&handmade.Judge{Weights: handmade.Tuned})
	for i, s := range turnStarts(t) {
		view := s.View(1)
		other := view.Sample(5)
		if want := slices.Clone(planner.Plans(&s, wide)); !slices.Equal(planner.Plans(&other, wide), want) {
			t.Errorf("position %d has other plans after a shuffle", i)
		}
	}
}

func TestATightBoundStillGivesAPlan(t *testing.T) {
	gametest.ForSeeds(t, 40, func(t *testing.T, game gametest.Game) {
		planner := turn.NewPlanner(&byPrestige{})
		for i, s := range game.States[:len(game.States)-1] {
			planner.Judged = 0
			const slack = 100 // one line for each decision that was open
			if plans := planner.Plans(&s, turn.Breadth{Plans: 1, Propels: 3, EndsPerKey: 1, Ends: 1}); len(plans) != 1 || planner.Judged > slack {
				t.Fatalf("position %d has %d plans after %d positions", i, len(plans), planner.Judged)
			}
		}
	})
}
