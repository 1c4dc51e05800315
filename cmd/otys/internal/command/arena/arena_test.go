package arena_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/cli"
	"github.com/otys-online/otys/cmd/otys/internal/cli/clitest"
)

// arena runs the command, which must end with this status.
func arena(t *testing.T, status int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	if got := cli.Main(t.Context(), append([]string{"arena"}, args...), strings.NewReader(""), &out, &errs); got != status {
		t.Fatalf("otys arena %v ended with %d, want %d:\n%s%s", args, got, status, &out, &errs)
	}
	return out.String(), errs.String()
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

type fault struct {
	Game, Seat                         int
	Bot, Cause, Stderr, Repeat, Record string
}

type gameLine struct {
	Game, Deal, Rounds int
	Players            []string
	Places, Prestige   []int
	Thinking           []map[string]float64
	Fault              *fault
}

func TestTheVerdictIsTheStatus(t *testing.T) {
	for _, row := range []struct {
		line   string
		status int
		says   string
	}{
		{"easy random --sprt 0,200", 0, "SPRT passed after 8 deals"},
		{"easy random --sprt 0,200 --risk 0.01", 0, "SPRT passed after 11 deals"},
		{"easy random random random --sprt 0,200", 0, "easy is stronger"},
		{"easy random --sprt=-200,0", 0, "easy is less than 200 Elo points behind"},
		{"random easy --sprt 0,200", 3, "random is not shown to be stronger"},
		{"random easy --sprt -200,0", 3, "random is weaker: it is more than 0 Elo"},
		{"random easy --sprt 50,250", 3, "random is not shown to lead by more than 50"},
		{"easy random --sprt 0,20 --games 6", 4, "SPRT undecided after 3 deals"},
	} {
		out, _ := arena(t, row.status, strings.Fields(row.line)...)
		if !strings.Contains(out, row.says) {
			t.Errorf("%s lacks %q:\n%s", row.line, row.says, out)
		}
	}
}

func TestTheTestEndsAtTheSameGameOnAnyThreads(t *testing.T) {
	type result struct {
		Games int
		Bots  [2]struct{ Wins struct{ Rate, Low float64 } }
		SPRT  struct {
			Verdict string
			Deals   int
			LLR     float64
		}
	}
	run := func(threads string) result {
		out, _ := arena(t, 0, "medium", "easy", "--sprt", "0,100", "--json", "--threads", threads)
		return decode[result](t, out)
	}
	if one, many := run("1"), run("7"); one != many || one.SPRT.Verdict != "passed" || one.Games != 2*one.SPRT.Deals {
		t.Errorf("one thread gives %+v, and seven %+v", one, many)
	}
}

func TestEachGameHasALineAndRepeatsAlone(t *testing.T) {
	out, report := arena(t, 0, "easy", "medium", "--games", "6", "--threads", "3", "--jsonl", "-")
	clitest.Want(t, report, "6 games of house-1")
	var games []gameLine
	for text := range strings.Lines(out) {
		game := decode[gameLine](t, text)
		if games = append(games, game); game.Game != len(games) || game.Deal != (len(games)+1)/2 || len(game.Thinking) != 2 || game.Rounds == 0 {
			t.Errorf("line %d is %s", len(games), text)
		}
	}
	out, _ = arena(t, 0, "easy", "medium", "--game", "5", "--jsonl", "-")
	if alone := decode[gameLine](t, out); len(games) != 6 || alone.Game != 5 || [2]int(alone.Prestige) != [2]int(games[4].Prestige) || alone.Rounds != games[4].Rounds {
		t.Errorf("alone it is %+v, and in the run %+v", alone, games)
	}
}

func TestMistakes(t *testing.T) {
	for line, want := range map[string]string{
		"easy easy --sprt 20,0":                "the lower first",
		"easy easy --sprt 20":                  "such as 0,20",
		"easy easy --sprt NaN,5":               "--sprt",
		"easy easy --sprt 0,Inf":               "--sprt",
		"easy easy --sprt=":                    "--sprt",
		"easy easy --sprt 0,20 --risk 5":       "--risk is 5",
		"easy easy --risk 0.1":                 "needs --sprt",
		"easy easy --timeout 0":                "--timeout",
		"easy easy --startup -1s":              "--startup",
		"easy easy --sprt 0 20":                "such as 0,20",
		"easy my_bot.py":                       "'exec:python3 my_bot.py'",
		"easy easy --players 3":                "needs --league",
		"--league easy hard --players 5":       "--players is 5",
		"--league easy arena.go":               "--run 'python3 {}'",
		"easy easy --game 0":                   "--game is 0",
		"easy easy --csv":                      "--league",
		"easy easy --json --jsonl -":           "needs a file",
		"easy easy easy easy easy":             "add --league",
		"--league easy":                        "2 to 2000 entrants, not 1",
		"--league easy Easy":                   `two entrants have the name "easy"`,
		"--league easy nowhere.txt":            `no file or folder "nowhere.txt"`,
		"--league easy hard --game 21":         "1 to 20",
		"--league easy hard --games 100000000": "can play at most",
		"--league easy hard --sprt 0,20":       "sprt",
	} {
		if _, stderr := arena(t, 2, strings.Fields(line)...); !strings.Contains(stderr, want) {
			t.Errorf("%s: %s", line, stderr)
		}
	}
}
