package admin

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

var roles = map[string]lobbyv1.Role{
	"player": lobbyv1.Role_ROLE_UNSPECIFIED, "moderator": lobbyv1.Role_ROLE_MODERATOR, "operator": lobbyv1.Role_ROLE_OPERATOR,
}

func (a *admin) role() *cobra.Command {
	return a.withReason(&cobra.Command{
		Use:     "role ACCOUNT player|moderator|operator",
		Short:   "Let a person use the operator's page, or no longer",
		Example: "  otys admin role diver7 moderator",
		Args:    cobra.ExactArgs(2),
		PreRunE: func(_ *cobra.Command, args []string) error {
			if _, known := roles[args[1]]; !known {
				return usage.Errorf("the role must be player, moderator or operator, not %q", args[1])
			}
			return nil
		},
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.SetRoleResponse, error) {
			return operator.SetRole(ctx, &lobbyv1.SetRoleRequest{Account: args[0], Role: roles[args[1]], Reason: a.reason})
		}, func(out io.Writer, reply *lobbyv1.SetRoleResponse) {
			fmt.Fprintf(out, "%s now has the role of %s.\n", describe(reply.GetAccount()), roleName(reply.GetAccount()))
		}),
	})
}

func roleName(account *lobbyv1.Account) string {
	if account.GetRole() == lobbyv1.Role_ROLE_UNSPECIFIED {
		return "player"
	}
	return enumWord(account.GetRole())
}

func (a *admin) operatorLink() *cobra.Command {
	var site string
	return &cobra.Command{
		Use:     "operator-link",
		Short:   "Print a one-time link that makes an account an operator",
		Long:    "Prints a link that makes whoever opens it an operator in the page. It works once, within a day, and replaces the last one.",
		Example: "  otys admin operator-link",
		Args:    cobra.NoArgs,
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, _ []string) (*lobbyv1.CreateOperatorLinkResponse, error) {
			site = (&remote.Session{Client: a.client}).PublicURL(ctx)
			return operator.CreateOperatorLink(ctx, &lobbyv1.CreateOperatorLinkRequest{})
		}, func(out io.Writer, reply *lobbyv1.CreateOperatorLinkResponse) {
			fmt.Fprintln(out, printable.Line(site+"/claim#"+reply.GetCode()))
		}),
	}
}
