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

// steady plays the same in the same position, whatever its seed.
type steady struct{ bot.Bot }

func (s steady) Play(ctx context.Context, view *otys.View, _ uint64) ([]otys.Move, error) {
	return s.Bot.Play(ctx, view, 0)
}

func TestADealIsOneSample(t *testing.T) {
	same := Entrant{Name: "steady", New: func() (bot.Bot, error) {
		easy, err := bot.New("easy", bot.Budget{})
		return steady{easy}, err
	}}
	report := mustRun(t, Config{Entrants: []Entrant{same, same}, Games: 40})
	// Each deal is won once by each bot, and twice by one seat.
	if wins := report.Standings[0].Wins; wins.Rate != 0.5 || !near(wins.Low, 0.4194) || !near(wins.High, 0.5806) {
		t.Errorf("the bot's wins are %+v", wins)
	}
	if wins := report.Balance.WinsBySeat[0]; wins.High-wins.Low < 0.35 {
		t.Errorf("the first seat's wins are %+v, which is too sure for 20 deals", wins)
	}
}

func TestEveryTurnIsTimedAndHasADiver(t *testing.T) {
	rounds := 0
	report := mustRun(t, Config{Entrants: house("medium", "random"), Games: 10, DesignerVariant: true, Played: func(game *Game) error {
		rounds += int(game.End.Round)
		for _, thinking := range game.Thinking {
			if thinking.Turns != int(game.End.Round) || thinking.Longest > thinking.Total {
				t.Errorf("in %d rounds a seat thought %+v", game.End.Round, thinking)
			}
		}
		return nil
	}})
	for entrant := range 2 {
		var keyed, acted float64
		for diver, uses := range report.Balance.Divers {
			use := uses[entrant]
			keyed, acted = keyed+use.Keyed, acted+use.Acted
			if use.Acted > use.Keyed {
				t.Errorf("the use of %s is %+v", diver, use)
			}
		}
		// The random bot skips some of its divers.
		if !near(keyed, float64(rounds)/10) || acted == 0 || entrant == 1 && acted >= keyed {
			t.Errorf("in %d rounds of 10 games, %v divers a game were keyed and %v acted", rounds, keyed, acted)
		}
	}
}

// brittle fails at one seed in a hundred, and so in the same game on any thread.
type brittle struct{ bot.Bot }

func (b brittle) Play(ctx context.Context, view *otys.View, seed uint64) ([]otys.Move, error) {
	if seed%100 == 0 {
		return nil, errors.New("it broke")
	}
	return b.Bot.Play(ctx, view, seed)
}

func TestAFaultIsTheSameOnAnyThreadsAndRepeatsAlone(t *testing.T) {
	entrants := append(house("easy"), Entrant{Name: "brittle", New: func() (bot.Bot, error) {
		easy, err := bot.New("easy", bot.Budget{})
		return brittle{easy}, err
	}})
	run := func(threads, skip int) (*Report, *Fault) {
		report, err := Run(t.Context(), Config{Entrants: entrants, Games: 1000, Seed: 4, Threads: threads, Skip: skip})
		fault, ok := errors.AsType[*Fault](err)
		if !ok {
			t.Fatalf("the run ended with %v", err)
		}
		return report, fault
	}
	report, fault := run(1, 0)
	if report == nil || report.Games != fault.Game.Number-1 || fault.Game.Entrants[fault.Seat-1] != 1 || fault.Game.End.Over() {
		t.Fatalf("%v, after %+v", fault, report)
	}
	parallel, again := run(8, 0)
	_, alone := run(1, report.Games)
	if want := fault.Game.Record(); !reflect.DeepEqual(parallel, report) || !reflect.DeepEqual(again.Game.Record(), want) || !reflect.DeepEqual(alone.Game.Record(), want) {
		t.Errorf("on one thread %v; on eight %v; alone %v", fault, again, alone)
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
