package position

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/pkg/otys"
)

// viewsOf returns all that a seat has seen, and the last state.
func viewsOf(t *testing.T, p Position) (views []otys.View, end otys.State) {
	end, err := p.Record.Replay(func(s *otys.State, _ otys.Move) { views = append(views, s.View(p.Seat)) })
	if err != nil {
		t.Fatal(err)
	}
	return append(views, end.View(p.Seat)), end
}

func TestDealingAgainChangesOnlyWhatTheSeatHasNotSeen(t *testing.T) {
	var otherHands, otherBags int
	for seed := range uint64(60) {
		random, record := rand.New(rand.NewPCG(seed, 0)), gametest.RandomGame(t, seed).Record
		before, err := At(record, random.IntN(min(len(record.Moves), 300)), 1)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		seen, end := viewsOf(t, before)
		after, err := before.DealtAgain(random)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		seenAgain, otherEnd := viewsOf(t, after)
		if !slices.Equal(seen, seenAgain) {
			t.Fatalf("seed %d: the seat can tell the games apart", seed)
		}
		if end.Hand(2) != otherEnd.Hand(2) {
			otherHands++
		}
		if !slices.Equal(before.Record.Deal.Rewards, after.Record.Deal.Rewards) {
			otherBags++
		}
	}
	if otherHands == 0 || otherBags == 0 {
		t.Errorf("%d hands and %d bags changed", otherHands, otherBags)
	}
}
