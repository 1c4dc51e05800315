package admin

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func (a *admin) accounts() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "accounts [NAME]",
		Short:   "Search accounts, banned ones too, or list the newest",
		Example: "  otys admin accounts diver\n  otys admin accounts --banned",
		Args:    cobra.MaximumNArgs(1),
	}
	limit := withLimit(cmd)
	filters := map[lobbyv1.AccountFilter]*bool{
		lobbyv1.AccountFilter_ACCOUNT_FILTER_BANNED:    cmd.Flags().Bool("banned", false, "list only the banned"),
		lobbyv1.AccountFilter_ACCOUNT_FILTER_MUTED:     cmd.Flags().Bool("muted", false, "list only the muted"),
		lobbyv1.AccountFilter_ACCOUNT_FILTER_APPOINTED: cmd.Flags().Bool("team", false, "list only operators, moderators and organisers"),
	}
	cmd.MarkFlagsMutuallyExclusive("banned", "muted", "team")
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.ListAccountsResponse, error) {
		request := &lobbyv1.ListAccountsRequest{Query: strings.Join(args, "")}
		for filter, chosen := range filters {
			if *chosen {
				request.Filter = filter
			}
		}
		return gather(*limit, (*lobbyv1.ListAccountsResponse).GetAccounts, func(size int32, token string) (*lobbyv1.ListAccountsResponse, error) {
			request.PageSize, request.PageToken = size, token
			return operator.ListAccounts(ctx, request)
		})
	}, func(out io.Writer, reply *lobbyv1.ListAccountsResponse) {
		if len(reply.GetAccounts()) == 0 {
			fmt.Fprintln(out, "No account was found.")
			return
		}
		table := console.NewTable("Name", "ID", "Last seen", "Notes")
		for _, file := range reply.GetAccounts() {
			table.Add(file.GetAccount().GetName(), file.GetAccount().GetId(), moment(file.GetUseTime()), notesOn(file))
		}
		table.Print(out)
	})
	return cmd
}

func notesOn(file *lobbyv1.AccountFile) string {
	account := file.GetAccount()
	notes := []string{enumWord(account.GetKind())}
	note := func(holds bool, text string) {
		if holds {
			notes = append(notes, text)
		}
	}
	note(account.GetRole() != lobbyv1.Role_ROLE_UNSPECIFIED, roleName(account))
	note(account.GetOrganiser(), "organiser")
	note(account.GetBanned(), "banned"+until(account.GetBanEndTime()))
	note(file.GetNameHidden(), "name hidden")
	note(file.GetMuteEndTime() != nil, "muted"+until(file.GetMuteEndTime()))
	note(file.GetWarning() != "", "warning not read")
	return strings.Join(notes, ", ")
}
