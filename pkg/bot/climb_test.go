package bot_test

import (
	"flag"
	"math"
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/bot/arena"
)

var climbGames = flag.Int("games", 24, "the games of each match that the climb's ratings are checked on")

// lead plays one bot against copies of another. It returns the rating points by which it is ahead, and their standard error.
func lead(t *testing.T, name, rival string, players, games int) (points, spread float64) {
	t.Helper()
	config := arena.Config{Games: games, Seed: 1}
	for _, each := range append([]string{name}, slices.Repeat([]string{rival}, players-1)...) {
		config.Entrants = append(config.Entrants, arena.Entrant{Name: each, New: func() (bot.Bot, error) { return bot.New(each, bot.Budget{}) }})
	}
	report, err := arena.Run(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	// Half a game more on each side keeps a clean sweep finite.
	share := report.Standings[0].Wins.Rate
	won, lost := share*float64(report.Games)+0.5, (1-share)*float64(report.Games)+0.5
	t.Logf("  %d players, against %s: %.1f%% of %d games", players, rival, 100*share, report.Games)
	return housebot.PointsPerLogOdds * math.Log(won/lost*float64(players-1)), housebot.PointsPerLogOdds * math.Sqrt(1/won+1/lost)
}

// A rating is the mean of what two and four players give. docs/house-bots.md has this test's figures for many more games.
func TestTheClimbsRatingsAreWhatTheArenaGives(t *testing.T) {
	for _, match := range [][2]string{
		{"novice", "easy"}, {"hasty", "medium"}, {"steady", "medium"}, {"sharp", "medium"}, {"shrewd", "medium"}, {"tough", "shrewd"},
	} {
		house, _ := housebot.ByName(match[0])
		anchor, _ := housebot.ByName(match[1])
		t.Run(house.Name, func(t *testing.T) {
			games := *climbGames
			if house.Searches() {
				games /= 4
			}
			ofTwo, spreadOfTwo := lead(t, house.Name, anchor.Name, 2, games)
			ofFour, spreadOfFour := lead(t, house.Name, anchor.Name, 4, games)
			rating, spread := anchor.Points()+(ofTwo+ofFour)/2, math.Hypot(spreadOfTwo, spreadOfFour)/2
			t.Logf("%s: %.0f ± %.0f", house.Name, rating, 1.96*spread)
			if math.Abs(rating-house.Points()) > 3*spread {
				t.Errorf("%s plays like %.0f, but its rating is %.0f", house.Name, rating, house.Points())
			}
		})
	}
}
