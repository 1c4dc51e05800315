package bots_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/server"
)

func TestEveryHouseBotPlaysWholeGames(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, withLittleEffort)
	ada := s.Guest("ada")
	for _, bots := range [][]string{{"random", "easy", "hard"}, {"medium", "medium", "master"}, {"novice", "hasty", "steady"}, {"sharp", "shrewd", "tough"}} {
		table := against(bots...)
		table.Options = &rulesv1.MatchOptions{DesignerVariant: true, SponsorSides: []rulesv1.SponsorSide{rulesv1.SponsorSide_SPONSOR_SIDE_RANDOM}}
		if result := startGame(t, s, ada, table).playOut().GetResult(); result.GetEnding() != rulesv1.Ending_ENDING_PLAYED_OUT {
			t.Errorf("against %v: %v", bots, result)
		}
	}
}

func TestBotsPlayAnOperatorsEdition(t *testing.T) {
	t.Parallel()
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

func TestTurnsThatWaitedAtARestartArePlayedWithoutTheirEvents(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, func(config *server.Config) { config.Bots.Thinkers, config.Bots.Effort = 1, 1<<30 })
	var games []game
	for range 10 {
		g := startGame(t, s, s.Guest(""), against("hard"))
		g.handOver()
		games = append(games, g)
	}
	withLittleEffort(&s.Config)
	s.Restart()
	for _, g := range games {
		if view := g.awaitTurn(); !hasMoves(view) {
			t.Errorf("the match is %v", view)
		}
	}
}

// BenchmarkAHundredGamesAgainstHard measures how long people wait for one thinker, when they all answer at once.
func BenchmarkAHundredGamesAgainstHard(b *testing.B) {
	s := servertest.Start(b, func(config *server.Config) { config.Bots.Thinkers = 1 })
	var mu sync.Mutex
	var waits []time.Duration
	for b.Loop() {
		var people sync.WaitGroup
		for range 100 {
			g := startGame(b, s, s.Guest(""), against("hard"))
			people.Go(func() {
				last := time.Now()
				_, err := s.PlayUntil(g.person.Ctx, g.matchID, func(view *rulesv1.View) bool {
					if hasMoves(view) && view.GetPosition().GetTurn().GetStep() == rulesv1.Step_STEP_KEY {
						mu.Lock()
						defer mu.Unlock()
						waits, last = append(waits, time.Since(last)), time.Now()
					}
					return view.GetPosition().GetRound() > 6
				})
				if err != nil {
					b.Error(err)
				}
			})
		}
		people.Wait()
	}
	slices.Sort(waits)
	b.ReportMetric(waits[len(waits)/2].Seconds(), "median-wait-s")
	b.ReportMetric(waits[len(waits)-1].Seconds(), "longest-wait-s")
}

func TestTheBoardShowsTheRatingsThatTheArenaUses(t *testing.T) {
	t.Parallel()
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
