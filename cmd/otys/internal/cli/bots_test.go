package cli_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/cli"
	"github.com/otys-online/otys/pkg/otys"
)

func run(t *testing.T, stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	status = cli.Main(t.Context(), args, strings.NewReader(stdin), &out, &errs)
	return status, out.String(), errs.String()
}

func succeed(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	status, stdout, stderr := run(t, stdin, args...)
	if status != 0 {
		t.Fatalf("otys %v: status %d: %s", args, status, stderr)
	}
	return stdout
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

// playedGame returns the record of a game of easy bots.
func playedGame(t *testing.T) otys.Record {
	t.Helper()
	folder := t.TempDir()
	succeed(t, "", "arena", "easy", "easy", "--games", "1", "--records", folder)
	text, err := os.ReadFile(filepath.Join(folder, "game-2.json"))
	if err != nil {
		t.Fatal(err)
	}
	wantAll(t, string(text), `"players":["easy #2","easy"]`)
	record, err := otys.ParseRecord(text)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func textOf(t *testing.T, record otys.Record, moves int) string {
	t.Helper()
	record.Moves = record.Moves[:moves]
	text, err := json.Marshal(record)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestArena(t *testing.T) {
	wantAll(t, succeed(t, "", "arena", "medium", "random", "--games", "20"),
		"20 games of house-1", "100.0%", "72.2-100.0%", "wins of seat 2", "contracts never used", "ms a turn", "engineer")

	var result struct {
		Games int
		Bots  []struct {
			Name   string
			Rating int
			Wins   struct{ Rate float64 }
		}
	}
	text := succeed(t, "", "arena", "beam", "hard:500", "random", "--games", "2", "--sponsors", "random", "--variant", "--json")
	if err := json.Unmarshal([]byte(text), &result); err != nil {
		t.Fatal(err)
	}
	if last := result.Bots[2]; result.Games != 3 || last.Name != "random" || last.Wins.Rate != 0 || last.Rating >= result.Bots[0].Rating {
		t.Errorf("got %+v", result)
	}
}

func TestArenaKeepsEarlierRecords(t *testing.T) {
	args := []string{"arena", "easy", "easy", "--games", "2", "--records", t.TempDir()}
	succeed(t, "", args...)
	if status, _, stderr := run(t, "", args...); status != 1 || !strings.Contains(stderr, "exists") {
		t.Errorf("a second run into the same folder: status %d: %s", status, stderr)
	}
}

func TestHintIsLegalAndRepeats(t *testing.T) {
	record := playedGame(t)
	text := textOf(t, record, 20)
	for _, name := range []string{"hard", "medium"} {
		hint := succeed(t, text, "hint", "-", "--bot", name, "--seed", "0")
		if again := succeed(t, text, "hint", "-", "--bot", name, "--seed", "0"); again != hint {
			t.Errorf("%s said\n%s\nand then\n%s", name, hint, again)
		}
		wantAll(t, hint, "\nThat turn ")
		record.Moves[20], _, _ = strings.Cut(hint, "\n")
		succeed(t, textOf(t, record, 21), "replay", "-")
	}
}

func TestAHintSaysWhoFinishesAnOpenTurn(t *testing.T) {
	text := textOf(t, playedGame(t), 0)
	const onlyAKey = `exec:sh -c 'read -r edition; read -r turn; echo key 1; cat >/dev/null'`
	for name, want := range map[string]bool{onlyAKey: true, "medium": false} {
		if hint := succeed(t, text, "hint", "-", "--bot", name, "--seed", "0"); strings.Contains(hint, "As hard would finish it") != want {
			t.Errorf("%s said:\n%s", name, hint)
		}
	}
}

func TestReview(t *testing.T) {
	record := playedGame(t)
	text := textOf(t, record, len(record.Moves))
	wantAll(t, succeed(t, text, "review", "-", "--effort", "100000"), "the end", "100%", "The costliest turns of seat 2", "This was better", "\n  It ", "accuracy", "luck")
	wantAll(t, succeed(t, textOf(t, record, 0), "review", "-", "--effort", "1000", "--json"), `"bySeat"`, `"mistakes": []`)
}

func TestTrainedWeightsPlay(t *testing.T) {
	for _, name := range []string{"hard", "master"} {
		file := filepath.Join(t.TempDir(), "weights.bin")
		succeed(t, "", "train", file, "--bot", name, "--games", "4")
		succeed(t, "", "train", file, "--bot", name, "--games", "4", "--from", file)
		wantAll(t, succeed(t, "", "arena", name+":100:"+file, "random", "--games", "2"), name+":100:")
	}
}

func TestBadInput(t *testing.T) {
	record := playedGame(t)
	finished := textOf(t, record, len(record.Moves))
	record.Moves[0] = "stay"
	for _, row := range []struct {
		command, stdin string
		status         int
		message        string
	}{
		{"arena medium", "", 2, "BOT BOT [BOT [BOT]]"},
		{"arena medium hrad", "", 2, `"hard"`},
		{"arena medium hard:lots", "", 2, "whole number"},
		{"arena medium hard:5:bots_test.go", "", 1, "not weights"},
		{"arena medium master:5:bots_test.go", "", 1, "not weights of master"},
		{"train weights.bin --bot easy", "", 2, "hard or master"},
		{"arena easy easy --games 0", "", 2, "--games is 0"},
		{"arena easy easy --sponsors both", "", 2, "standard, advanced or random"},
		{"arena easy easy --edition nowhere.json", "", 1, "nowhere.json"},
		{"hint -", finished, 1, "the game is over"},
		{"hint -", textOf(t, record, 5), 1, "move 1"},
		{"review -", textOf(t, record, 5), 1, "move 1"},
		{"train nowhere/weights.bin", "", 1, "nowhere"},
		{"train weights.bin --rate NaN", "", 2, "--rate"},
	} {
		if status, _, stderr := run(t, row.stdin, strings.Fields(row.command)...); status != row.status || !strings.Contains(stderr, row.message) {
			t.Errorf("otys %s: status %d: %s", row.command, status, stderr)
		}
	}
}
