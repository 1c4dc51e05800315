// Package lessons_test measures the habits that the page's lessons teach. The page shows figures.json, which it writes.
package lessons_test

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"testing"

	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	figuresFile = "figures.json"
	effort      = 5000
	// bigContract is the least prestige of a contract that counts as big.
	bigContract = 4
)

var (
	games = flag.Int("games", 12, "the games to measure the habits in")
	write = flag.Bool("write", false, "write the figures to "+figuresFile)
)

// habits counts what one player did in one game, by lesson.
type habits map[string]float64

// figure is a habit's mean for one game. Margin is half of the 95% interval of the difference between the two.
type figure struct {
	Strong   float64 `json:"strong"`
	Beginner float64 `json:"beginner"`
	Margin   float64 `json:"margin"`
}

type figures struct {
	Games   int               `json:"games"`
	Lessons map[string]figure `json:"lessons"`
}

// habitsIn returns the habits of a game's two entrants.
func habitsIn(game *arena.Game) (byEntrant [2]habits, err error) {
	for seat, entrant := range game.Entrants {
		end := &game.End.Boards[seat]
		byEntrant[entrant] = habits{"tokens": 0, "twice": 0, "deep": 0, "leftovers": float64(end.ResourceCount()), "hand": float64(end.HandCount)}
	}
	record := game.Record()
	_, err = record.Replay(func(before *otys.State, move otys.Move) {
		s := *before
		own := byEntrant[game.Entrants[s.SeatToMove()-1]]
		if move.Verb() == otys.Fulfil && s.Edition.Contracts[move.Card()].Gain.Prestige >= bigContract {
			own["deep"]++
		}
		var log otys.Log
		_ = s.Play(move, &log) // Replay has found it legal.
		for _, happening := range log {
			switch source := happening.Source.Type; {
			case happening.Code == otys.Gained && source == otys.FromRewardBack:
				own["tokens"] += float64(happening.Amounts.Prestige)
			case happening.Code == otys.Doubled && source == otys.FromSponsor:
				own["twice"]++
			}
		}
	})
	return byEntrant, err
}

func measure(t *testing.T) figures {
	t.Helper()
	// The counts are whole numbers, so their sums do not depend on the order in which the games end.
	strong, beginner, squares := habits{}, habits{}, habits{}
	config := arena.Config{Games: *games, Seed: 1, Played: func(game *arena.Game) error {
		both, err := habitsIn(game)
		for lesson, count := range both[0] {
			other := both[1][lesson]
			strong[lesson] += count
			beginner[lesson] += other
			squares[lesson] += (count - other) * (count - other)
		}
		return err
	}}
	for _, name := range []string{"hard", "easy"} {
		config.Entrants = append(config.Entrants, arena.Entrant{Name: name, New: func() (bot.Bot, error) { return bot.New(name, bot.Budget{Effort: effort}) }})
	}
	report, err := arena.Run(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("hard won %.1f%% of %d games", 100*report.Standings[0].Wins.Rate, report.Games)
	found, n := figures{report.Games, map[string]figure{}}, float64(report.Games)
	round := func(value float64) float64 { return math.Round(100*value) / 100 }
	for lesson := range strong {
		gap := (strong[lesson] - beginner[lesson]) / n
		found.Lessons[lesson] = figure{round(strong[lesson] / n), round(beginner[lesson] / n), round(1.96 * math.Sqrt((squares[lesson]/n-gap*gap)/(n-1)))}
	}
	return found
}

func TestTheLessonsFiguresHoldInSelfPlay(t *testing.T) {
	found := measure(t)
	if *write {
		data, err := json.MarshalIndent(found, "", "  ")
		if err == nil {
			err = os.WriteFile(figuresFile, append(data, '\n'), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	var shown figures
	data, err := os.ReadFile(figuresFile)
	if err == nil {
		err = json.Unmarshal(data, &shown)
	}
	if err != nil {
		t.Fatal(err)
	}
	for lesson, now := range found.Lessons {
		t.Logf("%s: %+v", lesson, now)
		stated := shown.Lessons[lesson]
		gap := stated.Strong - stated.Beginner
		if math.Abs(gap) <= stated.Margin {
			t.Errorf("the page's figure for %s, %+v, shows no difference", lesson, stated)
		}
		if math.Abs(now.Strong-now.Beginner-gap) > 2*now.Margin {
			t.Errorf("the page's figure for %s is %+v, but the games give %+v", lesson, stated, now)
		}
	}
}
