// Package tournament is the commands with which players follow and enter tournaments.
package tournament

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

// Command returns `otys tournament` and its subcommands.
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "tournament",
		Aliases: []string{"tournaments"},
		Short:   "List tournaments, see their standings, and enter them",
		Long:    "Lists the latest tournaments. Organisers run them from the page.",
		Example: `  otys tournament
  otys tournament join k7q2m4x6a3b5c7d2
  otys tournament standings k7q2m4x6a3b5c7d2`,
		Args: cobra.NoArgs,
	}
	caller := remote.CallerFlags(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print the server's reply as JSON")
	cmd.RunE = caller.Reader(func(cmd *cobra.Command, session *remote.Session, _ []string) error {
		listed, err := session.Tournaments.ListTournaments(cmd.Context(), &lobbyv1.ListTournamentsRequest{})
		if err != nil {
			return err
		}
		if *asJSON {
			return console.PrintJSON(cmd.OutOrStdout(), listed)
		}
		printList(cmd.OutOrStdout(), listed.GetTournaments())
		return nil
	})
	cmd.AddCommand(standings(caller), join(caller), withdraw(caller))
	return cmd
}

// about returns a command whose argument is a tournament's id or link. By its RunE, args[0] is the id.
func about(caller *remote.Caller, cmd *cobra.Command) *cobra.Command {
	cmd.Args = cobra.ExactArgs(1)
	cmd.PreRunE = func(_ *cobra.Command, args []string) (err error) {
		args[0], err = caller.Locate(args[0])
		return err
	}
	return cmd
}

func standings(caller *remote.Caller) *cobra.Command {
	cmd := about(caller, &cobra.Command{
		Use:     "standings ID|LINK",
		Short:   "Print a tournament's standings",
		Example: "  otys tournament standings k7q2m4x6a3b5c7d2 --csv > standings.csv",
	})
	asJSON := cmd.Flags().Bool("json", false, "print the standings and every round as JSON")
	asCSV := cmd.Flags().Bool("csv", false, "print the standings for a spreadsheet")
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
	cmd.RunE = caller.Reader(func(cmd *cobra.Command, session *remote.Session, args []string) error {
		if *asCSV {
			exported, err := session.Tournaments.ExportTournament(cmd.Context(), &lobbyv1.ExportTournamentRequest{TournamentId: args[0]})
			if err != nil {
				return err
			}
			return console.PrintFile(cmd.OutOrStdout(), exported.GetCsv())
		}
		found, err := session.Tournaments.GetTournament(cmd.Context(), &lobbyv1.GetTournamentRequest{TournamentId: args[0]})
		if err != nil {
			return err
		}
		if *asJSON {
			return console.PrintJSON(cmd.OutOrStdout(), found.GetDetails())
		}
		printStandings(cmd.OutOrStdout(), found.GetDetails())
		return nil
	})
	return cmd
}

func join(caller *remote.Caller) *cobra.Command {
	cmd := about(caller, &cobra.Command{
		Use:     "join ID|LINK",
		Short:   "Enter a tournament or accept the organiser's entry, also for one of your bots",
		Example: "  otys tournament join k7q2m4x6a3b5c7d2 --bot deep-one",
	})
	code := cmd.Flags().String("code", "", "the organiser's `CODE`, for a tournament by invitation")
	bot := cmd.Flags().String("bot", "", "enter your bot of this `NAME`")
	locate := cmd.PreRunE
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		*code = cmp.Or(*code, args[0]) // An invitation link has the code in it, and the server finds it there.
		return locate(cmd, args)
	}
	cmd.RunE = caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, args []string) error {
		entrant, err := findEntrant(cmd, session, *bot)
		if err != nil {
			return err
		}
		request := &lobbyv1.JoinTournamentRequest{TournamentId: args[0], InvitationCode: *code}
		advice := "When a round starts, 'otys play' offers your match."
		if *bot != "" {
			request.BotId, advice = entrant.GetId(), "Keep it running: a bot that does not move scores 0."
		}
		joined, err := session.Tournaments.JoinTournament(cmd.Context(), request)
		if err != nil {
			return err
		}
		tournament := joined.GetDetails().GetTournament()
		fmt.Fprintf(cmd.OutOrStdout(), "%s has entered %s (%s).\n%s\n",
			remote.Name(entrant), printable.Line(tournament.GetSettings().GetName()), progress(tournament), advice)
		return nil
	})
	return cmd
}

func withdraw(caller *remote.Caller) *cobra.Command {
	cmd := about(caller, &cobra.Command{
		Use:     "withdraw ID|LINK",
		Short:   "Leave a tournament's rounds to come",
		Example: "  otys tournament withdraw k7q2m4x6a3b5c7d2",
	})
	bot := cmd.Flags().String("bot", "", "withdraw your bot of this `NAME`")
	cmd.RunE = caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, args []string) error {
		entrant, err := findEntrant(cmd, session, *bot)
		if err != nil {
			return err
		}
		request := &lobbyv1.WithdrawFromTournamentRequest{TournamentId: args[0], AccountId: entrant.GetId()}
		left, err := session.Tournaments.WithdrawFromTournament(cmd.Context(), request)
		if err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "%s has withdrawn from %s.\n",
			remote.Name(entrant), printable.Line(left.GetDetails().GetTournament().GetSettings().GetName()))
		return nil
	})
	return cmd
}

// findEntrant returns the bot of that name, or the caller if the name is empty.
func findEntrant(cmd *cobra.Command, session *remote.Session, bot string) (*lobbyv1.Account, error) {
	if bot == "" {
		return session.Account, nil
	}
	found, err := session.Accounts.FindAccount(cmd.Context(), &lobbyv1.FindAccountRequest{Name: bot})
	return found.GetAccount(), err
}
