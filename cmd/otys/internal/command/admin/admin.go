// Package admin is the commands with which an operator looks after a running server.
package admin

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/client"
)

// admin holds the flags that all the commands share.
type admin struct {
	server  *remote.Server
	dataDir string
	asJSON  bool
	// reason is set by the commands that take one.
	reason string
	// client calls as the operator, once a command runs.
	client *client.Client
}

// Command returns `otys admin` and its subcommands.
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "admin",
		Short: "Moderate a running server, and look after it",
		Long: `Does what the operator's page does. Every change goes into a log, which 'otys admin log' prints.

The operator's token comes from ` + tokenVariable + `, or else from the data folder, where the server
puts it on its first start. An ACCOUNT is an account's name, its id, or id:ID.`,
		Example: `  otys admin ban spammer42 --reason "insulting names"
  otys admin invite --uses 40 --note "class 4b"
  OTYS_OPERATOR_TOKEN=… otys admin log --server https://otys.example`,
	}
	a := &admin{server: remote.Flags(cmd)}
	cmd.PersistentFlags().StringVar(&a.dataDir, "data", os.Getenv("OTYS_DATA"), "the server's data `DIR`, if it is not the default (OTYS_DATA)")
	cmd.PersistentFlags().BoolVar(&a.asJSON, "json", false, "print the server's reply as JSON")
	cmd.AddCommand(
		a.reports(), a.upholdReport(), a.rejectReport(), a.fairPlay(), a.feedingPairs(),
		a.accounts(), a.warn(), a.mute(), a.unmute(), a.ban(), a.unban(), a.rename(), a.resetPassword(),
		a.appoint(), a.dismiss(), a.role(), a.operatorLink(),
		a.site(), a.announce(), a.unannounce(), a.health(), a.backup(),
		a.abortMatch(), a.voidResult(), a.rebuildRatings(),
		a.invite(), a.invitations(), a.uninvite(), a.log(),
		a.houseBot(), a.webhook(),
	)
	cmd.AddCommand(a.editionCommands()...)
	return cmd
}

// withReason lets a command say why, for the log.
func (a *admin) withReason(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().StringVar(&a.reason, "reason", "", "why, for the log")
	return cmd
}

// call asks the server for something on behalf of a command line.
type call[Reply proto.Message] func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (Reply, error)

// run makes a command's RunE from a call, and a way to tell its reply in words.
func run[Reply proto.Message](a *admin, do call[Reply], tell func(io.Writer, Reply)) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		c, err := a.server.Connect(cmd.Context(), client.Config{})
		if err != nil {
			return err
		}
		defer c.Close()
		token, source, err := a.token(c.URL())
		if err != nil {
			return err
		}
		a.client = c.WithToken(token)
		reply, err := do(cmd.Context(), a.client.Operator, args)
		switch {
		case status.Code(err) == codes.Unauthenticated || client.Reason(err) == "OPERATOR_ONLY" || client.Reason(err) == "MODERATOR_ONLY":
			return fmt.Errorf("%s does not take the token in %s as its operator's; name that server's folder with --data, or put its token in OTYS_OPERATOR_TOKEN", c.URL(), source)
		case err != nil:
			return err
		case a.asJSON:
			return console.PrintJSON(cmd.OutOrStdout(), reply)
		}
		tell(cmd.OutOrStdout(), reply)
		return nil
	}
}

// say tells a reply that holds nothing new.
func say[Reply any](sentence string) func(io.Writer, Reply) {
	return func(out io.Writer, _ Reply) { fmt.Fprintln(out, sentence) }
}
