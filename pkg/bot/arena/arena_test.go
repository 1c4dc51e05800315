package arena

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
)

func house(names ...string) (entrants []Entrant) {
	for _, name := range names {
		entrants = append(entrants, Entrant{Name: name, New: func() (bot.Bot, error) { return bot.New(name, bot.Budget{}) }})
	}
	return entrants
}

func mustRun(t *testing.T, config Config) *Report {
	t.Helper()
	report, err := Run(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-3 }

func TestEachDealIsPlayedInEveryRotation(t *testing.T) {
	var deals []otys.Deal
	var seatings [][]int
	mustRun(t, Config{Entrants: house("easy", "medium", "random"), Games: 4, Threads: 1, Played: func(game *Game) error {
		record := game.Record()
		if end, err := record.Replay(nil); err != nil || end != game.End {
			t.Errorf("the record of game %d does not lead to its end: %v", game.Number, err)
		}
		deals, seatings = append(deals, record.Deal), append(seatings, slices.Clone(game.Entrants))
		return nil
	}})
	if want := [][]int{{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {0, 1, 2}, {1, 2, 0}, {2, 0, 1}}; !reflect.DeepEqual(seatings, want) {
		t.Fatalf("the seatings are %v, want %v", seatings, want)
	}
	for i, deal := range deals {
		if same := reflect.DeepEqual(deal, deals[0]); same != (i < 3) {
			t.Errorf("game %d has the first game's deal: %v", i+1, same)
		}
	}
}

func TestTheReportDependsOnTheSeedAndNotOnThreads(t *testing.T) {
	run := func(seed uint64, threads int) *Report {
		return mustRun(t, Config{Entrants: house("easy", "medium"), Games: 30, Seed: seed, Threads: threads})
	}
	if first := run(1, 1); !reflect.DeepEqual(first, run(1, 3)) || reflect.DeepEqual(first, run(2, 1)) {
		t.Error("the same seed must give the same report, and another seed another")
	}
}

func TestTheBalanceAddsUp(t *testing.T) {
	components := otys.DefaultEdition().Components
	components.Contracts = append(slices.Clone(components.Contracts), otys.Contract{ID: "too-big", Free: []int{7}, Gain: otys.Amounts{Prestige: 9}})
	edition, err := otys.NewEdition(components)
	if err != nil {
		t.Fatal(err)
	}
	report := mustRun(t, Config{Entrants: house("medium", "easy"), Games: 200, Edition: edition})
	balance, sources := report.Balance, 0.0
	for _, prestige := range balance.PrestigeBySource {
		sources += prestige
	}
	if mean := (report.Standings[0].MeanPrestige + report.Standings[1].MeanPrestige) / 2; !near(sources, mean) {
		t.Errorf("the sources give %v prestige, but the players had %v", sources, mean)
	}
	if wins := balance.WinsBySeat[0].Rate + balance.WinsBySeat[1].Rate; !near(wins, 1) {
		t.Errorf("the seats' wins add up to %v", wins)
	}
	if !slices.Equal(balance.UnusedContracts, []string{"too-big"}) {
		t.Errorf("the unused contracts are %v", balance.UnusedContracts)
	}
	if float64(balance.MinRounds) > balance.MeanRounds || balance.MeanRounds > float64(balance.MaxRounds) || balance.ShortOfTarget != 0 {
		t.Errorf("the lengths are %+v", balance)
	}
}

func TestIntervalsAndStrengths(t *testing.T) {
	tally := tally{games: 100}
	if got := tally.rate(80 * wholeWin); !near(got.Low, 0.7112) || !near(got.High, 0.8666) {
		t.Errorf("80 of 100 is %+v", got)
	}
	for _, wins := range []int{80, 100} {
		tally.duels[0][1], tally.duels[1][0] = 2*wins, 2*(100-wins)
		want := math.Log((float64(wins) + 0.5) / (100.5 - float64(wins)))
		if got := tally.strengths(2); !near(got[0], want/2) || !near(got[1], -want/2) {
			t.Errorf("%d of 100 gives the strengths %v, want a gap of %v", wins, got, want)
		}
	}
}

// scripted answers with fixed moves, or else like the easy bot, and notes what it is told.
type scripted struct {
	bot.Bot
	answer []string
	told   []string
}

func (s *scripted) Play(ctx context.Context, view *otys.View, seed uint64) (moves []otys.Move, err error) {
	if s.answer == nil {
		return s.Bot.Play(ctx, view, seed)
	}
	for _, text := range s.answer {
		move, parseErr := view.Edition.ParseMove(text)
		moves, err = append(moves, move), errors.Join(err, parseErr)
	}
	return moves, err
}

func (s *scripted) note(what string) error {
	s.told = append(s.told, what)
	return nil
}

func (s *scripted) Start(*otys.Edition) error      { return s.note("start") }
func (s *scripted) Finish(*otys.View, []int) error { return s.note("finish") }
func (s *scripted) Close() error                   { return s.note("close") }

func (s *scripted) config() Config {
	entrant := Entrant{Name: "guest", New: func() (_ bot.Bot, err error) {
		s.Bot, err = bot.New("easy", bot.Budget{})
		return s, err
	}}
	return Config{Entrants: append([]Entrant{entrant}, house("easy")...), Games: 2, Threads: 1}
}

func TestABotIsToldOfEachGameAndClosed(t *testing.T) {
	guest := &scripted{}
	mustRun(t, guest.config())
	if want := []string{"start", "finish", "start", "finish", "close"}; !slices.Equal(guest.told, want) {
		t.Errorf("it was told %v, want %v", guest.told, want)
	}
}

func TestABadAnswerNamesTheBot(t *testing.T) {
	for want, answer := range map[string][]string{
		"it gave no move":                   {},
		`move 1 ("surface") is illegal`:     {"surface"},
		`it gave more moves after "draw", `: {"draw", "keep c01"},
	} {
		guest := &scripted{answer: answer}
		if _, err := Run(t.Context(), guest.config()); err == nil || !strings.Contains(err.Error(), "game 1: guest in seat 1: "+want) {
			t.Errorf("%v: %v", answer, err)
		}
		if !slices.Contains(guest.told, "close") {
			t.Errorf("%v: the bot was not closed", answer)
		}
	}
}

func TestAStoppedRunReportsItsGames(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	report, err := Run(ctx, Config{Entrants: house("easy", "easy"), Games: MaxGames, Threads: 1, Played: func(game *Game) error {
		if game.Number == 3 {
			stop()
		}
		return nil
	}})
	stop()
	if !errors.Is(err, context.Canceled) || report.Games != 3 {
		t.Errorf("got %+v and %v", report, err)
	}
}
