package admin

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// lasting gives a command the flags that say for how long, and returns a reader of their sum in hours.
func lasting(cmd *cobra.Command, otherwise string) (hours func() int32) {
	inDays := cmd.Flags().Uint16("days", 0, "for how many days; with neither this nor --hours, "+otherwise)
	inHours := cmd.Flags().Uint16("hours", 0, "for how many hours")
	return func() int32 { return int32(*inDays)*24 + int32(*inHours) }
}

func (a *admin) warn() *cobra.Command {
	return &cobra.Command{
		Use:     "warn ACCOUNT TEXT",
		Short:   "Show a person a warning, until they acknowledge it",
		Example: `  otys admin warn diver7 "Please keep the table talk friendly."`,
		Args:    cobra.ExactArgs(2),
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.WarnAccountResponse, error) {
			return operator.WarnAccount(ctx, &lobbyv1.WarnAccountRequest{Account: args[0], Reason: args[1]})
		}, func(out io.Writer, reply *lobbyv1.WarnAccountResponse) {
			fmt.Fprintln(out, describe(reply.GetAccount()), "is warned.")
		}),
	}
}

func (a *admin) mute() *cobra.Command {
	cmd := &cobra.Command{Use: "mute ACCOUNT", Short: "Keep an account from talking and from changing its name", Example: "  otys admin mute diver7 --days 3"}
	hours := lasting(cmd, "for a day")
	return a.setMuted(cmd, "is muted.", func() *lobbyv1.SetMutedRequest { return &lobbyv1.SetMutedRequest{Muted: true, Hours: hours()} })
}

func (a *admin) unmute() *cobra.Command {
	cmd := &cobra.Command{Use: "unmute ACCOUNT", Short: "End a mute", Example: "  otys admin unmute diver7"}
	return a.setMuted(cmd, "is no longer muted.", func() *lobbyv1.SetMutedRequest { return &lobbyv1.SetMutedRequest{} })
}

func (a *admin) setMuted(cmd *cobra.Command, outcome string, terms func() *lobbyv1.SetMutedRequest) *cobra.Command {
	cmd.Args = cobra.ExactArgs(1)
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.SetMutedResponse, error) {
		request := terms()
		request.Account, request.Reason = args[0], a.reason
		return operator.SetMuted(ctx, request)
	}, func(out io.Writer, reply *lobbyv1.SetMutedResponse) {
		fmt.Fprintln(out, describe(reply.GetAccount()), outcome)
	})
	return a.withReason(cmd)
}

func (a *admin) ban() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "ban ACCOUNT",
		Short:   "Shut out an account and its bots, and resign their games",
		Example: `  otys admin ban spammer42 --hide-name --reason "insulting names"` + "\n  otys admin ban diver7 --days 7",
		Args:    cobra.ExactArgs(1),
	}
	hours := lasting(cmd, "for good")
	hideName := cmd.Flags().Bool("hide-name", false, "show its name to nobody but moderators while the ban lasts")
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.SetBannedResponse, error) {
		return operator.SetBanned(ctx, &lobbyv1.SetBannedRequest{Account: args[0], Banned: true, Hours: hours(), HideName: *hideName, Reason: a.reason})
	}, func(out io.Writer, reply *lobbyv1.SetBannedResponse) {
		fmt.Fprintf(out, "%s is banned%s.\n", describe(reply.GetAccount()), until(reply.GetAccount().GetBanEndTime()))
	})
	return a.withReason(cmd)
}

func (a *admin) unban() *cobra.Command {
	return a.withReason(&cobra.Command{
		Use:     "unban ACCOUNT",
		Short:   "Lift a ban",
		Example: "  otys admin unban spammer42",
		Args:    cobra.ExactArgs(1),
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.SetBannedResponse, error) {
			return operator.SetBanned(ctx, &lobbyv1.SetBannedRequest{Account: args[0], Reason: a.reason})
		}, func(out io.Writer, reply *lobbyv1.SetBannedResponse) {
			if account := reply.GetAccount(); account.GetBanned() {
				fmt.Fprintln(out, describe(account), "stays banned for as long as its author is.")
			} else {
				fmt.Fprintln(out, describe(account), "is no longer banned.")
			}
		}),
	})
}
