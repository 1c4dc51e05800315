package bot

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

func versions(caller *remote.Caller) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "versions NAME",
		Short: "Show any bot's results by version",
		Long: `Lists a bot's results under each label that 'otys bot run --version-label' gave it, the last played first.
Opponents is their mean rating in the rated games, and Rating the bot's own after the last of those.`,
		Example: "  otys bot versions deep-one",
		Args:    cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = caller.Anyone(func(cmd *cobra.Command, session *remote.Session, args []string) error {
		found, err := session.Accounts.FindAccount(cmd.Context(), &lobbyv1.FindAccountRequest{Name: args[0]})
		if err != nil {
			return err
		}
		if !found.GetAccount().GetBot() {
			return fmt.Errorf("%s is no bot", remote.Name(found.GetAccount()))
		}
		reply, err := session.Scoring.GetProfile(cmd.Context(), &scoringv1.GetProfileRequest{AccountId: found.GetAccount().GetId()})
		records := reply.GetProfile().GetVersions()
		switch {
		case err != nil:
			return err
		case *asJSON:
			return console.PrintJSON(cmd.OutOrStdout(), reply.GetProfile())
		case len(records) == 0:
			fmt.Fprintf(cmd.OutOrStdout(), "%s has finished no game under a label; 'otys bot run --version-label LABEL' gives it one.\n", remote.Name(found.GetAccount()))
			return nil
		}
		table := console.NewTable("Version", ">Players", ">Games", ">Won", ">Left", ">Place", ">Prestige", ">Rated", ">Opponents", ">Rating", "Last played")
		for _, v := range records {
			var opponents, rating any = "-", "-"
			if v.GetRatedGames() > 0 {
				opponents, rating = v.GetAverageOpponentRating(), v.GetRating()
			}
			table.Add(v.GetVersion(), v.GetPlayers(), v.GetGames(), console.Percent(float64(v.GetWins())/float64(v.GetGames())), v.GetLeft(),
				fmt.Sprintf("%.2f", v.GetAveragePlace()), fmt.Sprintf("%.1f", v.GetAveragePrestige()), v.GetRatedGames(), opponents, rating, date(v.GetLastTime()))
		}
		table.Print(cmd.OutOrStdout())
		return nil
	})
	return cmd
}
