package bot_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

const programFlag = "--be-a-bot"

// TestMain lets the test binary be a bot's program too, so that these tests need no interpreter.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == programFlag {
		beABot(os.Args[2])
		return
	}
	m.Run()
}

func program(manner string) []string { return []string{os.Args[0], programFlag, manner} }

// beABot plays in some manner, and tells its standard error what it was told.
func beABot(manner string) {
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<20)
	slipped := false
	for lines.Scan() {
		var line struct {
			Type       string
			LegalMoves []string
			Edition    struct{ Name string }
			Result     struct{ Places []int }
			Position   struct {
				Round  int
				Boards []any
			}
			Refusal *struct{ Message string }
		}
		if err := json.Unmarshal(lines.Bytes(), &line); err != nil || line.LegalMoves == nil {
			panic(fmt.Sprintf("%v in %s", err, lines.Text()))
		}
		if line.Refusal != nil {
			fmt.Fprintln(os.Stderr, "told why:", line.Refusal.Message)
		}
		poisonous := len(line.Position.Boards) == 3 && line.Position.Round == 2
		switch {
		case line.Type == "edition":
			fmt.Fprintln(os.Stderr, "told the edition", line.Edition.Name)
		case line.Type == "result":
			fmt.Fprintln(os.Stderr, "told a result with", len(line.Result.Places), "places")
		case manner == "crash", manner == "choke" && poisonous:
			os.Exit(3)
		case manner == "hang":
			time.Sleep(time.Hour)
		case manner == "flood":
			fmt.Print(strings.Repeat("x", 1<<20))
		case manner == "rubbish", manner == "babble" && poisonous:
			fmt.Println("\x1b[2J\xff thinking")
		case !slipped:
			slipped = true
			fmt.Println("surface")
		default:
			at := slices.IndexFunc(line.LegalMoves, func(move string) bool {
				return strings.HasPrefix(move, "fulfil") || strings.HasPrefix(move, "take") || move == "surface"
			})
			fmt.Printf("\r\n %q\r\n", strings.ToUpper(line.LegalMoves[max(at, 0)]))
		}
	}
}
