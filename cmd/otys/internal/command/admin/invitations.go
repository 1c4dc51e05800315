package admin

import (
	"context"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func (a *admin) invite() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "invite",
		Short:   "Print a code that lets people sign up on a server with --sign-up invitation",
		Long:    "Prints a code for a server with --sign-up invitation. Hand out the code, or the link https://YOUR-SERVER/?invitation=CODE.",
		Example: `  otys admin invite --uses 40 --days 7 --note "class 4b"`,
		Args:    cobra.NoArgs,
	}
	request := &lobbyv1.CreateInvitationRequest{}
	cmd.Flags().Int32Var(&request.Uses, "uses", 1, "how many accounts the code can make")
	cmd.Flags().Int32Var(&request.Days, "days", 14, "for how many days it works")
	cmd.Flags().StringVar(&request.Note, "note", "", "whom it is for")
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, _ []string) (*lobbyv1.CreateInvitationResponse, error) {
		return operator.CreateInvitation(ctx, request)
	}, func(out io.Writer, reply *lobbyv1.CreateInvitationResponse) {
		fmt.Fprintln(out, printable.Line(reply.GetCode()))
	})
	return cmd
}

func (a *admin) invitations() *cobra.Command {
	return &cobra.Command{
		Use:     "invitations",
		Short:   "List the invitations that still work",
		Example: "  otys admin invitations",
		Args:    cobra.NoArgs,
		RunE: run(a, listInvitations, func(out io.Writer, reply *lobbyv1.ListInvitationsResponse) {
			if len(reply.GetInvitations()) == 0 {
				fmt.Fprintln(out, "There are no invitations. 'otys admin invite' makes one.")
				return
			}
			table := console.NewTable("ID", ">Uses left", "Until", "Note")
			for _, invitation := range reply.GetInvitations() {
				table.Add(invitation.GetId(), invitation.GetUsesLeft(), moment(invitation.GetExpireTime()), invitation.GetNote())
			}
			table.Print(out)
		}),
	}
}

func listInvitations(ctx context.Context, operator lobbyv1.OperatorServiceClient, _ []string) (*lobbyv1.ListInvitationsResponse, error) {
	return gather(math.MaxInt32, (*lobbyv1.ListInvitationsResponse).GetInvitations, func(size int32, token string) (*lobbyv1.ListInvitationsResponse, error) {
		return operator.ListInvitations(ctx, &lobbyv1.ListInvitationsRequest{PageSize: size, PageToken: token})
	})
}

func (a *admin) uninvite() *cobra.Command {
	return &cobra.Command{
		Use:     "uninvite ID",
		Short:   "End an invitation",
		Example: "  otys admin uninvite k7q2m4x6a3b5c7d2",
		Args:    cobra.ExactArgs(1),
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.RevokeInvitationResponse, error) {
			return operator.RevokeInvitation(ctx, &lobbyv1.RevokeInvitationRequest{InvitationId: args[0]})
		}, say[*lobbyv1.RevokeInvitationResponse]("The invitation is ended.")),
	}
}
