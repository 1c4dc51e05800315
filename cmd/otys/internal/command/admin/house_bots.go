package admin

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

const (
	ratingHelp      = "its fixed rating `N`, from 100 to 4000; the built-in easy has 1365, and hard 2150"
	descriptionHelp = "a line about it, for the list of bots"
	labelHelp       = "a note on the token, such as where it is used"
)

func (a *admin) houseBot() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "house-bot",
		Short: "Add house bots that your own workers play",
		Long: `An added house bot is offered wherever the built-in ones are, while at least one 'otys bot run' with its
token is connected. docs/own-bots.md says more.`,
	}
	cmd.AddCommand(a.addHouseBot(), a.listHouseBots(), a.setHouseBot(), a.houseBotToken(), a.revokeHouseBotToken(), a.removeHouseBot())
	return cmd
}

func (a *admin) addHouseBot() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "add NAME --rating N",
		Short:   "Add a house bot, and print the token for its workers",
		Example: `  otys admin house-bot add kraken --rating 2000 --description "Trained by the club"`,
		Args:    cobra.ExactArgs(1),
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			if !cmd.Flags().Changed("rating") {
				return usage.Errorf("give it a rating, as in --rating 1600; 'otys bot online' shows those of the built-in bots")
			}
			return nil
		},
	}
	request := &lobbyv1.AddHouseBotRequest{}
	cmd.Flags().Int32Var(&request.Rating, "rating", 0, ratingHelp)
	cmd.Flags().StringVar(&request.Description, "description", "", descriptionHelp)
	cmd.Flags().StringVar(&request.TokenLabel, "label", "", labelHelp)
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.AddHouseBotResponse, error) {
		request.Name, request.Reason = args[0], a.reason
		return operator.AddHouseBot(ctx, request)
	}, func(out io.Writer, reply *lobbyv1.AddHouseBotResponse) {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s is added, and is offered while a worker is connected.\n", remote.Name(reply.GetAccount()))
		a.tellToken(cmd, out, reply.GetToken())
	})
	return a.withReason(cmd)
}

// tellToken prints the token alone on standard output, for a script to take.
func (a *admin) tellToken(cmd *cobra.Command, out io.Writer, token string) {
	fmt.Fprintf(cmd.ErrOrStderr(), "Start each worker with this token, which is shown only now:\n  OTYS_TOKEN=… otys bot run --server %s -- PROGRAM\n", a.client.URL())
	fmt.Fprintln(out, printable.Line(token))
}

func (a *admin) listHouseBots() *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   "List the added house bots, their workers and their tokens",
		Example: "  otys admin house-bot list",
		Args:    cobra.NoArgs,
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, _ []string) (*lobbyv1.ListHouseBotsResponse, error) {
			return operator.ListHouseBots(ctx, &lobbyv1.ListHouseBotsRequest{})
		}, printHouseBots),
	}
}

func printHouseBots(out io.Writer, reply *lobbyv1.ListHouseBotsResponse) {
	if len(reply.GetBots()) == 0 {
		fmt.Fprintln(out, "No house bot has been added. 'otys admin house-bot add NAME --rating N' adds one.")
		return
	}
	bots := console.NewTable("Bot", ">Rating", ">Workers", ">Games now", "Description")
	tokens := console.NewTable("Bot", "Token id", "Label", "Made", "Last used")
	for _, bot := range reply.GetBots() {
		name, playing := remote.Name(bot.GetAccount()), "-"
		if bot.GetWorkers() > 0 {
			playing = fmt.Sprint(bot.GetPlaying())
		}
		bots.Add(name, bot.GetAccount().GetFixedRating(), bot.GetWorkers(), playing, bot.GetAccount().GetDescription())
		if len(bot.GetTokens()) == 0 {
			tokens.Add(name, "none")
		}
		for _, token := range bot.GetTokens() {
			used := moment(token.GetUseTime())
			if token.GetNeverUsed() {
				used = "never used"
			}
			tokens.Add(name, token.GetId(), token.GetLabel(), moment(token.GetCreateTime()), used)
		}
	}
	bots.Print(out)
	fmt.Fprintln(out)
	tokens.Print(out)
}

