package admin

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func (a *admin) log() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "log",
		Short:   "Print what the operator did, newest first",
		Example: "  otys admin log --limit 500 --json",
		Args:    cobra.NoArgs,
	}
	limit := cmd.Flags().Int32("limit", 50, "how many entries to print")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if *limit < 1 {
			return usage.Errorf("--limit must be at least 1")
		}
		return nil
	}
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, _ []string) (*lobbyv1.ListActionsResponse, error) {
		all := &lobbyv1.ListActionsResponse{}
		for {
			wanted := *limit - int32(len(all.GetActions()))
			page, err := operator.ListActions(ctx, &lobbyv1.ListActionsRequest{PageSize: wanted, PageToken: all.GetNextPageToken()})
			all.Actions, all.NextPageToken = append(all.Actions, page.GetActions()...), page.GetNextPageToken()
			if all.GetNextPageToken() == "" || len(all.GetActions()) >= int(*limit) {
				return all, err
			}
		}
	}, printLog)
	return cmd
}

func printLog(out io.Writer, log *lobbyv1.ListActionsResponse) {
	if len(log.GetActions()) == 0 {
		fmt.Fprintln(out, "The log is empty.")
		return
	}
	table := console.NewTable("Time", "Action", "Subject", "Reason")
	for _, action := range log.GetActions() {
		table.Add(moment(action.GetTime()), action.GetAction(), action.GetSubject(), action.GetReason())
	}
	table.Print(out)
}

func moment(stamp *timestamppb.Timestamp) string {
	return stamp.AsTime().Local().Format("2006-01-02 15:04 MST")
}
