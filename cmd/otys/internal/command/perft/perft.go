// Package perft is `otys perft`, which counts the legal move sequences from a position.
package perft

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/internal/gamefile"
)

// Command is `otys perft`.
func Command() *cobra.Command {
	return &cobra.Command{
		Use:   "perft FILE DEPTH",
		Short: "Count the move sequences from a record's last position",
		Long: `Prints the number of legal sequences of exactly DEPTH moves from the last position of a record.
Two engines that agree on such counts very likely play by the same rules.
Each further move multiplies the time by about five.`,
		Example: "  otys perft game.json 6",
		Args:    cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			depth, err := strconv.Atoi(args[1])
			if err != nil || depth < 0 {
				return usage.Errorf("DEPTH is %q, but must be a whole number, 0 or more", args[1])
			}
			record, err := gamefile.LoadRecord(args[0], cmd.InOrStdin())
			if err != nil {
				return err
			}
			s, err := record.Replay(nil)
			if err != nil {
				return err
			}
			// The count cannot be stopped, so an interrupt leaves it to end with the program.
			counted := make(chan uint64, 1)
			go func() { counted <- s.Perft(depth) }()
			select {
			case count := <-counted:
				_, err = fmt.Fprintln(cmd.OutOrStdout(), count)
				return err
			case <-cmd.Context().Done():
				return cmd.Context().Err()
			}
		},
	}
}
