//go:build unix

package arena_test

import (
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/cli/clitest"
	"github.com/otys-online/otys/pkg/otys"
)

// firstMoves is a program that always makes the first legal move. The answer may keep its quotes.
const firstMoves = `grep --line-buffered -oE '"legalMoves": ?\["[^"]*"' | while read -r move; do echo "${move##*[}"; done`

// classroom makes the working directory an empty one, with a folder in class/ for each script, and short.json, an edition of two rounds.
func classroom(t *testing.T, scripts map[string]string) {
	t.Chdir(t.TempDir())
	t.Setenv("TMPDIR", t.TempDir())
	components := otys.DefaultEdition().Components
	components.Name, components.LastRound = "short", 2
	edition, err := otys.NewEdition(components)
	if err != nil {
		t.Fatal(err)
	}
	write(t, "short.json", string(edition.CanonicalJSON()))
	for name, script := range scripts {
		write(t, filepath.Join("class", name, "bot.sh"), script)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func league(t *testing.T, status int, args ...string) string {
	t.Helper()
	out, _ := arena(t, status, append(args, "--league", "--run", "sh bot.sh", "--edition", "short.json")...)
	return out
}

type table struct {
	Games    int
	Complete bool
	Entrants []struct {
		Name                  string
		Rank, Games, Forfeits int
		Out                   bool
		Against               map[string]float64
		Fault                 *fault
	}
}

func TestACrashIsAnErrorWithItsGame(t *testing.T) {
	classroom(t, map[string]string{"it's": "read -r edition; read -r turn; exit 7"})
	_, stderr := arena(t, 1, "easy", `exec:sh "class/it's/bot.sh"`, "--sprt", "0,20", "--seed", "9", "--records", "games", "--jsonl", "lines")
	clitest.Want(t, stderr, "game 1: exec:", "in seat 2", "exit status 7", "otys replay games/game-000001.json",
		`otys arena easy 'exec:sh "class/it'\''s/bot.sh"' --seed 9 --game 1`)
	clitest.Want(t, clitest.Run(t, 0, "", "replay", "games/game-000001.json"), "key")
	clitest.Want(t, read(t, "games/game-000001.json"), `"fault":{"game":1,"seed":9`)
	if line := decode[gameLine](t, read(t, "lines")); line.Fault.Seat != 2 || line.Places != nil {
		t.Errorf("its line is %+v", line)
	}
}

func TestAFaultCostsOnlyItsOwner(t *testing.T) {
	classroom(t, map[string]string{
		"ada":      firstMoves,
		"crash":    "echo 'first words' >&2; echo 'no such module' >&2; exit 1",
		"flood":    "exec cat /dev/zero",
		"chatter":  "exec yes hello",
		"__MACOSX": "",
		// It passes its trial, and never starts again.
		"once": "test -e ran && exit 5; touch ran; " + firstMoves,
	})
	write(t, "class/empty/readme.txt", "")
	write(t, "late.txt", "missing, ./no-such-program")
	got := decode[table](t, league(t, 0, "class", "late.txt", "easy", "--games", "4", "--json", "--jsonl", "lines"))
	causes := map[string]string{
		"crash": "exit status 1", "flood": "more than 4096 bytes", "chatter": "hello", "empty": "bot.sh", "missing": "no such file", "once": "exit status 5",
	}
	if len(got.Entrants) != 8 || got.Games != 12 || !got.Complete || strings.Count(read(t, "lines"), "\n") != 12 {
		t.Fatalf("got %+v", got)
	}
	for _, e := range got.Entrants {
		cause, faulty := causes[e.Name]
		switch {
		case !faulty:
			if e.Fault != nil || e.Games != 8 || e.Forfeits != 0 || e.Against["once"] != 1 {
				t.Errorf("got %+v", e)
			}
		case e.Fault == nil || !strings.Contains(e.Fault.Cause, cause) || e.Out != (e.Name != "once"):
			t.Errorf("got %+v with %+v", e, e.Fault)
		case e.Name == "once":
			if e.Rank != 3 || e.Forfeits != 8 {
				t.Errorf("got %+v", e)
			}
			clitest.Run(t, 0, "", "replay", e.Fault.Record)
			_, again := arena(t, 1, "class", "late.txt", "easy", "--league", "--run", "sh bot.sh", "--games", "4", "--game", fmt.Sprint(e.Fault.Game))
			clitest.Want(t, again, fmt.Sprintf("game %d: once in seat %d", e.Fault.Game, e.Fault.Seat))
		}
	}
	clitest.Want(t, read(t, "lines"), "it had failed 3 times in a row")
	clitest.Want(t, league(t, 0, "class", "easy", "--games", "2"), "out  crash", "crash is out because", "last words:    no such module", "--league --run 'sh bot.sh' --games 2")
	clitest.Want(t, league(t, 1, "late.txt", "easy"), "no table to grade from")
	_, warning := arena(t, 1, "--league", "late.txt", "easy", "--csv")
	clitest.Want(t, warning, "no table to grade from")
}

func TestNoProcessIsLeftBehind(t *testing.T) {
	const helper = "exec 3>../../alive; echo started >&3; sleep 60 >/dev/null 2>&1 & "
	for script, timeout := range map[string]string{"exit 1": "1m", "wait": "50ms"} {
		t.Run(script, func(t *testing.T) {
			classroom(t, map[string]string{"parent": helper + script})
			// The pipe ends when the last process that has it open does.
			if err := syscall.Mkfifo("alive", 0o600); err != nil {
				t.Fatal(err)
			}
			alive, err := os.OpenFile("alive", os.O_RDONLY|syscall.O_NONBLOCK, 0)
			if err != nil {
				t.Fatal(err)
			}
			defer alive.Close()
			out := league(t, 0, "class", "easy", "random", "--games", "2", "--timeout", timeout, "--startup", "0")
			clitest.Want(t, out, "parent is out", map[string]string{"exit 1": "exit status 1", "wait": "no move within 50ms"}[script])
			_ = alive.SetReadDeadline(time.Now().Add(30 * time.Second)) // Not every system has one for pipes.
			if said, err := io.ReadAll(alive); err != nil || script == "exit 1" && len(said) == 0 {
				t.Errorf("the helpers said %q: %v", said, err)
			}
		})
	}
}

func TestALeagueRunsFewProgramsAtOnceAndKeepsNamesAsText(t *testing.T) {
	const counted = "echo + >>../../running; " + firstMoves + "; echo - >>../../running"
	classroom(t, map[string]string{"=1+1": counted, "Jansen, P": counted, "zoë\x1b": counted, "medium": counted})
	sheet := func(threads string) [][]string {
		out := league(t, 0, "class", "--games", "2", "--threads", threads, "--csv")
		rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(out, "\ufeff"))).ReadAll()
		if err != nil || len(rows) != 5 {
			t.Fatalf("%v in %s", err, out)
		}
		return rows
	}
	rows := sheet("1")
	running, most := 0, 0
	for _, sign := range strings.Fields(read(t, "running")) {
		running += map[string]int{"+": 1, "-": -1}[sign]
		most = max(most, running)
	}
	if running != 0 || most != 2 {
		t.Errorf("%d programs ran at once, and %d have not ended", most, running)
	}
	// The programs are all alike, so they share first place, and a folder's name does not make it a house bot.
	for i, row := range sheet("4")[1:] {
		want := []string{"1", []string{"'=1+1", "Jansen, P", "medium", "zoë\ufffd"}[i], "false", "6", "3", "0.5"}
		if fmt.Sprint(row[:6]) != fmt.Sprint(want) || row[10] != "1500" || fmt.Sprint(row[:11]) != fmt.Sprint(rows[i+1][:11]) {
			t.Errorf("four threads give %q, and one %q", row, rows[i+1])
		}
	}
}

