package bot

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func online(caller *remote.Caller) *cobra.Command {
	cmd := &cobra.Command{Use: "online", Short: "List the bots that can be seated now", Example: "  otys bot online", Args: cobra.NoArgs}
	asJSON := jsonFlag(cmd)
	cmd.RunE = caller.Anyone(func(cmd *cobra.Command, session *remote.Session, _ []string) error {
		listed, err := session.Bots.ListBots(cmd.Context(), &lobbyv1.ListBotsRequest{PageSize: mostListed})
		if err != nil {
			return err
		}
		if *asJSON {
			return console.PrintJSON(cmd.OutOrStdout(), listed)
		}
		table := console.NewTable("Bot", "Author", ">2 players", ">3 players", ">4 players", "Games now")
		for _, bot := range listed.GetBots() {
			author, games := "the house", ""
			if bot.GetAuthor() != nil {
				author, games = remote.Name(bot.GetAuthor()), fmt.Sprint(bot.GetPlaying(), " of ", bot.GetCapacity())
			}
			table.Add(remote.Name(bot.GetAccount()), author, rating(bot, 2), rating(bot, 3), rating(bot, 4), games)
		}
		table.Print(cmd.OutOrStdout())
		return nil
	})
	return cmd
}

// mostListed is the largest page that the server gives.
const mostListed = 200

// rating has a question mark while it is provisional.
func rating(bot *lobbyv1.ListedBot, players int32) string {
	at := slices.IndexFunc(bot.GetRatings(), func(rating *lobbyv1.BotRating) bool { return rating.GetPlayers() == players })
	switch {
	case at < 0:
		return "-"
	case bot.GetRatings()[at].GetProvisional():
		return fmt.Sprint(bot.GetRatings()[at].GetRating(), "?")
	default:
		return fmt.Sprint(bot.GetRatings()[at].GetRating())
	}
}
