package admin

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

var webhookProblems = map[lobbyv1.WebhookProblem]string{
	lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_TIMEOUT:     "it did not answer in time",
	lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_HOST:        "its host was not found",
	lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_CERTIFICATE: "its certificate is not valid",
	lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_CONNECTION:  "the connection was refused or broke",
	lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_PRIVATE:     "its address is not a public one with HTTPS",
}

func (a *admin) webhook() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "webhook",
		Short: "Post results to Discord, Slack or a program of your own",
		Long: `A webhook is sent each finished public match, in order and signed. One that fails for half a day is stopped,
and loses nothing: it resumes where it was. docs/webhooks.md says more.`,
	}
	cmd.AddCommand(a.addWebhook(), a.listWebhooks(), a.setWebhook(), a.testWebhook(), a.pauseWebhook(), a.resumeWebhook(), a.webhookSecret(), a.removeWebhook())
	return cmd
}

func (a *admin) listWebhooks() *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   "List the webhooks, and how each is doing",
		Example: "  otys admin webhook list",
		Args:    cobra.NoArgs,
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, _ []string) (*lobbyv1.ListWebhooksResponse, error) {
			return operator.ListWebhooks(ctx, &lobbyv1.ListWebhooksRequest{})
		}, printWebhooks),
	}
}

func printWebhooks(out io.Writer, reply *lobbyv1.ListWebhooksResponse) {
	if len(reply.GetWebhooks()) == 0 {
		fmt.Fprintln(out, "There are no webhooks. 'otys admin webhook add NAME URL' adds one.")
		return
	}
	table := console.NewTable("Webhook", "Host", "Sends", "State", ">After", "Last delivered", "Next try")
	var notes strings.Builder
	for _, hook := range reply.GetWebhooks() {
		name, delivered, next := printable.Line(hook.GetName()), "-", "-"
		if hook.GetDeliverTime() != nil {
			delivered = hook.GetDeliveredCursor() + " at " + moment(hook.GetDeliverTime())
		}
		if hook.GetNextTryTime() != nil {
			next = moment(hook.GetNextTryTime())
		}
		table.Add(name, hook.GetHost(), describeSettings(hook.GetSettings()), enumWord(hook.GetState()), hook.GetCursor(), delivered, next)
		if failure := hook.GetLastFailure(); failure != nil {
			fmt.Fprintf(&notes, "The last error of %s was with %s, at %s: %s.\n", name, printable.Line(failure.GetCursor()), moment(failure.GetTime()), describeFailure(failure))
		}
		if hook.GetState() == lobbyv1.WebhookState_WEBHOOK_STATE_STOPPED {
			fmt.Fprintf(&notes, "Nothing is lost: 'otys admin webhook resume %s' goes on where it stopped.\n", name)
		}
		if isStuck(hook) {
			fmt.Fprintf(&notes, "If it will never take that message, 'otys admin webhook resume %s --after %s' passes over it.\n", name, printable.Line(hook.GetLastFailure().GetCursor()))
		}
	}
	table.Print(out)
	if notes.Len() > 0 {
		fmt.Fprint(out, "\n", &notes)
	}
}

// isStuck reports whether the receiver refuses the message that waits.
func isStuck(hook *lobbyv1.Webhook) bool {
	failing := hook.GetState() == lobbyv1.WebhookState_WEBHOOK_STATE_RETRYING || hook.GetState() == lobbyv1.WebhookState_WEBHOOK_STATE_STOPPED
	return failing && hook.GetLastFailure().GetStatus() != 0
}

func describeFailure(failure *lobbyv1.WebhookFailure) string {
	if failure.GetStatus() != 0 {
		return fmt.Sprint("it answered with status ", failure.GetStatus())
	}
	return cmp.Or(webhookProblems[failure.GetProblem()], "it failed")
}

func (a *admin) testWebhook() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "test NAME",
		Short:   "Send a webhook a test message, and say whether it arrived",
		Example: "  otys admin webhook test club",
		Args:    cobra.ExactArgs(1),
	}
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.TestWebhookResponse, error) {
		reply, err := operator.TestWebhook(ctx, &lobbyv1.TestWebhookRequest{Name: args[0]})
		if reply.GetFailure() == nil {
			return reply, err
		}
		if a.asJSON {
			err = console.PrintJSON(cmd.OutOrStdout(), reply)
		}
		return nil, cmp.Or(err, fmt.Errorf("the test did not arrive: %s", describeFailure(reply.GetFailure())))
	}, say[*lobbyv1.TestWebhookResponse]("The test arrived."))
	return cmd
}

func (a *admin) pauseWebhook() *cobra.Command {
	return a.withReason(&cobra.Command{
		Use:     "pause NAME",
		Short:   "Stop sending to a webhook, which keeps its place",
		Example: "  otys admin webhook pause club",
		Args:    cobra.ExactArgs(1),
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.PauseWebhookResponse, error) {
			return operator.PauseWebhook(ctx, &lobbyv1.PauseWebhookRequest{Name: args[0], Reason: a.reason})
		}, func(out io.Writer, reply *lobbyv1.PauseWebhookResponse) {
			fmt.Fprintf(out, "It is paused after %s.\n", printable.Line(reply.GetWebhook().GetCursor()))
		}),
	})
}

func (a *admin) resumeWebhook() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "resume NAME",
		Short:   "Send to a webhook again, at once",
		Example: "  otys admin webhook resume club\n  otys admin webhook resume club --after latest\n  otys admin webhook resume ladder --after 1200",
		Args:    cobra.ExactArgs(1),
	}
	after := cmd.Flags().String("after", "", "go on after result `N` or a cursor, or from now on with latest, and not where it stopped")
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.ResumeWebhookResponse, error) {
		return operator.ResumeWebhook(ctx, &lobbyv1.ResumeWebhookRequest{Name: args[0], After: *after, Reason: a.reason})
	}, func(out io.Writer, reply *lobbyv1.ResumeWebhookResponse) {
		fmt.Fprintf(out, "It goes on after %s.\n", printable.Line(reply.GetWebhook().GetCursor()))
	})
	return a.withReason(cmd)
}

func (a *admin) webhookSecret() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "secret NAME",
		Short:   "Give a webhook a new secret, and print it",
		Example: "  otys admin webhook secret ladder",
		Args:    cobra.ExactArgs(1),
	}
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.RenewWebhookSecretResponse, error) {
		return operator.RenewWebhookSecret(ctx, &lobbyv1.RenewWebhookSecretRequest{Name: args[0], Reason: a.reason})
	}, func(out io.Writer, reply *lobbyv1.RenewWebhookSecretResponse) {
		fmt.Fprintln(cmd.ErrOrStderr(), "The previous secret signs too, for a day. The new one is shown only now:")
		fmt.Fprintln(out, printable.Line(reply.GetSecret()))
	})
	return a.withReason(cmd)
}

func (a *admin) removeWebhook() *cobra.Command {
	return a.withReason(&cobra.Command{
		Use:     "remove NAME",
		Short:   "Remove a webhook",
		Example: "  otys admin webhook remove club",
		Args:    cobra.ExactArgs(1),
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.RemoveWebhookResponse, error) {
			return operator.RemoveWebhook(ctx, &lobbyv1.RemoveWebhookRequest{Name: args[0], Reason: a.reason})
		}, say[*lobbyv1.RemoveWebhookResponse]("It is removed.")),
	})
}
