package arena

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/cli/exit"
	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/internal/stats"
	"github.com/otys-online/otys/pkg/bot/arena"
)

const (
	// sprtGames is where a test gives up, unless --games says otherwise.
	sprtGames = 100_000
	maxElo    = 1000

	exitFailed    exit.Status = 3
	exitUndecided exit.Status = 4
)

// sequentialTest asks whether the first bot's lead over the others is Low or High Elo points.
type sequentialTest struct {
	Low      float64       `json:"low"`
	High     float64       `json:"high"`
	Risk     float64       `json:"risk"`
	Verdict  stats.Verdict `json:"verdict"`
	Deals    int           `json:"deals"`
	Evidence float64       `json:"llr"`
	Bound    float64       `json:"llr_bound"`

	sprt stats.SPRT
	wins stats.Wins
}

func newSequentialTest(bounds string, risk float64, players int) (*sequentialTest, error) {
	first, second, _ := strings.Cut(bounds, ",")
	low, lowErr := strconv.ParseFloat(strings.TrimSpace(first), 64)
	high, highErr := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if ordered := low < high; lowErr != nil || highErr != nil || !ordered || max(math.Abs(low), math.Abs(high)) > maxElo {
		return nil, usage.Errorf("--sprt is %q, but must be two leads in Elo points from -%d to %[2]d, the lower first, such as 0,20", bounds, maxElo)
	}
	if err := usage.Within("risk", float32(risk), 0.0001, 0.25); err != nil {
		return nil, err
	}
	sprt := stats.NewSPRT(stats.WinShare(low, players), stats.WinShare(high, players), risk)
	return &sequentialTest{Low: low, High: high, Risk: risk, Verdict: stats.Undecided, Bound: sprt.Bound, sprt: sprt}, nil
}

// add counts a game, and reports whether the test is decided.
func (t *sequentialTest) add(game *arena.Game) bool {
	if t.wins.Add(game.Number, game.End.Places(), slices.Index(game.Entrants, 0)) {
		t.Deals, t.Evidence = t.wins.Deals(), t.sprt.Evidence(&t.wins.Sample)
		t.Verdict = t.sprt.Verdict(t.Evidence)
	}
	return t.Verdict != stats.Undecided
}

func (t *sequentialTest) progress() string {
	return fmt.Sprintf("evidence %+.2f of ±%.2f", t.Evidence, t.Bound)
}

func (t *sequentialTest) status() error {
	switch t.Verdict {
	case stats.Passed:
		return nil
	case stats.Failed:
		return exitFailed
	default:
		return exitUndecided
	}
}

func (t *sequentialTest) print(out io.Writer, name string) {
	finding := fmt.Sprintf("may lead by %g Elo points, or by %g: the games ended before the test knew, so allow more --games", t.Low, t.High)
	switch {
	case t.Verdict == stats.Passed && t.Low >= 0:
		finding = fmt.Sprintf("is stronger: its lead is above %g Elo points", t.Low)
	case t.Verdict == stats.Passed:
		finding = fmt.Sprintf("is less than %g Elo points behind, if at all", -t.Low)
	case t.Verdict == stats.Failed && t.High <= 0:
		finding = fmt.Sprintf("is weaker: it is more than %g Elo points behind", math.Abs(t.High))
	case t.Verdict == stats.Failed && t.Low > 0:
		finding = fmt.Sprintf("is not shown to lead by more than %g Elo points: its lead is below %g", t.Low, t.High)
	case t.Verdict == stats.Failed:
		finding = fmt.Sprintf("is not shown to be stronger: its lead is below %g Elo points", t.High)
	}
	fmt.Fprintf(out, "\nSPRT %s after %d deals (%s, risk %g).\n%s %s.\n", t.Verdict, t.Deals, t.progress(), t.Risk, printable.Line(name), finding)
}
