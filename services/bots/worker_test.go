package bots_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/server"
)

func TestEveryHouseBotPlaysWholeGames(t *testing.T) {
	s := servertest.Start(t, withLittleEffort)
	ada := s.Guest("ada")
	for _, bots := range [][]string{{"random", "easy", "hard"}, {"medium", "medium"}} {
		table := against(bots...)
		table.Options = &rulesv1.MatchOptions{DesignerVariant: true, SponsorSides: []rulesv1.SponsorSide{rulesv1.SponsorSide_SPONSOR_SIDE_RANDOM}}
		if result := startGame(t, s, ada, table).playOut().GetResult(); result.GetEnding() != rulesv1.Ending_ENDING_PLAYED_OUT {
			t.Errorf("against %v: %v", bots, result)
		}
	}
}

func TestBotsPlayAnOperatorsEdition(t *testing.T) {
	components := otys.DefaultEdition().Components
	components.Name, components.TargetPrestige, components.Contracts = "short", 6, components.Contracts[10:]
	s := servertest.Start(t, withLittleEffort, func(config *server.Config) {
		folder := filepath.Join(config.DataDir, server.EditionsDir)
		text, err := json.Marshal(components)
		text = must(t, text, err)
		must(t, 0, os.MkdirAll(folder, 0o700))
		must(t, 0, os.WriteFile(filepath.Join(folder, "short.json"), text, 0o600))
	})
	table := against("hard")
	table.Options = &rulesv1.MatchOptions{Edition: "short"}
	if result := startGame(t, s, s.Guest("ada"), table).playOut().GetResult(); slices.Max(result.GetPrestige()) < 6 {
		t.Errorf("the game ended with %v", result)
	}
}

// backlog leaves the hard bot to move in many games, which is half a minute of thinking at any speed.
func backlog(t *testing.T) (*servertest.Server, []game) {
	s := servertest.Start(t, func(config *server.Config) { config.Bots.Thinkers, config.Bots.Effort = 1, 1<<30 })
	var games []game
	for _, name := range []string{"ada", "bea", "cy", "dot", "eve", "flo", "gus", "hal", "ivy", "jo"} {
		person := s.Guest(name + "-waits")
		for range 15 {
			g := startGame(t, s, person, against("hard"))
			g.handOver()
			games = append(games, g)
		}
	}
	return s, games
}

func waitsForBot(g game) bool { return len(g.view().GetLegalMoves()) == 0 }

func TestABacklogOfHardGames(t *testing.T) {
	s, games := backlog(t)

	t.Log("It holds up neither people, nor the quick bots, nor hints.")
	quick := startGame(t, s, s.Guest("kim"), against("easy"))
	quick.hint(quick.awaitTurn())
	quick.playOut()
	if !slices.ContainsFunc(games, waitsForBot) {
		t.Fatal("the hard bot's turns were all played before the quick game ended")
	}

	t.Log("Its events are gone after a restart, and the turns are played all the same.")
	withLittleEffort(&s.Config)
	s.Restart()
	for _, g := range games {
		g.awaitTurn()
	}
}

func TestTheBoardShowsTheRatingsThatTheArenaUses(t *testing.T) {
	s := servertest.Start(t)
	board, err := s.Scoring.GetLeaderboard(t.Context(), &scoringv1.GetLeaderboardRequest{Players: 2})
	shown := map[string]float64{}
	for _, entry := range must(t, board, err).GetEntries() {
		shown[entry.GetAccountId()] = float64(entry.GetRating())
	}
	for _, house := range housebot.All() {
		if want := math.Round(house.Points()); shown[house.ID()] != want {
			t.Errorf("%s is shown at %v, want %v", house.Name, shown[house.ID()], want)
		}
	}
}
