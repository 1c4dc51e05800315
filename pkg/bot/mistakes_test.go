package bot_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
)

var mistakePositions = flag.Int("positions", 12, "the positions in which the bots' mistakes are weighed")

// openPositions picks starts of turns, from all through some games, at which either player may well win.
func openPositions(t *testing.T, tree *search.Tree, count int) (positions []otys.State) {
	t.Helper()
	const turnsApart, lopsided = 5, 0.2
	turns := 0
	visit := func(before *otys.State, move otys.Move) {
		s := *before
		if s.Apply(move); !move.EndsTurn() || s.Over() || len(positions) == count {
			return
		}
		if turns++; turns%turnsApart != 0 {
			return
		}
		view := s.View(s.SeatToMove())
		if chance := tree.Chances(&view, 1, search.Limit{})[0]; chance > lopsided && chance < 1-lopsided {
			positions = append(positions, s)
		}
	}
	runArena(t, arena.Config{Games: count, Seed: 1, Threads: 1, Played: func(game *arena.Game) error {
		record := game.Record()
		_, err := record.Replay(visit)
		return err
	}}, "medium", "medium")
	return positions
}

// All bots choose in the same positions, and a search weighs each choice against the best that any of them found.
// docs/house-bots.md has this test's figures for many more positions.
func TestMistakesAreSmallOnesAndNeverRandom(t *testing.T) {
	const judgeEffort, blunder = 5000, 0.25
	tree := search.Borrow()
	defer tree.Return()
	bots := slices.DeleteFunc(housebot.All(), func(house housebot.Bot) bool { return house.Name == "hard" || house.Name == "master" })
	tallies := make([]struct{ best, cost, blunders float32 }, len(bots))
	positions := openPositions(t, tree, *mistakePositions)
	for seed, s := range positions {
		view, weighed := s.View(s.SeatToMove()), map[otys.State]float32{}
		chances := make([]float32, len(bots))
		for i, house := range bots {
			moves := play(t, newBot(t, house.Name, bot.Budget{}), &s, uint64(seed))
			leg := search.Leg{State: s, Moves: moves}
			if _, done := weighed[leg.End()]; !done {
				weighed[leg.End()] = tree.ChanceAfter(&view, moves, ^uint64(seed), search.Limit{Effort: judgeEffort})
			}
			chances[i] = weighed[leg.End()]
		}
		for i, chance := range chances {
			cost := slices.Max(chances) - chance
			tallies[i].cost += cost
			if cost == 0 {
				tallies[i].best++
			} else if cost > blunder {
				tallies[i].blunders++
			}
		}
	}
	percent := 100 / float32(len(positions))
	for i, tally := range tallies {
		t.Logf("%s in %d positions: the best choice in %.0f%%, %.1f points of winning chance lost on average, more than 25 in %.1f%%",
			bots[i].Name, len(positions), tally.best*percent, tally.cost*percent, tally.blunders*percent)
		if i > 0 && tally.cost > tallies[0].cost*2/3 {
			t.Errorf("%s loses nearly as much as random", bots[i].Name)
		}
	}
}
