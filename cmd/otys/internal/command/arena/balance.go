package arena

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
)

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

func printDivers(out io.Writer, bots []ratedBot, uses map[string][]arena.DiverUse) {
	headings := []string{"bot"}
	for diver := range otys.Diver(otys.Divers) {
		headings = append(headings, ">"+diver.String())
	}
	table := console.NewTable(headings...)
	for i, b := range bots {
		row := []any{b.Name}
		for diver := range otys.Diver(otys.Divers) {
			use := uses[diver.String()][i]
			row = append(row, fmt.Sprintf("%.2f/%.2f", use.Acted, use.Keyed))
		}
		table.Add(row...)
	}
	fmt.Fprintln(out, "\nThe turns of a game in which a diver acted / was keyed:")
	table.Print(out)
}
