package play

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/internal/testkit/gametest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

func TestAnyEditionIsDrawnAndEveryChoiceHasItsNumber(t *testing.T) {
	for seed := range uint64(12) {
		rng := rand.New(rand.NewPCG(seed, 0))
		edition, err := otys.NewEdition(gametest.RandomComponents(rng))
		if err != nil {
			t.Fatal(err)
		}
		players := otys.MinPlayers + int(seed%3)
		state, err := otys.NewRandomGame(edition, otys.Options{Players: players, Sides: otys.AllSides(otys.RandomSide), DesignerVariant: true}, rng)
		if err != nil {
			t.Fatal(err)
		}
		for moves := 0; moves < 200 && !state.Over(); moves++ {
			legal := state.AppendLegal(nil)
			if moves%5 == 0 {
				checkDrawing(t, seed, state.View(state.SeatToMove()), legal)
			}
			state.Apply(legal[rng.IntN(len(legal))])
		}
	}
}

func checkDrawing(t *testing.T, seed uint64, view otys.View, legal []otys.Move) {
	t.Helper()
	p := offering(&view, legal)
	full := p.listChoices(math.MaxInt32, math.MaxInt32)
	for i, move := range p.choices() {
		if want := fmt.Sprintf("%3d %s ", i+1, view.Edition.FormatMove(move)); !strings.HasPrefix(ansi.Strip(full[i]), want) {
			t.Fatalf("seed %d: the line %q does not start with %q", seed, full[i], want)
		}
	}
	if dense := p.listChoices(80, 6); len(full) != len(legal) || len(dense) > len(full) {
		t.Fatalf("seed %d: %d moves take %d lines in full, and %d when dense", seed, len(legal), len(full), len(dense))
	}
	table := picture.Table{View: &view, Names: make([]string, view.Players), Notes: make([]string, view.Players)}
	drawn := ansi.Strip(strings.Join(table.Draw(80), "\n"))
	for _, card := range view.PublicContracts() {
		if id := view.Edition.Contracts[card].ID; !strings.Contains(drawn, id) {
			t.Fatalf("seed %d: the public contract %s is not drawn:\n%s", seed, id, drawn)
		}
	}
}

func TestWhatTellsRewardTokensApartFitsEightyColumns(t *testing.T) {
	seen := 0
	for seed := range uint64(24) {
		for _, state := range gametest.RandomGame(t, seed).States {
			view, legal := state.View(state.SeatToMove()), state.AppendLegal(nil)
			explores := slices.ContainsFunc(legal, func(move otys.Move) bool { return move.Verb() == otys.Explore })
			if view.Edition != otys.DefaultEdition() || !explores {
				continue
			}
			for _, line := range offering(&view, legal).listChoices(80, math.MaxInt32) {
				if line = ansi.Strip(line); strings.Contains(line, "explore") && ansi.StringWidth(line) >= 80 && len(legal) <= 3 {
					t.Fatalf("seed %d: %q would be cut short", seed, line)
				}
			}
			seen++
		}
	}
	if seen == 0 {
		t.Error("no game offered a token")
	}
}

func offering(view *otys.View, legal []otys.Move) position {
	p := position{View: new(rulesv1.View), game: view}
	for _, move := range legal {
		p.LegalMoves = append(p.LegalMoves, view.Edition.FormatMove(move))
	}
	return p
}

// The server refuses such names, but the terminal does not rely on that.
func TestNamesFromAServerCannotSteerTheTerminal(t *testing.T) {
	const hostile = "\x1b]0;title\a\u009b2J\r\n"
	account := &lobbyv1.Account{Name: hostile}
	table := &lobbyv1.Table{Options: &rulesv1.MatchOptions{Edition: hostile}}
	told := log{}.withStep(&rulesv1.MoveStep{Move: hostile, Seat: 1, Happenings: []*rulesv1.Happening{
		{Code: rulesv1.HappeningCode_HAPPENING_CODE_TOOK, Seat: 1, Kind: hostile},
	}})[0]
	names := func(int) string { return playerName(account, "") }
	for _, shown := range []string{playerName(account, hostile), describeTable(table), told.told(names), told.brief(names)} {
		if !strings.Contains(shown, "title") || strings.ContainsAny(shown, "\a\u009b\r\n") || strings.Contains(shown, "\x1b]") {
			t.Errorf("%q reaches the terminal", shown)
		}
	}
}
