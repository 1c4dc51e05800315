// Package bot is the commands with which an author makes bots on a server, and runs them there.
package bot

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/remote/credentials"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// Command returns `otys bot` and its subcommands.
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bot",
		Short: "Make bot accounts, and run any program as a bot on a server",
		Example: `  otys bot create deep-one
  otys bot run -- python3 my_bot.py
  otys play --bots deep-one`,
	}
	caller := remote.CallerFlags(cmd)
	cmd.AddCommand(create(caller), list(caller), online(caller), token(caller), revoke(caller), remove(caller), run(caller), queue(caller),
		challenge(caller), versions(caller))
	return cmd
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print the server's reply as JSON")
}

func labelFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("label", "", "a note of where the token is used")
}

func create(caller *remote.Caller) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "create NAME",
		Short:   "Make a bot account, and print and save its first token",
		Example: "  otys bot create deep-one --server https://otys.example",
		Args:    cobra.ExactArgs(1),
	}
	asJSON, label := jsonFlag(cmd), labelFlag(cmd)
	cmd.RunE = caller.Anyone(func(cmd *cobra.Command, session *remote.Session, args []string) error {
		if err := signInAuthor(cmd, session, caller.As); err != nil {
			return err
		}
		made, err := session.Bots.CreateBot(cmd.Context(), &lobbyv1.CreateBotRequest{Name: args[0], TokenLabel: *label})
		if err != nil {
			return err
		}
		return issue(cmd, session, remote.LoginOf(made.GetAccount(), made.GetBotToken()), made, *asJSON)
	})
	return cmd
}

// signInAuthor makes a guest for someone who has never played here.
func signInAuthor(cmd *cobra.Command, session *remote.Session, name string) error {
	people, err := session.People()
	if err != nil || len(people) > 0 || name != "" {
		return session.SignIn(cmd.Context(), name)
	}
	if err := session.SignUp(cmd.Context(), "", "", session.Saved.Prefer); err != nil {
		return fmt.Errorf("make an account for the bot's author, as 'otys account create' does: %w", err)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "You are the new guest %s; 'otys account' can rename it and give it a password.\n", remote.Name(session.Account))
	return nil
}

// issue shows a new token, and then saves it for `otys bot run`.
func issue(cmd *cobra.Command, session *remote.Session, login credentials.Login, reply proto.Message, asJSON bool) error {
	if !asJSON {
		fmt.Fprintf(cmd.OutOrStdout(), "The token of %s is saved here for 'otys bot run'. For other programs and machines:\n\n  export OTYS_TOKEN=%s\n",
			printable.Line(login.Name), printable.Line(login.Token))
	} else if err := console.PrintJSON(cmd.OutOrStdout(), reply); err != nil {
		return err
	}
	return session.Saved.Append(login)
}

func ownBot(ctx context.Context, session *remote.Session, name string) (*lobbyv1.OwnBot, error) {
	listed, err := session.Bots.ListMyBots(ctx, &lobbyv1.ListMyBotsRequest{})
	if err != nil {
		return nil, err
	}
	bots := slices.DeleteFunc(listed.GetBots(), func(bot *lobbyv1.OwnBot) bool { return !remote.LoginOf(bot.GetAccount(), "").Is(name) })
	switch len(bots) {
	case 0:
		return nil, fmt.Errorf("%s has no bot %q; 'otys bot list' shows them", remote.Name(session.Account), name)
	case 1:
		return bots[0], nil
	}
	return nil, fmt.Errorf("%q is one bot's name and another's id; 'otys bot list --json' shows both of each", name)
}

