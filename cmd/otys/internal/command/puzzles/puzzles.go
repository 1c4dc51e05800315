// Package puzzles is `otys puzzles`, which mines puzzles from self-play.
package puzzles

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/internal/ai/puzzle"
)

const (
	maxOfKind = 10_000
	// reportEvery is the games between two lines of progress.
	reportEvery = 1000
)

// Command is `otys puzzles`.
func Command() *cobra.Command {
	var seed uint64
	var win, twoTurns, stop int
	cmd := &cobra.Command{
		Use:   "puzzles",
		Short: "Mine puzzles from self-play",
		Long: `Has the bot medium play itself until its games have given enough proved puzzles of each kind, and prints
them as JSON, one on each line. The same flags give the same bytes. The defaults give the puzzles that a server has.`,
		Example: "  otys puzzles --seed 2 --win 5 --two-turns 5 --stop 0 > puzzles.jsonl",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := errors.Join(usage.Within("win", win, 0, maxOfKind), usage.Within("two-turns", twoTurns, 0, maxOfKind),
				usage.Within("stop", stop, 0, maxOfKind)); err != nil {
				return err
			}
			wanted := map[puzzle.Kind]int{puzzle.Win: win, puzzle.TwoTurns: twoTurns, puzzle.Stop: stop}
			found, err := puzzle.FromSelfPlay(cmd.Context(), seed, wanted, func(games, found int) {
				if games%reportEvery == 0 {
					fmt.Fprintf(cmd.ErrOrStderr(), "%d of %d puzzles in %d games\n", found, win+twoTurns+stop, games)
				}
			})
			if err != nil {
				return err
			}
			text, err := puzzle.Encode(found)
			if err != nil {
				return err
			}
			_, err = cmd.OutOrStdout().Write(text)
			return err
		},
	}
	flags := cmd.Flags()
	flags.Uint64Var(&seed, "seed", 1, "the `NUMBER` that all chance comes from")
	flags.IntVar(&win, "win", 150, "find `N` of \"win this turn\"")
	flags.IntVar(&twoTurns, "two-turns", 150, "find `N` of \"the most prestige in two turns\"")
	flags.IntVar(&stop, "stop", 60, "find `N` of \"stop them\", which are by far the rarest")
	return cmd
}
