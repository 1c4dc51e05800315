package admin

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func (a *admin) log() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "log",
		Short:   "Print what operators and moderators did, newest first",
		Example: "  otys admin log --limit 500 --json\n  otys admin log --account diver7",
		Args:    cobra.NoArgs,
	}
	limit := withLimit(cmd)
	account := cmd.Flags().String("account", "", "print only what was done to this `ACCOUNT`")
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, _ []string) (*lobbyv1.ListActionsResponse, error) {
		var subject string
		if *account != "" {
			found, err := operator.InspectAccount(ctx, &lobbyv1.InspectAccountRequest{Account: *account})
			if err != nil {
				return nil, err
			}
			subject = found.GetFile().GetAccount().GetId()
		}
		return gather(*limit, (*lobbyv1.ListActionsResponse).GetActions, func(size int32, token string) (*lobbyv1.ListActionsResponse, error) {
			return operator.ListActions(ctx, &lobbyv1.ListActionsRequest{PageSize: size, PageToken: token, Subject: subject})
		})
	}, printLog)
	return cmd
}

func printLog(out io.Writer, log *lobbyv1.ListActionsResponse) {
	if len(log.GetActions()) == 0 {
		fmt.Fprintln(out, "The log is empty.")
		return
	}
	names := log.GetNames()
	table := console.NewTable("Time", "Action", "Subject", "Reason", "By", "Detail")
	for _, action := range log.GetActions() {
		table.Add(moment(action.GetTime()), action.GetAction(), strings.TrimSpace(action.GetSubject()+" "+names[action.GetSubject()]), action.GetReason(),
			cmp.Or(names[action.GetActorId()], action.GetActorId(), "(the token)"), strings.TrimSpace(action.GetDetail()+until(action.GetEndTime())))
	}
	table.Print(out)
}
