package arena

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/pkg/bot/arena"
)

// meanRating is that of a table with no house bot at it.
const meanRating = 1500

// arenaResult is a report with its ratings and its settings.
type arenaResult struct {
	Edition string  `json:"edition"`
	Seed    uint64  `json:"seed"`
	Games   int     `json:"games"`
	Seconds float64 `json:"seconds"`
	// Anchor is the house bot that keeps its fixed rating, if one played.
	Anchor  string        `json:"anchor"`
	Bots    []ratedBot    `json:"bots"`
	Balance arena.Balance `json:"balance"`
}

type ratedBot struct {
	arena.Standing
	Rating int `json:"rating"`
}

// anchors lists the house bots, first those whose ratings the others' were measured from. That of random is only a floor.
func anchors() []string {
	names := []string{"medium", "hard", "easy"}
	for _, house := range housebot.Climb() {
		names = append(names, house.Name)
	}
	return append(names, "random")
}

func newArenaResult(report *arena.Report, config *arena.Config, took time.Duration) *arenaResult {
	r := &arenaResult{Edition: config.Edition.Name, Seed: config.Seed, Games: report.Games, Seconds: took.Seconds(), Balance: report.Balance}
	base := float64(meanRating)
	for _, name := range anchors() {
		if i := slices.IndexFunc(report.Standings, func(s arena.Standing) bool { return s.Name == name }); i >= 0 {
			house, _ := housebot.ByName(name)
			r.Anchor, base = name, house.Points()-housebot.PointsPerLogOdds*report.Standings[i].Strength
			break
		}
	}
	for _, standing := range report.Standings {
		r.Bots = append(r.Bots, ratedBot{standing, int(math.Round(base + housebot.PointsPerLogOdds*standing.Strength))})
	}
	return r
}

func (r *arenaResult) print(out io.Writer) {
	fmt.Fprintf(out, "%d games of %s with seed %d, in %.1f s (%.4g games a second)\n\n",
		r.Games, printable.Line(r.Edition), r.Seed, r.Seconds, float64(r.Games)/r.Seconds)
	table := console.NewTable("bot", ">wins", ">95% interval", ">mean place", ">prestige", ">rating")
	for _, b := range r.Bots {
		table.Add(b.Name, console.Percent(b.Wins.Rate), interval(b.Wins), fmt.Sprintf("%.2f", b.MeanPlace), fmt.Sprintf("%.1f", b.MeanPrestige), b.Rating)
	}
	table.Print(out)
	if r.Anchor == "" {
		fmt.Fprintf(out, "\nThe ratings are set to a mean of %d.\n\n", meanRating)
	} else {
		fmt.Fprintf(out, "\nThe ratings start from the fixed one of %s.\n\n", r.Anchor)
	}
	printBalance(out, &r.Balance)
}

func printBalance(out io.Writer, b *arena.Balance) {
	line := func(label string, parts ...string) {
		fmt.Fprintf(out, "%-24s%s\n", label, cmp.Or(strings.Join(parts, ", "), "none"))
	}
	line("rounds", fmt.Sprintf("%.1f on average, from %d to %d", b.MeanRounds, b.MinRounds, b.MaxRounds))
	if b.ShortOfTarget > 0 {
		line("target never reached", fmt.Sprintf("in %d games", b.ShortOfTarget))
	}
	for i, wins := range b.WinsBySeat {
		line(fmt.Sprintf("wins of seat %d", i+1), fmt.Sprintf("%s (%s)", console.Percent(wins.Rate), interval(wins)))
	}
	line("a player's prestige", descending(b.PrestigeBySource, "%s %.1f")...)
	const shown = 3
	if contracts := descending(b.Fulfilled, "%s %.2f"); len(contracts) >= 2*shown {
		line("most fulfilled a game", contracts[:shown]...)
		line("least fulfilled a game", contracts[len(contracts)-shown:]...)
	}
	line("contracts never used", b.UnusedContracts...)
	line("rewards never explored", b.UnusedRewards...)
}

// descending formats names with their values, the largest first.
func descending(values map[string]float64, format string) []string {
	names := slices.SortedFunc(maps.Keys(values), func(a, b string) int { return cmp.Or(cmp.Compare(values[b], values[a]), cmp.Compare(a, b)) })
	for i, name := range names {
		names[i] = fmt.Sprintf(format, name, values[name])
	}
	return names
}

func interval(r arena.Rate) string { return fmt.Sprintf("%.1f-%s", 100*r.Low, console.Percent(r.High)) }
