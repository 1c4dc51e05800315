package edition

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/words"
	"github.com/otys-online/otys/pkg/otys"
)

func showCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "show [FILE]",
		Short: "Print an edition's components in words, to proof-read them",
		Long:  "Prints every value, tile, card and token of an edition in words. Without FILE it shows the built-in edition.",
		Example: `  otys edition show my-box.yaml
  otys edition show my-box.yaml --json > my-box.json`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := gamefile.LoadEdition(append(args, otys.DefaultEditionName)[0], cmd.InOrStdin())
			if err != nil {
				return err
			}
			if asJSON {
				_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s\n", e.CanonicalJSON())
				return err
			}
			out := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			showValues(out, e)
			showStore(out, e)
			showTiles(out, e)
			showCards(out, e)
			return out.Flush()
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the canonical JSON, which the edition's hash covers")
	return cmd
}

var tieBreaks = map[string]string{
	"credits": "the most credits", "batteries": "the most batteries", "resources": "the most resources", "later_seat": "the later seat",
}

func showValues(out io.Writer, e *otys.Edition) {
	order := []string{"the most prestige"}
	for _, name := range e.TieBreaks {
		order = append(order, tieBreaks[name])
	}
	fmt.Fprintf(out, "Edition %s\n", e.Name)
	row(out, "the end", fmt.Sprintf("after the round in which a player has %d prestige, or after round %d", e.TargetPrestige, e.LastRound))
	row(out, "the winner", strings.Join(order, ", then "))
	row(out, "players start with", words.Amounts(e.Start.Amounts()))
	row(out, "players hold at most", words.Amounts(otys.Amounts{Credits: e.Limits.Credits, Batteries: e.Limits.Batteries, NeutralKeys: e.Limits.NeutralKeys}))
	row(out, "levels 1-5 hold", numbers(e.LevelCapacity)+" resources, and "+words.Count(e.RewardSpaces, "reward token", "reward tokens")+" each")
	row(out, "contracts", fmt.Sprintf("%d public; a player draws %d to keep one", e.PublicContracts, e.CardsDrawn))
	row(out, "the Mechanic's range", numbers(e.Mechanic))
	row(out, "the Hacker's count", numbers(e.Hacker))
}

func showStore(out io.Writer, e *otys.Edition) {
	fmt.Fprintf(out, "\nStore (it starts with %d of each kind)\n", e.Store.Start)
	row(out, "in the row", "a purchase costs", "a sale earns")
	for count := range len(e.Store.Sell) + 1 {
		price := "-"
		if count > 0 {
			price = words.Count(e.Store.Buy[count-1], "credit", "credits")
		}
		row(out, strconv.Itoa(count), price, words.Amounts(e.Store.Sell[min(count, len(e.Store.Sell)-1)]))
	}
}

func showTiles(out io.Writer, e *otys.Edition) {
	fmt.Fprintln(out, "\nDivers")
	for diver := range otys.Diver(otys.Divers) {
		row(out, diver.String(), "basic", words.Effects(e.DiverEffects(diver, false)))
		row(out, "", "upgraded", words.Effects(e.DiverEffects(diver, true)))
	}
	fmt.Fprintln(out, "\nSponsors")
	for i, tile := range e.Sponsors {
		row(out, strconv.Itoa(i+1), "standard", words.Effects(tile.Standard))
		row(out, "", "advanced", words.Effects(tile.Advanced))
	}
}

func showCards(out io.Writer, e *otys.Edition) {
	fmt.Fprintf(out, "\nContracts (%d)\n", len(e.Contracts))
	for _, contract := range e.Contracts {
		row(out, contract.ID, words.ContractNeeds(contract), "for "+words.Amounts(contract.Gain))
	}
	fmt.Fprintf(out, "\nReward tokens (%d)\n", len(e.Rewards))
	counts := map[string]int{}
	for _, reward := range e.Rewards {
		row(out, reward.ID, reward.Back, words.Effects(reward.Front))
		counts[reward.Back]++
	}
	fmt.Fprintln(out, "\nTheir backs")
	for _, back := range slices.Sorted(maps.Keys(e.RewardBacks)) {
		row(out, back, words.Count(counts[back], "token", "tokens"), words.Amounts(e.RewardBacks[back])+" for each contract on its level")
	}
}

func row(out io.Writer, cells ...string) { fmt.Fprintf(out, "  %s\n", strings.Join(cells, "\t")) }

func numbers(list []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(list), "[]"), " ", ", ")
}
