// Package review is `otys review`, which judges the turns of a record.
package review

import (
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/internal/ai/review"
	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/words"
	"github.com/otys-online/otys/pkg/otys"
)

const maxReviewEffort = 1_000_000_000

// Command is `otys review`.
func Command() *cobra.Command {
	var options review.Options
	var asJSON bool
	var server *remote.Server
	cmd := &cobra.Command{
		Use:   "review FILE|MATCH",
		Short: "Show a game's winning chances by turn, and the turns that cost most",
		Long: `Prints each player's winning chance at the start of every turn, and their accuracy, skill and luck. Then come each
player's three costliest turns, with a better one and its reason. A turn is judged by what its player could see. It takes a few seconds.

` + remote.RecordHelp,
		Example: "  otys review game.json\n  otys review k7q2m4x6a3b5c7d2",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := usage.Within("effort", options.Effort, 1, maxReviewEffort); err != nil {
				return err
			}
			path, stdin, err := server.FindRecord(cmd, args[0])
			if err != nil {
				return err
			}
			game, err := gamefile.LoadGame(path, stdin)
			if err != nil {
				return err
			}
			options.Result, options.ByOthers = game.Result, game.ByOthers
			judged, err := review.Game(cmd.Context(), &game.Record, options)
			if err != nil {
				return err
			}
			if asJSON {
				return console.PrintJSON(cmd.OutOrStdout(), judged.Proto())
			}
			printChances(cmd.OutOrStdout(), judged.Turns)
			for _, seat := range game.Result.GetLeavers() {
				fmt.Fprintf(cmd.OutOrStdout(), "Seat %d left the game.\n", seat)
			}
			printByOthers(cmd.OutOrStdout(), game.ByOthers)
			printPerformances(cmd.OutOrStdout(), judged.Performances)
			return printMistakes(cmd.OutOrStdout(), judged.Mistakes, int(game.End.Players))
		},
	}
	server = remote.Flags(cmd)
	cmd.Flags().IntVar(&options.Effort, "effort", review.DefaultEffort, "judge about `N` positions in all")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, as the server's GetReview gives it")
	return cmd
}

func printChances(out io.Writer, turns []review.Turn) {
	headings := []string{">round", "turn of"}
	for seat := range turns[0].Chances {
		headings = append(headings, fmt.Sprintf(">seat %d", seat+1))
	}
	table := console.NewTable(headings...)
	for _, turn := range turns {
		row := []any{turn.Round, fmt.Sprintf("seat %d", turn.Seat)}
		if turn.Seat == 0 {
			row[1] = "the end"
		}
		for _, chance := range turn.Chances {
			row = append(row, fmt.Sprintf("%.0f%%", 100*chance))
		}
		table.Add(row...)
	}
	fmt.Fprint(out, "Winning chances at the start of each turn\n\n")
	table.Print(out)
}

func printByOthers(out io.Writer, spans gamefile.Spans) {
	var stretches []string
	for _, span := range spans {
		stretches = append(stretches, fmt.Sprintf("%d-%d", span.From+1, span.To))
	}
	if len(stretches) > 0 {
		fmt.Fprintf(out, "Not judged, since a stand-in or somebody else made them: moves %s.\n", strings.Join(stretches, ", "))
	}
}

func printPerformances(out io.Writer, performances []review.Performance) {
	points := func(chance float32) string { return fmt.Sprintf("%+d", int(math.Round(100*float64(chance)))) }
	table := console.NewTable(">seat", ">accuracy", ">skill", ">luck")
	for i, p := range performances {
		accuracy := "-"
		if p.Turns > 0 {
			accuracy = fmt.Sprintf("%.0f%%", 100*p.Accuracy)
		}
		table.Add(i+1, accuracy, points(p.Skill), points(p.Luck))
	}
	fmt.Fprint(out, "\nHow each seat played, with skill and luck in points of winning chance\n\n")
	table.Print(out)
}

func printMistakes(out io.Writer, mistakes []review.Mistake, seats int) error {
	for seat := otys.Seat(1); int(seat) <= seats; seat++ {
		var text strings.Builder
		for _, m := range mistakes {
			if m.Seat() != seat {
				continue
			}
			played, err := picture.Plan(m.State, m.Played)
			if err != nil {
				return err
			}
			better, err := picture.Plan(m.State, m.Better)
			if err != nil {
				return err
			}
			fmt.Fprintf(&text, "\n  Round %d, from move %d, left a chance of %s:\n%s  This was better, with %s:\n%s  It %s.\n",
				m.State.Round, m.Seq+1, console.Percent(m.PlayedChance), played, console.Percent(m.BetterChance), better,
				words.Reasons(m.Reasons, words.SeatNumbers))
		}
		if text.Len() == 0 {
			fmt.Fprintf(out, "\nNo turn of seat %d cost much.\n", seat)
		} else {
			fmt.Fprintf(out, "\nThe costliest turns of seat %d\n%s", seat, text.String())
		}
	}
	return nil
}
