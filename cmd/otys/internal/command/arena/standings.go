package arena

import (
	"fmt"
	"io"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/internal/words"
	"github.com/otys-online/otys/pkg/bot/arena"
)

// heading is what every report starts with.
type heading struct {
	Edition string  `json:"edition"`
	Seed    uint64  `json:"seed"`
	Games   int     `json:"games"`
	Seconds float64 `json:"seconds"`
	// Anchor is the house bot that keeps its fixed rating, if one played.
	Anchor string `json:"anchor"`
}

func (h *heading) printHeading(out io.Writer) {
	fmt.Fprintf(out, "%s of %s with seed %d, in %.1f s (%.4g games a second)\n\n",
		words.Count(h.Games, "game", "games"), printable.Line(h.Edition), h.Seed, h.Seconds, float64(h.Games)/h.Seconds)
}

// arenaResult is a match's report with its ratings and its settings.
type arenaResult struct {
	heading
	Bots    []ratedBot      `json:"bots"`
	Balance arena.Balance   `json:"balance"`
	SPRT    *sequentialTest `json:"sprt,omitempty"`
	Fault   *fault          `json:"fault,omitempty"`
}

type ratedBot struct {
	arena.Standing
	Rating   int      `json:"rating"`
	Thinking thinking `json:"thinking"`
}

func newArenaResult(report *arena.Report, config *arena.Config, times []thinking, took time.Duration) *arenaResult {
	var names []string
	var strengths []float64
	for _, standing := range report.Standings {
		names, strengths = append(names, standing.Name), append(strengths, standing.Strength)
	}
	ratings, anchor := ratingsOf(names, strengths)
	r := &arenaResult{heading: heading{config.Edition.Name, config.Seed, report.Games, took.Seconds(), anchor}, Balance: report.Balance}
	for i, standing := range report.Standings {
		r.Bots = append(r.Bots, ratedBot{standing, ratings[i], times[i]})
	}
	return r
}

func (r *arenaResult) print(out io.Writer) {
	r.printHeading(out)
	table := console.NewTable("bot", ">wins", ">95% interval", ">mean place", ">prestige", ">rating", ">ms a turn", ">longest")
	for _, b := range r.Bots {
		table.Add(b.Name, console.Percent(b.Wins.Rate), interval(b.Wins), fmt.Sprintf("%.2f", b.MeanPlace), fmt.Sprintf("%.1f", b.MeanPrestige), b.Rating,
			formatMilliseconds(b.Thinking.Mean), formatMilliseconds(b.Thinking.Longest))
	}
	table.Print(out)
	fmt.Fprintf(out, "\n%s\n\n", explainRatings(r.Anchor))
	printBalance(out, &r.Balance)
	printDivers(out, r.Bots, r.Balance.Divers)
	if r.SPRT != nil {
		r.SPRT.print(out, r.Bots[0].Name)
	}
}

func interval(r arena.Rate) string { return fmt.Sprintf("%.1f-%s", 100*r.Low, console.Percent(r.High)) }