func (a *admin) setHouseBot() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "set NAME",
		Short:   "Change an added house bot's rating, description or name",
		Long:    "Changes an added house bot. Games that have begun or ended keep the rating that it had.",
		Example: "  otys admin house-bot set kraken --rating 2100",
		Args:    cobra.ExactArgs(1),
	}
	flags, request := cmd.Flags(), &lobbyv1.UpdateHouseBotRequest{}
	rating, description, name := flags.Int32("rating", 0, ratingHelp), flags.String("description", "", descriptionHelp), flags.String("name", "", "its new name")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if flags.Changed("rating") {
			request.Rating = wrapperspb.Int32(*rating)
		}
		if flags.Changed("description") {
			request.Description = wrapperspb.String(*description)
		}
		if flags.Changed("name") {
			request.Name = wrapperspb.String(*name)
		}
		if request.Rating == nil && request.Description == nil && request.Name == nil {
			return usage.Errorf("say what changes, with --rating, --description or --name")
		}
		return nil
	}
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.UpdateHouseBotResponse, error) {
		request.Account, request.Reason = args[0], a.reason
		return operator.UpdateHouseBot(ctx, request)
	}, func(out io.Writer, reply *lobbyv1.UpdateHouseBotResponse) {
		fmt.Fprintf(out, "It is saved: %s starts its games with the rating %d.\n", remote.Name(reply.GetAccount()), reply.GetAccount().GetFixedRating())
	})
	return a.withReason(cmd)
}

func (a *admin) houseBotToken() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "token NAME",
		Short:   "Print another token for an added house bot",
		Example: "  otys admin house-bot token kraken --label attic",
		Args:    cobra.ExactArgs(1),
	}
	label := cmd.Flags().String("label", "", labelHelp)
	cmd.RunE = run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.CreateHouseBotTokenResponse, error) {
		return operator.CreateHouseBotToken(ctx, &lobbyv1.CreateHouseBotTokenRequest{Account: args[0], Label: *label, Reason: a.reason})
	}, func(out io.Writer, reply *lobbyv1.CreateHouseBotTokenResponse) {
		a.tellToken(cmd, out, reply.GetToken())
	})
	return a.withReason(cmd)
}

func (a *admin) revokeHouseBotToken() *cobra.Command {
	return a.withReason(&cobra.Command{
		Use:     "revoke NAME [TOKEN-ID]",
		Short:   "Revoke one of an added house bot's tokens, or all",
		Example: "  otys admin house-bot revoke kraken k7q2m4x6a3b5c7d2",
		Args:    cobra.RangeArgs(1, 2),
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.RevokeHouseBotTokenResponse, error) {
			request := &lobbyv1.RevokeHouseBotTokenRequest{Account: args[0], All: len(args) == 1, Reason: a.reason}
			if !request.GetAll() {
				request.TokenId = args[1]
			}
			return operator.RevokeHouseBotToken(ctx, request)
		}, say[*lobbyv1.RevokeHouseBotTokenResponse]("Revoked. The workers that used it are cut off.")),
	})
}

func (a *admin) removeHouseBot() *cobra.Command {
	return a.withReason(&cobra.Command{
		Use:     "remove NAME",
		Short:   "Remove an added house bot for good",
		Example: "  otys admin house-bot remove kraken",
		Args:    cobra.ExactArgs(1),
		RunE: run(a, func(ctx context.Context, operator lobbyv1.OperatorServiceClient, args []string) (*lobbyv1.RemoveHouseBotResponse, error) {
			return operator.RemoveHouseBot(ctx, &lobbyv1.RemoveHouseBotRequest{Account: args[0], Reason: a.reason})
		}, say[*lobbyv1.RemoveHouseBotResponse]("It is removed. A built-in bot finishes its running games, unrated, and its past games stay as they are.")),
	})
}
