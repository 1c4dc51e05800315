package arena

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/internal/spreadsheet"
	"github.com/otys-online/otys/internal/stats"
	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
)

const unfinished = "The league was not finished, so this is no table to grade from."

// leagueResult is a league's table.
type leagueResult struct {
	heading
	// Players is the size of its tables.
	Players int `json:"players"`
	// Complete is false if the league stopped before its last game.
	Complete bool    `json:"complete"`
	Entrants []grade `json:"entrants"`
}

// grade is a row of it. A member without games has no rank and no rating.
type grade struct {
	Rank         int        `json:"rank,omitempty"`
	Name         string     `json:"name"`
	Out          bool       `json:"out"`
	Games        int        `json:"games"`
	Won          float64    `json:"won"`
	Wins         arena.Rate `json:"wins"`
	Forfeits     int        `json:"forfeits"`
	MeanPrestige float64    `json:"mean_prestige"`
	Rating       *int       `json:"rating,omitempty"`
	Thinking     thinking   `json:"thinking"`
	// Against is the share of the wins against each other member.
	Against map[string]float64 `json:"against"`
	// Fault is its first.
	Fault *fault `json:"fault,omitempty"`
}

func (l *league) result(took time.Duration, complete bool) *leagueResult {
	r := &leagueResult{
		heading: heading{Edition: l.config.Edition.Name, Seed: l.config.Seed, Games: l.counted, Seconds: took.Seconds()},
		Players: l.players, Complete: complete,
	}
	var played []*standing
	var bots []string
	var unranked []grade
	for _, s := range l.standings {
		if s.wins.Games() == 0 {
			unranked = append(unranked, s.grade())
		} else {
			played, bots, r.Entrants = append(played, s), append(bots, s.bot), append(r.Entrants, s.grade())
		}
	}
	var ratings []int
	ratings, r.Anchor = ratingsOf(bots, stats.Strengths(len(played), func(a, b int) float64 {
		if d := played[a].against[played[b]]; d != nil {
			return d.won
		}
		return 0
	}))
	for i := range r.Entrants {
		r.Entrants[i].Rating = &ratings[i]
	}
	slices.SortStableFunc(r.Entrants, func(a, b grade) int { return cmp.Compare(b.Wins.Rate, a.Wins.Rate) })
	for i := range r.Entrants {
		if r.Entrants[i].Rank = i + 1; i > 0 && r.Entrants[i].Wins.Rate == r.Entrants[i-1].Wins.Rate {
			r.Entrants[i].Rank = r.Entrants[i-1].Rank
		}
	}
	r.Entrants = append(r.Entrants, unranked...)
	return r
}

func (s *standing) grade() grade {
	g := grade{
		Name: s.name, Out: s.out, Games: s.wins.Games(), Won: s.wins.Won(), Forfeits: s.forfeits,
		MeanPrestige: float64(s.prestige) / float64(max(s.playedOut, 1)), Thinking: s.thinking, Against: map[string]float64{},
	}
	g.Wins.Rate, g.Wins.Low, g.Wins.High = s.wins.Rate()
	for rival, d := range s.against {
		g.Against[rival.name] = d.won / float64(d.games)
	}
	if s.firstFault != nil {
		g.Fault = s.firstFault.fault
	}
	return g
}

func (r *leagueResult) print(out io.Writer) {
	r.printHeading(out)
	table := console.NewTable(">rank", "entrant", ">wins", ">95% interval", ">games", ">forfeits", ">prestige", ">rating", ">ms a turn", ">longest")
	for _, g := range r.Entrants {
		switch {
		case g.Out:
			table.Add("out", g.Name)
		case g.Games == 0:
			table.Add("", g.Name)
		default:
			table.Add(g.Rank, g.Name, console.Percent(g.Wins.Rate), interval(g.Wins), g.Games, g.Forfeits, fmt.Sprintf("%.1f", g.MeanPrestige), *g.Rating,
				formatMilliseconds(g.Thinking.Mean), formatMilliseconds(g.Thinking.Longest))
		}
	}
	table.Print(out)
	fmt.Fprintf(out, "\n%s\n", explainRatings(r.Anchor))
	if r.Players > otys.MinPlayers {
		fmt.Fprintf(out, "Each pair played at a table of %d, which %s filled. To win is to finish ahead of the other.\n", r.Players, filler.bot)
	}
	if !r.Complete {
		fmt.Fprintln(out, unfinished)
	}
	for _, g := range r.Entrants {
		if g.Fault == nil {
			continue
		}
		cost := fmt.Sprintf("forfeited %d of %d games, the first", g.Forfeits, g.Games)
		if g.Out {
			cost = "is out"
		}
		fmt.Fprintf(out, "\n%s %s because: %s\n", printable.Line(g.Name), cost, printable.Line(g.Fault.Cause))
		if words := g.Fault.lastWords(); words != "" {
			fmt.Fprintln(out, "  its last words:   ", words)
		}
		fmt.Fprintln(out, g.Fault.advice())
	}
}

// lastWords is the last line on the program's standard error, which in Python names the exception.
func (f *fault) lastWords() string {
	return printable.Line(fmt.Sprintf("%.300s", strings.TrimSpace(f.Stderr[strings.LastIndex(f.Stderr, "\n")+1:])))
}

func (r *leagueResult) csv() string {
	text := func(cell string) string { return spreadsheet.Text(printable.Line(cell)) }
	header := []string{
		"rank", "name", "out", "games", "won", "share", "low", "high", "forfeits", "prestige", "rating", "ms a turn", "longest ms", "fault", "last words", "record",
	}
	for _, g := range r.Entrants {
		header = append(header, text("against "+g.Name))
	}
	sheet := [][]string{header}
	for _, g := range r.Entrants {
		measured := func(number float64) string {
			if g.Games == 0 {
				return ""
			}
			return spreadsheet.Decimal(number)
		}
		f := cmp.Or(g.Fault, &fault{})
		row := []string{
			measured(float64(g.Rank)), text(g.Name), fmt.Sprint(g.Out), fmt.Sprint(g.Games), spreadsheet.Decimal(g.Won), spreadsheet.Decimal(g.Wins.Rate),
			measured(g.Wins.Low), measured(g.Wins.High), fmt.Sprint(g.Forfeits), measured(g.MeanPrestige), measured(float64(*cmp.Or(g.Rating, new(int)))),
			measured(g.Thinking.Mean), measured(g.Thinking.Longest), text(f.Cause), text(f.lastWords()), text(f.Record),
		}
		for _, rival := range r.Entrants {
			cell := ""
			if share, met := g.Against[rival.Name]; met {
				cell = spreadsheet.Decimal(share)
			}
			row = append(row, cell)
		}
		sheet = append(sheet, row)
	}
	return spreadsheet.CSV(sheet)
}