func list(caller *remote.Caller) *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List your bots and their tokens", Example: "  otys bot list", Args: cobra.NoArgs}
	asJSON := jsonFlag(cmd)
	cmd.RunE = caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, _ []string) error {
		listed, err := session.Bots.ListMyBots(cmd.Context(), &lobbyv1.ListMyBotsRequest{})
		switch {
		case err != nil:
			return err
		case *asJSON:
			return console.PrintJSON(cmd.OutOrStdout(), listed)
		case len(listed.GetBots()) == 0:
			fmt.Fprintf(cmd.OutOrStdout(), "%s has no bots; 'otys bot create NAME' makes one.\n", remote.Name(session.Account))
			return nil
		}
		table := console.NewTable("Bot", "Connected", "Token id", "Label", "Made", "Last used")
		for _, bot := range listed.GetBots() {
			name, connected := remote.Name(bot.GetAccount()), yesOrNo(bot.GetConnected())
			if len(bot.GetTokens()) == 0 {
				table.Add(name, connected, "none")
			}
			for _, token := range bot.GetTokens() {
				table.Add(name, connected, token.GetId(), token.GetLabel(), date(token.GetCreateTime()), lastUse(token))
				name, connected = "", ""
			}
		}
		table.Print(cmd.OutOrStdout())
		return nil
	})
	return cmd
}

func token(caller *remote.Caller) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "token NAME",
		Short:   "Make another token for one of your bots, and print and save it",
		Example: "  otys bot token deep-one --label laptop",
		Args:    cobra.ExactArgs(1),
	}
	asJSON, label := jsonFlag(cmd), labelFlag(cmd)
	cmd.RunE = caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, args []string) error {
		bot, err := ownBot(cmd.Context(), session, args[0])
		if err != nil {
			return err
		}
		made, err := session.Bots.CreateBotToken(cmd.Context(), &lobbyv1.CreateBotTokenRequest{BotId: bot.GetAccount().GetId(), Label: *label})
		if err != nil {
			return err
		}
		return issue(cmd, session, remote.LoginOf(bot.GetAccount(), made.GetBotToken()), made, *asJSON)
	})
	return cmd
}

func revoke(caller *remote.Caller) *cobra.Command {
	return &cobra.Command{
		Use:     "revoke NAME [TOKEN-ID]",
		Short:   "Revoke one of a bot's tokens, or all of them, and cut off their workers",
		Example: "  otys bot revoke deep-one k7q2m4x6a3b5c7d2",
		Args:    cobra.RangeArgs(1, 2),
		RunE: caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, args []string) error {
			bot, err := ownBot(cmd.Context(), session, args[0])
			if err != nil {
				return err
			}
			ids := args[1:]
			if len(ids) == 0 {
				for _, token := range bot.GetTokens() {
					ids = append(ids, token.GetId())
				}
			}
			for _, id := range ids {
				request := &lobbyv1.RevokeBotTokenRequest{BotId: bot.GetAccount().GetId(), TokenId: id}
				if _, err := session.Bots.RevokeBotToken(cmd.Context(), request); err != nil {
					return err
				}
				fmt.Fprintf(cmd.OutOrStdout(), "Revoked the token %s of %s.\n", printable.Line(id), remote.Name(bot.GetAccount()))
			}
			return nil
		}),
	}
}

func remove(caller *remote.Caller) *cobra.Command {
	return &cobra.Command{
		Use:     "delete NAME",
		Short:   "Delete one of your bots; its games stay, without the name",
		Example: "  otys bot delete deep-one",
		Args:    cobra.ExactArgs(1),
		RunE: caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, args []string) error {
			bot, err := ownBot(cmd.Context(), session, args[0])
			if err != nil {
				return err
			}
			if _, err := session.Bots.DeleteBot(cmd.Context(), &lobbyv1.DeleteBotRequest{BotId: bot.GetAccount().GetId()}); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Deleted %s.\n", remote.Name(bot.GetAccount()))
			return session.Saved.Forget(bot.GetAccount().GetId())
		}),
	}
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

func lastUse(token *lobbyv1.BotToken) string {
	if token.GetNeverUsed() {
		return "never used"
	}
	return date(token.GetUseTime())
}

func date(at *timestamppb.Timestamp) string { return at.AsTime().Local().Format(time.DateOnly) }
