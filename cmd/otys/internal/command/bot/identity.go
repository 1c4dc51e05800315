package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/remote/credentials"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
)

// identity is the bot that a command line names.
type identity struct{ name, token string }

func (i *identity) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&i.name, "bot", "", "the saved bot to use, by `NAME`, when there are several")
	cmd.Flags().StringVar(&i.token, "token", "", "the bot's `TOKEN`, if none is saved here; OTYS_TOKEN keeps it out of the list of processes")
	cmd.MarkFlagsMutuallyExclusive("bot", "token")
}

// signIn makes a session call as the bot.
func (i *identity) signIn(ctx context.Context, session *remote.Session) error {
	login, err := i.find(session)
	if err != nil {
		return err
	}
	if err := session.Use(ctx, login); errors.Is(err, remote.ErrSignedOut) {
		return badToken(session)
	} else if err != nil {
		return err
	}
	if !session.Account.GetBot() {
		return fmt.Errorf("that token belongs to %s, who is no bot; 'otys bot create NAME' makes one", remote.Name(session.Account))
	}
	return nil
}

func badToken(session *remote.Session) error {
	return fmt.Errorf("%s does not know the bot's token, or it was revoked; 'otys bot token NAME' makes a new one, and for a house bot 'otys admin house-bot token NAME'", session.URL())
}

func (i *identity) find(session *remote.Session) (credentials.Login, error) {
	if token := strings.TrimSpace(cmp.Or(i.token, os.Getenv("OTYS_TOKEN"))); token != "" && i.name == "" {
		if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
			return credentials.Login{}, usage.Errorf("the token has a space or another character that no token has")
		}
		return credentials.Login{Token: token}, nil
	}
	logins, err := session.Saved.Logins()
	if err != nil {
		return credentials.Login{}, err
	}
	bots := slices.DeleteFunc(logins, func(login credentials.Login) bool { return !login.Bot || i.name != "" && !login.Is(i.name) })
	switch {
	case len(bots) == 0:
		return credentials.Login{}, fmt.Errorf(
			"no such bot is saved for %s; use 'otys bot create NAME' or 'otys bot token NAME', or set OTYS_TOKEN", session.URL())
	case len(bots) == 1 || i.name != "":
		return bots[len(bots)-1], nil
	}
	var names []string
	for _, bot := range bots {
		names = append(names, printable.Line(bot.Name))
	}
	return credentials.Login{}, usage.Errorf("choose a bot with --bot: %s", strings.Join(names, ", "))
}
