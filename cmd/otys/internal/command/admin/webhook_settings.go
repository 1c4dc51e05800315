package admin

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func (a *admin) addWebhook() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "add NAME URL",
		Short: "Add a webhook, and print its secret",
		Long: `Adds a webhook. NAME is yours to choose, from a-z, 0-9, - and _. With - for URL, that is read from standard input,
which keeps it out of the shell's history: whoever has Discord's or Slack's can write in your channel.`,
		Example: `  otys admin webhook add club - --min-people 2 --language nl
  otys admin webhook add ladder https://ladder.example/otys --rated-only --after 0`,
		Args: cobra.ExactArgs(2),
	}
	chosen := webhookFlagsOf(cmd)
	after := cmd.Flags().String("after", "", "start after result `N` or a cursor, and not from now on; 0 sends all results")
	var siteURL string
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.AddWebhookResponse, error) {
		url, err := webhookURL(cmd, args[1])
		if err != nil {
			return nil, err
		}
		siteURL = (&remote.Session{Client: a.client}).PublicURL(ctx)
		return operator.AddWebhook(ctx, &lobbyv1.AddWebhookRequest{
			Name: args[0], Url: url, Settings: chosen.over(&lobbyv1.WebhookSettings{}), After: *after, Reason: a.reason, SiteUrl: siteURL,
		})
	}, func(out io.Writer, reply *lobbyv1.AddWebhookResponse) {
		hook := reply.GetWebhook()
		fmt.Fprintf(cmd.ErrOrStderr(), "It is added (%s), and starts after %s. Try it with 'otys admin webhook test %s'.\n",
			describeSettings(hook.GetSettings()), printable.Line(hook.GetCursor()), printable.Line(hook.GetName()))
		if remote.IsLoopback(siteURL) {
			fmt.Fprintln(cmd.ErrOrStderr(), "For links to the games that work on other machines, start the server with --public-url.")
		}
		fmt.Fprintln(cmd.ErrOrStderr(), "A program checks its messages with this secret, which is shown only now. Discord and Slack need none.")
		fmt.Fprintln(out, printable.Line(reply.GetSecret()))
	})
	return a.withReason(cmd)
}

func (a *admin) setWebhook() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "set NAME",
		Short:   "Change a webhook's URL, form or filter",
		Long:    "Changes what the flags name. The webhook keeps its secret and its place in the feed.",
		Example: "  otys admin webhook set club --rated-only=false --url -",
		Args:    cobra.ExactArgs(1),
	}
	chosen := webhookFlagsOf(cmd)
	given := cmd.Flags().String("url", "", "its new `URL`, or - to read that from standard input")
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.UpdateWebhookResponse, error) {
		if *given == "" && !chosen.anyGiven() {
			return nil, usage.Errorf("say what changes, such as --url or --rated-only")
		}
		url, err := webhookURL(cmd, *given)
		if err != nil {
			return nil, err
		}
		listed, err := operator.ListWebhooks(ctx, &lobbyv1.ListWebhooksRequest{})
		if err != nil {
			return nil, err
		}
		request := &lobbyv1.UpdateWebhookRequest{Name: args[0], Url: url, Reason: a.reason}
		if i := slices.IndexFunc(listed.GetWebhooks(), func(hook *lobbyv1.Webhook) bool { return hook.GetName() == args[0] }); i >= 0 {
			request.Settings = chosen.over(listed.GetWebhooks()[i].GetSettings())
		}
		return operator.UpdateWebhook(ctx, request)
	}, func(out io.Writer, reply *lobbyv1.UpdateWebhookResponse) {
		hook := reply.GetWebhook()
		fmt.Fprintf(out, "It is saved (%s), and is %s.\n", describeSettings(hook.GetSettings()), enumWord(hook.GetState()))
	})
	return a.withReason(cmd)
}

// webhookURL reads a line of standard input for "-".
func webhookURL(cmd *cobra.Command, given string) (string, error) {
	if given != "-" {
		return given, nil
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "Paste the webhook's URL:")
	lines := bufio.NewScanner(cmd.InOrStdin())
	lines.Scan()
	if url := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff")); url != "" {
		return url, nil
	}
	return "", cmp.Or(lines.Err(), usage.Errorf("standard input has no URL"))
}

// webhookFlags are a webhook's settings on the command line.
type webhookFlags struct {
	flags  *pflag.FlagSet
	values lobbyv1.WebhookSettings
}

func webhookFlagsOf(cmd *cobra.Command) *webhookFlags {
	f := &webhookFlags{flags: pflag.NewFlagSet("", pflag.ContinueOnError)}
	form := f.flags.String("form", "", "json, discord or slack; a new webhook's URL tells which")
	f.flags.StringVar(&f.values.Language, "language", "", "en or nl, for Discord and Slack; a new webhook has en")
	f.flags.BoolVar(&f.values.Records, "records", false, "add each game's record, in the form json")
	f.flags.BoolVar(&f.values.RatedOnly, "rated-only", false, "leave out games that do not count for the ratings")
	f.flags.BoolVar(&f.values.TournamentsOnly, "tournaments-only", false, "leave out games outside tournaments and leagues")
	f.flags.Int32Var(&f.values.MinPeople, "min-people", 0, "leave out games of fewer than `N` people; 1 leaves out those between bots")
	cmd.Flags().AddFlagSet(f.flags)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		f.values.Form = lobbyv1.WebhookForm(lobbyv1.WebhookForm_value["WEBHOOK_FORM_"+strings.ToUpper(*form)])
		if *form != "" && f.values.GetForm() == lobbyv1.WebhookForm_WEBHOOK_FORM_UNSPECIFIED {
			return usage.Errorf("--form must be json, discord or slack")
		}
		return nil
	}
	return f
}

func (f *webhookFlags) anyGiven() (changed bool) {
	f.flags.VisitAll(func(flag *pflag.Flag) { changed = changed || flag.Changed })
	return changed
}

// over puts the flags that were given into some settings. Each flag is named after its field.
func (f *webhookFlags) over(settings *lobbyv1.WebhookSettings) *lobbyv1.WebhookSettings {
	fields := settings.ProtoReflect().Descriptor().Fields()
	f.flags.VisitAll(func(flag *pflag.Flag) {
		if field := fields.ByTextName(strings.ReplaceAll(flag.Name, "-", "_")); flag.Changed {
			settings.ProtoReflect().Set(field, f.values.ProtoReflect().Get(field))
		}
	})
	return settings
}

func describeSettings(settings *lobbyv1.WebhookSettings) string {
	parts := []string{enumWord(settings.GetForm())}
	add := func(applies bool, text string) {
		if applies {
			parts = append(parts, text)
		}
	}
	add(settings.GetForm() != lobbyv1.WebhookForm_WEBHOOK_FORM_JSON, printable.Line(settings.GetLanguage()))
	add(settings.GetRecords(), "records")
	add(settings.GetRatedOnly(), "rated only")
	add(settings.GetTournamentsOnly(), "tournaments only")
	add(settings.GetMinPeople() > 0, fmt.Sprint(settings.GetMinPeople(), "+ people"))
	return strings.Join(parts, ", ")
}
