package bot_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
)

var littleEffort = bot.Budget{Effort: 1500}

func newBot(t testing.TB, name string, budget bot.Budget) bot.Bot {
	t.Helper()
	player, err := bot.New(name, budget)
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func play(t testing.TB, player bot.Bot, s *otys.State, seed uint64) []otys.Move {
	t.Helper()
	view := s.View(s.SeatToMove())
	moves, err := player.Play(t.Context(), &view, seed)
	if err != nil || len(moves) == 0 {
		t.Fatalf("got the moves %v and the error %v", moves, err)
	}
	return moves
}

// somePositions picks positions from all through a game, of every step.
func somePositions(game gametest.Game, count int) (positions []otys.State) {
	open := game.States[:len(game.States)-1]
	for i := range count {
		positions = append(positions, open[(len(open)-1)*i/(count-1)])
	}
	for _, step := range []otys.Step{otys.StepKeep, otys.StepFollow} {
		if i := slices.IndexFunc(open, func(s otys.State) bool { return s.Turn.Step == step }); i >= 0 {
			positions = append(positions, open[i])
		}
	}
	return positions
}

func opening(t testing.TB) otys.State {
	s, err := otys.NewRandomGame(otys.DefaultEdition(), otys.Options{Players: 2}, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestMovesAreLegalInAnyEditionAndPosition(t *testing.T) {
	gametest.ForSeeds(t, 40, func(t *testing.T, game gametest.Game) {
		for _, name := range bot.Names() {
			player := newBot(t, name, littleEffort)
			for _, s := range somePositions(game, 8) {
				moves := play(t, player, &s, 1)
				for i, move := range moves {
					if i < len(moves)-1 && s.MustBeLast(move) {
						t.Fatalf("%s goes on after %q", name, s.Edition.FormatMove(move))
					}
					if err := s.Play(move, nil); err != nil {
						t.Fatalf("%s: %q: %v", name, s.Edition.FormatMove(move), err)
					}
				}
			}
		}
	})
}

func TestHiddenCardsAndEarlierGamesNeverChangeTheMove(t *testing.T) {
	veterans, redealt := map[string]bot.Bot{}, 0
	for _, name := range bot.Names() {
		veterans[name] = newBot(t, name, littleEffort)
	}
	gametest.ForSeeds(t, 12, func(t *testing.T, game gametest.Game) {
		for _, s := range somePositions(game, 6) {
			view := s.View(s.SeatToMove())
			other := view.Sample(99)
			if other.FinalView(1) != s.FinalView(1) {
				redealt++
			}
			for name, veteran := range veterans {
				if got, want := play(t, veteran, &other, 7), play(t, newBot(t, name, littleEffort), &s, 7); !slices.Equal(got, want) {
					t.Errorf("in round %d, %s plays %v with other hidden cards, and %v with the real ones", s.Round, name, got, want)
				}
			}
		}
	})
	if redealt == 0 {
		t.Error("no position had other hands after dealing again")
	}
}

func TestBotsRefuseAViewThatIsNotToMove(t *testing.T) {
	waiting, game := opening(t), gametest.RandomGame(t, 0)
	for _, view := range []otys.View{waiting.View(2), waiting.View(otys.Spectator), game.States[len(game.States)-1].View(otys.Spectator)} {
		for _, name := range bot.Names() {
			if _, err := newBot(t, name, littleEffort).Play(t.Context(), &view, 1); !errors.Is(err, bot.ErrNotToMove) {
				t.Errorf("%s as seat %d: %v", name, view.Viewer, err)
			}
		}
	}
}

func TestHardStopsWhenItsTimeIsUp(t *testing.T) {
	s := opening(t)
	// Both stop at their first look at the clock, whatever effort is left.
	want := play(t, newBot(t, "hard", bot.Budget{Effort: 1 << 30, Time: time.Nanosecond}), &s, 1)
	if got := play(t, newBot(t, "hard", bot.Budget{Effort: 1 << 20, Time: time.Nanosecond}), &s, 1); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	view := s.View(1)
	if _, err := newBot(t, "hard", bot.Budget{Effort: 1 << 30}).Play(ctx, &view, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("after a cancellation: %v", err)
	}
}

func TestTheServerOffersTheseBots(t *testing.T) {
	var offered []string
	for _, house := range housebot.All() {
		offered = append(offered, house.Name)
	}
	if !slices.Equal(offered, bot.Names()) {
		t.Errorf("the server offers %v, but there are %v", offered, bot.Names())
	}
}

// BenchmarkTurn measures whole turns of two-player games.
func BenchmarkTurn(b *testing.B) {
	for _, name := range bot.Names() {
		b.Run(name, func(b *testing.B) {
			player, s, seed := newBot(b, name, bot.Budget{}), opening(b), uint64(0)
			for b.Loop() {
				for seat := s.Turn.Seat; s.Turn.Seat == seat; seed++ {
					for _, move := range play(b, player, &s, seed) {
						s.Apply(move)
					}
				}
				if s.Over() {
					s = opening(b)
				}
			}
		})
	}
}
