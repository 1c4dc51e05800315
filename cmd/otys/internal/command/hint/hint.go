// Package hint is `otys hint`, which asks a bot for its move in a record's last position.
package hint

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/entrant"
	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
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
	cmd := &cobra.Command{
		Use:   "hint FILE",
		Short: "Show the move that a bot would make in a record's last position",
		Long: `Prints the move on the first line. Below it is how the bot would go on, up to the end of the turn or to
a move that shows something hidden, and what that achieves. The bot sees only what the seat to move can see.

` + entrant.Help,
		Example: "  otys hint game.json\n  otys hint game.json --bot medium --seed 7",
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
			record, err := gamefile.LoadRecord(args[0], cmd.InOrStdin())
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
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n\nThe plan for seat %d:\n%s\nThat turn %s.\n", s.Edition.FormatMove(moves[0]), view.Viewer, plan, why)
			return err
		},
	}
	cmd.Flags().StringVar(&name, "bot", "hard", "the `BOT` to ask")
	cmd.Flags().Uint64Var(&seed, "seed", 0, "think with this `NUMBER` and a fixed effort, so that the answer repeats exactly")
	return cmd
}

func askOnce(ctx context.Context, asked arena.Entrant, s *otys.State, seed uint64) (moves []otys.Move, err error) {
	if s.Over() {
		return nil, errors.New("the game is over, so there is no move to make; try otys review")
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