func TestOnlyTheFirstAnswerHasTimeToStart(t *testing.T) {
	classroom(t, map[string]string{"slow": "sleep 0.1; read -r edition; read -r turn; echo 'key 1'; exec sleep 60"})
	_, stderr := arena(t, 1, "exec:sh class/slow/bot.sh", "easy", "--game", "1", "--timeout", "10ms", "--startup", "1m", "--records", "games")
	clitest.Want(t, stderr, "no move within 10ms;", "--timeout 10ms --startup 1m0s")
	clitest.Want(t, read(t, "games/game-1.json"), `"key 1"`)
}

func TestAStrayLineIsNamed(t *testing.T) {
	classroom(t, map[string]string{"greeter": "read -r edition; echo Hello; while read -r turn; do echo 'key 9'; done"})
	_, stderr := arena(t, 1, "exec:sh class/greeter/bot.sh", "easy", "--game", "1")
	clitest.Want(t, stderr, `"Hello"`)
}

func TestALeagueOfFilesAtLargerTables(t *testing.T) {
	for players, pairGames := range map[int]int{3: 6, 4: 4} {
		classroom(t, nil)
		write(t, "flat/-it's me.sh", firstMoves)
		write(t, "flat/once.sh", "test -e ran && exit 5; touch ran; "+firstMoves)
		out, _ := arena(t, 0, "--league", "flat", "medium", "--run", "sh {}", "--players", fmt.Sprint(players),
			"--games", "4", "--edition", "short.json", "--json", "--jsonl", "lines")
		for _, e := range decode[table](t, out).Entrants {
			if fails := e.Name == "once.sh"; e.Games != 2*pairGames || fails && e.Forfeits != e.Games || !fails && (e.Forfeits > 0 || e.Against["once.sh"] != 1) {
				t.Errorf("with %d players, got %+v", players, e)
			}
		}
		// Of a pair, each has every seat equally often, and moves before the other in half of the games.
		seats, earlier := make([]int, players), 0
		for text := range strings.Lines(read(t, "lines")) {
			line := decode[gameLine](t, text)
			if line.Fault != nil {
				if line.Players[line.Fault.Seat-1] != "once.sh" || line.Places[line.Fault.Seat-1] != players {
					t.Errorf("a forfeit is %s", text)
				}
				continue
			}
			seat := slices.Index(line.Players, "medium")
			if seats[seat]++; seat < slices.Index(line.Players, "-it's me.sh") {
				earlier++
			}
		}
		if earlier != pairGames/2 || slices.Min(seats) != pairGames/players {
			t.Errorf("medium had the seats %v times, and was earlier in %d games", seats, earlier)
		}
	}
}

func TestAnInterruptedLeagueShowsWhatItHas(t *testing.T) {
	command := clitest.Start(t, nil, "arena", "--league", "easy", "random", "--games", "1000000", "--jsonl", "-")
	command.Await(`"game":3,`)
	command.Interrupt()
	clitest.Want(t, command.Wait(130), "easy", "100.0%", "no table to grade from")
}
