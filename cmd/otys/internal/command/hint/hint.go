// Package hint is `otys hint`, which asks a bot for its move in a position of a record.
package hint

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/entrant"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/internal/ai/review"
	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/words"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/bot/arena"
	"github.com/otys-online/otys/pkg/otys"
)

// Command is `otys hint`.
func Command() *cobra.Command {
	var name string
	var seed uint64
	var at int
	var server *remote.Server
	cmd := &cobra.Command{
		Use:   "hint FILE|MATCH",
		Short: "Show the move that a bot would make in a position of a record",
		Long: `Prints the move on the first line. Below it is how the bot would go on, up to the end of the turn or to
a move that shows something hidden, and what that achieves. The bot sees only what the seat to move can see.
The position is the record's last, or with --at N the one before move N, as otys replay numbers them.
Without --at, a link to a position in a replay means that position.

` + remote.RecordHelp + "\n\n" + entrant.Help,
		Example: "  otys hint game.json\n  otys hint game.json --bot medium --seed 7\n  otys hint https://otys.example/replay/k7q2m4x6a3b5c7d2 --at 41",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var budget bot.Budget
			if !cmd.Flags().Changed("seed") {
				seed, budget.Time = rand.Uint64(), bot.TurnTime
			}
			asked, err := entrant.Parse(name, budget)
			if err != nil {
				return err
			}
			path, stdin, err := server.FindRecord(cmd, args[0])
			if err != nil {
				return err
			}
			record, err := gamefile.LoadRecord(path, stdin)
			if err != nil {
				return err
			}
			var played string
			if cmd.Flags().Changed("at") {
				played, err = stopBefore(&record, at)
			} else if moves, tried, found := remote.PositionIn(args[0]); found {
				played, err = stopBefore(&record, min(max(moves, 0), len(record.Moves))+1)
				if record.Moves = append(record.Moves, tried...); len(tried) > 0 {
					played = ""
				}
			}
			if err != nil {
				return err
			}
			s, err := record.Replay(nil)
			if err != nil {
				return err
			}
			moves, err := askOnce(cmd.Context(), asked, &s, seed)
			if err != nil {
				return err
			}
			plan, err := picture.Plan(s, moves)
			if err != nil {
				return err
			}
			view := s.View(s.SeatToMove())
			why := words.Reasons(review.Explain(&view, moves, seed, search.Limit{Effort: review.ExplainEffort}), words.SeatNumbers)
			if stopsEarly(s, moves) {
				why = "is left open. As hard would finish it, it " + why
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n\nThe plan for seat %d:\n%s\nThat turn %s.\n%s", s.Edition.FormatMove(moves[0]), view.Viewer, plan, why, played)
			return err
		},
	}
	server = remote.Flags(cmd)
	cmd.Flags().IntVar(&at, "at", 0, "ask about the position before move `N`, from 1")
	cmd.Flags().StringVar(&name, "bot", "hard", "the `BOT` to ask")
	cmd.Flags().Uint64Var(&seed, "seed", 0, "think with this `NUMBER` and a fixed effort, so that the answer repeats exactly")
	return cmd
}

// stopsEarly reports whether a plan could have gone on, as a program's single move often could.
// The reasons then include moves that are the search's, and not the bot's.
func stopsEarly(s otys.State, moves []otys.Move) bool {
	seat := s.SeatToMove()
	for _, move := range moves {
		if s.MustBeLast(move) {
			return false
		}
		s.Apply(move)
	}
	return s.SeatToMove() == seat
}

// stopBefore cuts a record short, and returns a line that tells the move which came next, if one did.
func stopBefore(record *otys.Record, number int) (played string, _ error) {
	if number < 1 || number > len(record.Moves)+1 {
		return "", usage.Errorf("--at is %d, but the record has %s, counted from 1", number, words.Count(len(record.Moves), "move", "moves"))
	}
	if number <= len(record.Moves) {
		played = fmt.Sprintf("\nMove %d in the game was: %s\n", number, printable.Line(record.Moves[number-1]))
	}
	record.Moves = record.Moves[:number-1]
	return played, nil
}

func askOnce(ctx context.Context, asked arena.Entrant, s *otys.State, seed uint64) (moves []otys.Move, err error) {
	if s.Over() {
		return nil, errors.New("the game is over, so there is no move to make; choose an earlier one with --at, or try otys review")
	}
	player, err := asked.New()
	if err != nil {
		return nil, err
	}
	if closer, ok := player.(io.Closer); ok {
		defer func() { err = errors.Join(err, closer.Close()) }()
	}
	if starter, ok := player.(arena.Starter); ok {
		if err := starter.Start(s.Edition); err != nil {
			return nil, err
		}
	}
	view := s.View(s.SeatToMove())
	if moves, err = player.Play(ctx, &view, seed); err == nil && len(moves) == 0 {
		err = errors.New("the bot gave no move")
	}
	return moves, err
}
