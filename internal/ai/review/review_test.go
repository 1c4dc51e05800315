package review

import (
	"context"
	"errors"
	"flag"
	"math"
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/testkit/gametest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
)

var (
	calibrationGames  = flag.Int("games", 16, "the games for each number of players that calibration is checked on")
	calibrationEffort = flag.Int("effort", 500, "the effort for each of their turns, in play and in the review")
)

func eachRecord(t *testing.T, games int, names []string, visit func(record otys.Record)) {
	t.Helper()
	eachGame(t, games, names, func(record otys.Record, _ []int) { visit(record) })
}

// eachGame also tells which of the names sat in each seat.
func eachGame(t *testing.T, games int, names []string, visit func(record otys.Record, entrants []int)) {
	t.Helper()
	config := arena.Config{Games: games, Seed: 3, Threads: 1, Played: func(game *arena.Game) error {
		visit(game.Record(), game.Entrants)
		return nil
	}}
	for _, name := range names {
		config.Entrants = append(config.Entrants, arena.Entrant{Name: name, New: func() (bot.Bot, error) {
			return bot.New(name, bot.Budget{Effort: *calibrationEffort})
		}})
	}
	if _, err := arena.Run(t.Context(), config); err != nil {
		t.Fatal(err)
	}
}

func TestChancesMatchHowOftenPlayersWin(t *testing.T) {
	var bins [5]struct{ turns, stated, won float64 }
	for players := otys.MinPlayers; players <= otys.MaxPlayers; players++ {
		eachRecord(t, *calibrationGames, slices.Repeat([]string{"hard"}, players), func(record otys.Record) {
			starts, _, err := split(&record)
			if err != nil {
				t.Fatal(err)
			}
			result := Chances(&starts[len(starts)-1].State, search.Limit{})
			for i := range starts[:len(starts)-1] {
				for seat, chance := range Chances(&starts[i].State, search.Limit{Effort: *calibrationEffort}) {
					bin := &bins[min(int(chance*float32(len(bins))), len(bins)-1)]
					bin.turns, bin.stated, bin.won = bin.turns+1, bin.stated+float64(chance), bin.won+float64(result[seat])
				}
			}
		})
	}
	// The turns of one game share its result, so the noise goes by the number of games.
	tolerance := 0.03 + 0.5/math.Sqrt(float64(*calibrationGames))
	for _, bin := range bins {
		stated, won := bin.stated/bin.turns, bin.won/bin.turns
		t.Logf("stated %.1f%%, won %.1f%%, %.0f times", 100*stated, 100*won, bin.turns)
		if !(math.Abs(stated-won) <= tolerance) {
			t.Errorf("players with a chance of %.2f won %.2f of their games", stated, won)
		}
	}
}

func TestAReviewFitsItsRecord(t *testing.T) {
	gametest.ForSeeds(t, 2, func(t *testing.T, game gametest.Game) {
		review, err := Game(t.Context(), &game.Record, Options{Effort: 1})
		if err != nil {
			t.Fatal(err)
		}
		for _, turn := range review.Turns[1:] {
			if before, at := &game.States[turn.Seq-1], &game.States[turn.Seq]; at.Turn.Seat != turn.Seat || before.Turn.Seat == turn.Seat {
				t.Errorf("no turn of seat %d starts at move %d", turn.Seat, turn.Seq)
			}
		}
		counts := map[otys.Seat]int{}
		for i, m := range review.Mistakes {
			if counts[m.Seat()]++; counts[m.Seat()] > MistakesPerSeat || i > 0 && m.Cost() > review.Mistakes[i-1].Cost() {
				t.Errorf("mistake %d is one too many, or out of order", i)
			}
			if m.State != game.States[m.Seq] || !slices.Equal(m.Played, game.Moves[m.Seq:][:len(m.Played)]) || review.Turns[m.Turn].Seat != m.Seat() {
				t.Errorf("mistake %d is not what was played", i)
			}
			if chance, _ := Attempt(&m.State, m.Better, search.Limit{Effort: 1}); chance != m.BetterChance || len(m.Reasons) == 0 {
				t.Errorf("mistake %d's better moves have %v for %v, but as an attempt %v", i, m.BetterChance, m.Reasons, chance)
			}
		}
		if told := review.Proto(); len(told.GetMistakes()) != len(review.Mistakes) {
			t.Errorf("the API's review has %d mistakes of %d", len(told.GetMistakes()), len(review.Mistakes))
		}
	})
}

func TestAReviewCanBeStopped(t *testing.T) {
	game, told := gametest.RandomGame(t, 0), []int{}
	_, err := Game(t.Context(), &game.Record, Options{
		Effort:   1,
		Progress: func(percent int) { told = append(told, percent) },
		Stop:     func() bool { return len(told) == 3 },
	})
	if !errors.Is(err, context.Canceled) || !slices.Equal(told, []int{1, 2, 3}) {
		t.Errorf("after the percentages %v: %v", told, err)
	}
}

func TestTheLastChancesAreTheOfficialOutcome(t *testing.T) {
	eachRecord(t, 2, []string{"medium", "medium"}, func(record otys.Record) {
		record.Moves = record.Moves[:30]
		for _, c := range []struct {
			places []int32
			want   []float32
		}{{[]int32{2, 1}, []float32{0, 1}}, {[]int32{1, 1}, []float32{0.5, 0.5}}} {
			result := &rulesv1.Result{Places: c.places}
			review, err := Game(t.Context(), &record, Options{Effort: 1000, Result: result})
			if err != nil {
				t.Fatal(err)
			}
			if last := review.Turns[len(review.Turns)-1]; !slices.Equal(last.Chances, c.want) || last.Seat != 0 || review.Proto().GetResult() != result {
				t.Errorf("with the places %v, the review ends on %+v", c.places, last)
			}
		}
	})
}
