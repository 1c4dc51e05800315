// Package replay is `otys replay`, which checks a record and tells its game.
package replay

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/pkg/otys"
)

// Command is `otys replay`.
func Command() *cobra.Command {
	var trace bool
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Tell a recorded game move by move",
		Long: `Plays a game record again, checks every move, and tells what happened.
An illegal move ends the command with status 1. FILE may be - for standard input.`,
		Example: `  otys replay game.json
  otys replay game.json --trace | tail -n 1`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			record, err := gamefile.LoadRecord(args[0], cmd.InOrStdin())
			if err != nil {
				return err
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			if trace {
				err = writeTrace(out, &record)
			} else {
				err = writeStory(out, &record)
			}
			return errors.Join(err, out.Flush())
		},
	}
	cmd.Flags().BoolVar(&trace, "trace", false, "print a line of JSON for each position, to check another engine against")
	return cmd
}

// writeTrace ends with the last position that the record reaches, also if an illegal move follows it.
func writeTrace(out io.Writer, record *otys.Record) error {
	last, err := record.Replay(func(s *otys.State, _ otys.Move) { writeTraceLine(out, s) })
	writeTraceLine(out, &last)
	return err
}

func writeTraceLine(out io.Writer, s *otys.State) {
	moves, boards := s.AppendLegal(nil), s.Boards[:s.Players]
	slices.SortFunc(moves, func(a, b otys.Move) int { return cmp.Compare(s.Edition.FormatMove(a), s.Edition.FormatMove(b)) })
	fmt.Fprintf(out, `{"seat": %d, "legal": %s, "prestige": %s, "credits": %s, "batteries": %s`,
		s.SeatToMove(),
		jsonList(moves, func(m otys.Move) any { return strconv.Quote(s.Edition.FormatMove(m)) }),
		jsonList(boards, func(b otys.Board) any { return b.Prestige }),
		jsonList(boards, func(b otys.Board) any { return b.Credits }),
		jsonList(boards, func(b otys.Board) any { return b.Batteries }))
	if s.Over() {
		fmt.Fprintf(out, `, "places": %s`, jsonList(s.Places(), func(place int) any { return place }))
	}
	fmt.Fprintln(out, "}")
}

func jsonList[T any](list []T, value func(T) any) string {
	parts := make([]string, len(list))
	for i, item := range list {
		parts[i] = fmt.Sprint(value(item))
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
