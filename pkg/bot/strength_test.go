package bot_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
)

func runArena(t *testing.T, config arena.Config, names ...string) *arena.Report {
	t.Helper()
	for _, name := range names {
		config.Entrants = append(config.Entrants, arena.Entrant{Name: name, New: func() (bot.Bot, error) { return bot.New(name, littleEffort) }})
	}
	report, err := arena.Run(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// Hard and master have less than a hundredth of their effort here. docs/house-bots.md has the figures for more.
func TestEachBotBeatsTheOneBelow(t *testing.T) {
	for _, match := range []struct {
		bots  []string
		games int
		least float64
	}{
		{[]string{"easy", "random"}, 100, 0.95},
		{[]string{"medium", "random"}, 200, 0.95},
		{[]string{"medium", "easy"}, 200, 0.7},
		{[]string{"hard", "medium"}, 60, 0.7},
		{[]string{"hard", "medium", "medium", "medium"}, 60, 0.4},
		{[]string{"master", "hard"}, 20, 0.5},
	} {
		if wins := runArena(t, arena.Config{Games: match.games, Seed: 1}, match.bots...).Standings[0].Wins.Rate; wins < match.least {
			t.Errorf("%v: the first won %.2f of the games, want %.2f or more", match.bots, wins, match.least)
		}
	}
}

// A signature changes with any change in a bot's play. Such a change comes with arena results, and if the
// strength has changed, with new ratings in internal/housebot.
func TestSignatures(t *testing.T) {
	for name, want := range map[string]string{
		"random": "38d66be0",
		"easy":   "f2b3b5d5",
		"medium": "d4710952",
		"hard":   "a2ce2e85",
		"master": "98203caa",
	} {
		hash := crc32.NewIEEE()
		config := arena.Config{Games: 3, Seed: 1, Threads: 1, Sides: otys.AllSides(otys.RandomSide), DesignerVariant: true}
		config.Played = func(game *arena.Game) error {
			_, err := fmt.Fprint(hash, game.Record().Moves)
			return err
		}
		runArena(t, config, name, name, name)
		if got := fmt.Sprintf("%08x", hash.Sum32()); got != want {
			t.Errorf("the signature of %s is %s, want %s", name, got, want)
		}
	}
}
