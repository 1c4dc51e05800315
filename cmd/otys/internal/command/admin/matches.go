package admin

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// aboutMatch makes a command take a match's id or link. By its RunE, args[0] is the id.
func (a *admin) aboutMatch(cmd *cobra.Command) *cobra.Command {
	cmd.Args = cobra.ExactArgs(1)
	cmd.PreRunE = func(_ *cobra.Command, args []string) (err error) {
		// A link that a player sent must not choose where the operator's token goes.
		address := a.server.Address
		args[0], err = a.server.Locate(args[0])
		a.server.Address = address
		return err
	}
	return a.withReason(cmd)
}

func (a *admin) abortMatch() *cobra.Command {
	return a.aboutMatch(&cobra.Command{
		Use:     "abort-match ID|LINK",
		Short:   "End a running match without a result",
		Example: `  otys admin abort-match k7q2m4x6a3b5c7d2 --reason "wrong edition"`,
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.AbortMatchResponse, error) {
			return operator.AbortMatch(ctx, &lobbyv1.AbortMatchRequest{MatchId: args[0], Reason: a.reason})
		}, say[*lobbyv1.AbortMatchResponse]("The match is aborted.")),
	})
}

func (a *admin) voidResult() *cobra.Command {
	return a.aboutMatch(&cobra.Command{
		Use:     "void-result ID|LINK",
		Short:   "Take a finished match out of the ratings, and recompute them",
		Example: `  otys admin void-result k7q2m4x6a3b5c7d2 --reason "arranged"`,
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.VoidResultResponse, error) {
			return operator.VoidResult(ctx, &lobbyv1.VoidResultRequest{MatchId: args[0], Reason: a.reason})
		}, say[*lobbyv1.VoidResultResponse]("The result is void, and the ratings are recomputed without it.")),
	})
}

func (a *admin) rebuildRatings() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rebuild-ratings",
		Short:   "Recompute all ratings from the stored results",
		Long:    "Recomputes all ratings while the server runs, and waits until the new ones are in use. If you stop waiting, the server carries on.",
		Example: "  otys admin rebuild-ratings\n  otys admin rebuild-ratings --current-settings",
		Args:    cobra.NoArgs,
	}
	current := cmd.Flags().Bool("current-settings", false, "judge old results by today's thresholds and seasons, not by those of their day")
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, _ []string) (*lobbyv1.RebuildRatingsResponse, error) {
		return operator.RebuildRatings(ctx, &lobbyv1.RebuildRatingsRequest{Reason: a.reason, UseCurrentSettings: *current})
	}, func(out io.Writer, reply *lobbyv1.RebuildRatingsResponse) {
		fmt.Fprintf(out, "The ratings are recomputed. Results read: %d.\n", reply.GetResults())
	})
	return a.withReason(cmd)
}
