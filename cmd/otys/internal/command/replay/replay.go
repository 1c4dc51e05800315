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

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/pkg/otys"
)

// Command is `otys replay`.
func Command() *cobra.Command {
	var trace bool
	var server *remote.Server
	cmd := &cobra.Command{
		Use:   "replay FILE|MATCH",
		Short: "Tell a recorded game move by move",
		Long: `Plays a game record again, checks every move, and tells what happened.
An illegal move ends the command with status 1.

` + remote.RecordHelp,
		Example: `  otys replay game.json
  otys replay https://otys.example/replay/k7q2m4x6a3b5c7d2
  otys replay game.json --trace | tail -n 1`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path, stdin, err := server.FindRecord(cmd, args[0])
			if err != nil {
				return err
			}
			out, write := bufio.NewWriter(cmd.OutOrStdout()), tell
			if trace {
				write = writeTrace
			}
			err = write(out, path, stdin)
			return errors.Join(err, out.Flush())
		},
	}
	server = remote.Flags(cmd)
	cmd.Flags().BoolVar(&trace, "trace", false, "print a line of JSON for each position, to check another engine against")
	return cmd
}

// tell writes the story as far as it is legal, also of a record that has a fault further on.
func tell(out io.Writer, path string, stdin io.Reader) error {
	game, fault := gamefile.LoadGame(path, stdin)
	if game == nil {
		return fault
	}
	if err := writeStory(out, game); err != nil || fault != nil {
		return cmp.Or(err, fault)
	}
	writeStanding(out, &game.End.Position, game.Result)
	return nil
}

// writeTrace ends with the last position that the record reaches, also if an illegal move follows it.
// Its places are the rules' own, whatever the record's result says.
func writeTrace(out io.Writer, path string, stdin io.Reader) error {
	record, err := gamefile.LoadRecord(path, stdin)
	if err != nil {
		return err
	}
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
