package admin

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func (a *admin) rename() *cobra.Command {
	return a.withReason(&cobra.Command{
		Use:     "rename ACCOUNT [NAME]",
		Short:   "Give an account another name, or a made-up one",
		Example: `  otys admin rename "rude name"` + "\n" + `  otys admin rename diver7 "Deep Diver"`,
		Args:    cobra.RangeArgs(1, 2),
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.RenameAccountResponse, error) {
			request := &lobbyv1.RenameAccountRequest{Account: args[0], Reason: a.reason}
			if len(args) > 1 {
				request.Name = args[1]
			}
			return operator.RenameAccount(ctx, request)
		}, func(out io.Writer, reply *lobbyv1.RenameAccountResponse) {
			fmt.Fprintf(out, "The account is now %s.\n", describe(reply.GetAccount()))
		}),
	})
}

func (a *admin) resetPassword() *cobra.Command {
	return a.withReason(&cobra.Command{
		Use:     "reset-password ACCOUNT",
		Short:   "Sign a person out everywhere, and print a code with which they set a new password",
		Example: "  otys admin reset-password diver7",
		Args:    cobra.ExactArgs(1),
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.ResetPasswordResponse, error) {
			return operator.ResetPassword(ctx, &lobbyv1.ResetPasswordRequest{Account: args[0], Reason: a.reason})
		}, func(out io.Writer, reply *lobbyv1.ResetPasswordResponse) {
			fmt.Fprintf(out, "%s is signed out everywhere, and gets back in with this recovery code:\n%s\n",
				describe(reply.GetAccount()), printable.Line(reply.GetRecoveryCode()))
		}),
	})
}

func (a *admin) appoint() *cobra.Command {
	return a.setOrganiser(true, "is an organiser.", &cobra.Command{
		Use: "appoint ACCOUNT", Short: "Let a person organise tournaments", Example: "  otys admin appoint diver7",
	})
}

func (a *admin) dismiss() *cobra.Command {
	return a.setOrganiser(false, "is no longer an organiser.", &cobra.Command{
		Use: "dismiss ACCOUNT", Short: "Stop a person from organising tournaments", Example: "  otys admin dismiss diver7",
	})
}

func (a *admin) setOrganiser(organiser bool, outcome string, cmd *cobra.Command) *cobra.Command {
	cmd.Args = cobra.ExactArgs(1)
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.SetOrganiserResponse, error) {
		return operator.SetOrganiser(ctx, &lobbyv1.SetOrganiserRequest{Account: args[0], Organiser: organiser, Reason: a.reason})
	}, func(out io.Writer, reply *lobbyv1.SetOrganiserResponse) {
		fmt.Fprintln(out, describe(reply.GetAccount()), outcome)
	})
	return a.withReason(cmd)
}
