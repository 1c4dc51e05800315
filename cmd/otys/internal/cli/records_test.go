package cli_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/command/bench"
	"github.com/otys-online/otys/cmd/otys/internal/command/perft"
	"github.com/otys-online/otys/cmd/otys/internal/command/replay"
	"github.com/otys-online/otys/cmd/otys/internal/command/review"
)

const gamePath = "../../../../pkg/otys/testdata/conformance/game-02.json"

func execute(ctx context.Context, cmd *cobra.Command, stdin string, args ...string) (string, error) {
	var out strings.Builder
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	cmd.SetIn(strings.NewReader(stdin))
	cmd.SetOut(&out)
	cmd.SetArgs(args)
	err := cmd.ExecuteContext(ctx)
	return out.String(), err
}

type game map[string]any

func readGame(t *testing.T) (g game) {
	data, err := os.ReadFile(gamePath)
	if err != nil || json.Unmarshal(data, &g) != nil {
		t.Fatalf("cannot read the game: %v", err)
	}
	return g
}

// after is the text of the game's first moves, and then some others.
func (g game) after(moves int, more ...any) string {
	g["moves"] = append(g["moves"].([]any)[:moves], more...)
	data, _ := json.Marshal(g)
	return string(data)
}

func TestTrace(t *testing.T) {
	out, err := execute(t.Context(), replay.Command(), "", gamePath, "--trace")
	var got []any
	if err == nil {
		err = json.Unmarshal([]byte("["+strings.ReplaceAll(strings.TrimSpace(out), "\n", ",")+"]"), &got)
	}
	if err != nil || !reflect.DeepEqual(got, readGame(t)["trace"]) {
		t.Errorf("the trace differs: %v\n%s", err, out)
	}
}

func TestAnIllegalMoveEndsTheTraceWithItsNumberAndReason(t *testing.T) {
	out, err := execute(t.Context(), replay.Command(), readGame(t).after(1, "key 2", "skip"), "-", "--trace")
	if want := `move 2 ("key 2"): a key has already been played this turn`; fmt.Sprint(err) != want || errors.As(err, new(usage.Error)) {
		t.Errorf("got %v, want %s", err, want)
	}
	if lines := strings.Count(out, "\n"); lines != 2 {
		t.Errorf("got %d positions, want 2", lines)
	}
}

func TestStory(t *testing.T) {
	whole, err := execute(t.Context(), replay.Command(), "", gamePath)
	start, startErr := execute(t.Context(), replay.Command(), readGame(t).after(8), "-")
	if err := errors.Join(err, startErr); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"    7. fulfil c06 1       seat 1 fulfilled contract c06 with 2 plant from level 1\n",
		"\nRound 3, seat 4\n", "\nResult\n    1. seat 1: 2 prestige, 3 credits, 0 batteries\n    2. seat 4:",
		"The record stops here, with seat 2 to move (play a key).",
	} {
		if !strings.Contains(whole+start, want) {
			t.Errorf("the story lacks %q", want)
		}
	}
}

func TestPerft(t *testing.T) {
	g := readGame(t)
	record := g.after(int(g["perft_at"].(float64)))
	for depth, count := range append([]any{1}, g["perft"].([]any)...) {
		if out, err := execute(t.Context(), perft.Command(), record, "-", fmt.Sprint(depth)); err != nil || out != fmt.Sprintln(count) {
			t.Errorf("depth %d: got %q, %v; want %v", depth, out, err, count)
		}
	}
	if _, err := execute(t.Context(), perft.Command(), record, "-", "deep"); !errors.As(err, new(usage.Error)) {
		t.Errorf("a wrong depth gets %v", err)
	}
}

func TestBench(t *testing.T) {
	out, err := execute(t.Context(), bench.Command(), "", "--time", "1ms")
	if err != nil || !regexp.MustCompile(`\d ns/move .*\nperft: +\d+ million`).MatchString(out) {
		t.Errorf("got %q, %v", out, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := execute(ctx, bench.Command(), "", "--time", "1h"); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupt gives %v", err)
	}
}

func TestAReplayAndAReviewTellWhoStoodIn(t *testing.T) {
	g := readGame(t)
	g["result"] = json.RawMessage(`{"moves_by_others": [{"from": 0, "to": 1}, {"from": 2, "to": 3, "stand_in": "house-easy\u001b"}]}`)
	record := g.after(20)
	out, err := execute(t.Context(), replay.Command(), record, "-")
	marks := regexp.MustCompile(`Somebody else plays for seat 1.\n +1\. (?s:.*)The player of seat 1 takes over.\n +2\. (?s:.*)A stand-in \(house-easy.*\) plays for seat \d.\n +3\. `)
	if err != nil || !marks.MatchString(out) || strings.Count(out, "plays for") != 2 || strings.Contains(out, "\x1b") {
		t.Errorf("the replay is %v:\n%s", err, out)
	}
	if out, err = execute(t.Context(), review.Command(), record, "-", "--effort", "100"); !strings.Contains(out, "moves 1-1, 3-3.") {
		t.Errorf("the review is %v:\n%s", err, out)
	}
}
