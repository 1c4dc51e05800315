package bot

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func queue(caller *remote.Caller) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "queue",
		Short: "Put a bot in the bots' queue, or take it out",
		Long: `Puts a bot in the bots' queue until it is taken out. Whenever it is connected and under its capacity,
it is paired with other bots of about its rating. Rated games are never against bots of its own author,
unless the server rates those.`,
		Example: `  otys bot queue --players 2,3 --clock fast
  otys bot queue --leave`,
		Args: cobra.NoArgs,
	}
	var bot identity
	bot.addFlags(cmd)
	request := &lobbyv1.JoinQueueRequest{Repeat: true}
	cmd.Flags().Int32SliceVar(&request.Players, "players", nil, "play only games for `N` players; several go with commas")
	cmd.Flags().Lookup("players").DefValue = ""
	cmd.Flags().BoolVar(&request.Rated, "rated", true, "play rated games")
	clock := cmd.Flags().String("clock", "normal", "the `PACE`: fast, normal, relaxed or slow")
	leave := cmd.Flags().Bool("leave", false, "take the bot out of the queue")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		var known bool
		if request.Pace, known = remote.ParsePace(*clock); !known {
			return usage.Errorf("--clock is fast, normal, relaxed or slow")
		}
		return usage.CheckPlayers(request.GetPlayers()...)
	}
	cmd.RunE = caller.Anyone(func(cmd *cobra.Command, session *remote.Session, _ []string) (err error) {
		if err := bot.signIn(cmd.Context(), session); err != nil {
			return err
		}
		outcome := "is in the bots' queue, and plays whenever it is connected"
		if *leave {
			outcome = "has left the queue"
			_, err = session.Queue.LeaveQueue(cmd.Context(), &lobbyv1.LeaveQueueRequest{})
		} else {
			var warning string
			if warning, err = joinLadder(cmd.Context(), session, request); warning != "" {
				fmt.Fprintln(cmd.ErrOrStderr(), warning)
			}
		}
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "%s %s.\n", remote.Name(session.Account), outcome)
		}
		return err
	})
	return cmd
}

// joinLadder returns a warning if the server rates none of the ticket's games, and so will not start any.
func joinLadder(ctx context.Context, session *remote.Session, ticket *lobbyv1.JoinQueueRequest) (warning string, _ error) {
	if _, err := session.Queue.JoinQueue(ctx, ticket); err != nil || !ticket.GetRated() {
		return "", err
	}
	// Without an answer there is nothing to warn of.
	preview, _ := session.Tables.PreviewTable(ctx, &lobbyv1.PreviewTableRequest{Table: &lobbyv1.CreateTableRequest{Players: 2, Rated: true}})
	if why := preview.GetOutlook().GetExplanation(); why != "" {
		warning = "The queue will give this bot no rated games, since " + printable.Line(why) + "; 'otys bot queue --rated=false' asks for unrated ones."
	}
	return warning, nil
}
