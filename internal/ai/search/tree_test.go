package search

import (
	"math/rand/v2"
	"testing"

	"github.com/otys-online/otys/internal/ai/foresight"
	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/pkg/otys"
)

func opening(t testing.TB, players int) otys.View {
	s, err := otys.NewRandomGame(otys.DefaultEdition(), otys.Options{Players: players}, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	return s.View(1)
}

func TestASearchDoesNotAllocate(t *testing.T) {
	view := opening(t, 3)
	for _, tree := range []*Tree{NewTree(learned.Trained()), NewMasterTree(foresight.Trained())} {
		// The first run, which is not counted, grows the buffers.
		if allocations := testing.AllocsPerRun(2, func() { tree.Choose(&view, 1, Limit{Effort: 15_000}) }); allocations != 0 {
			t.Errorf("a search allocates %v times", allocations)
		}
	}
}

func TestASearchKeepsToItsLimit(t *testing.T) {
	const effort = 3000
	tree := NewTree(learned.Trained())
	gametest.ForSeeds(t, 20, func(t *testing.T, game gametest.Game) {
		for _, i := range []int{0, len(game.States) / 2, len(game.States) - 2} {
			view := game.States[i].View(game.States[i].SeatToMove())
			chances := tree.Chances(&view, 1, Limit{Effort: effort})
			if most := max(effort+2*tree.Style.Own.Ends, 2*tree.Style.Root.Ends); tree.Judged() < effort || tree.Judged() > most {
				t.Errorf("position %d: %d positions were judged, with an effort of %d", i, tree.Judged(), effort)
			}
			if sum := chances[0] + chances[1] + chances[2] + chances[3]; !(sum > 0.99 && sum < 1.01) {
				t.Errorf("position %d has the chances %v", i, chances)
			}
		}
	})

	view, asked := opening(t, 2), 0
	tree.Choose(&view, 1, Limit{Effort: 1 << 30, Stop: func() bool { asked++; return asked == 3 }})
	if asked != 3 {
		t.Errorf("the search asked %d times whether to stop, and was told to at the third", asked)
	}
}

func BenchmarkSearch(b *testing.B) {
	tree, view, judged := NewTree(learned.Trained()), opening(b, 2), 0
	b.ReportAllocs()
	for b.Loop() {
		tree.Chances(&view, uint64(judged), Limit{Effort: 100_000})
		judged += tree.Judged()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(judged), "ns/position")
}
