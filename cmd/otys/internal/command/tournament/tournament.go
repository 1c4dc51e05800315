// Package tournament is the commands with which players follow and enter tournaments, and organisers run them.
package tournament

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/pkg/client"
)

// Command returns `otys tournament` and its subcommands.
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "tournament",
		Aliases: []string{"tournaments"},
		Short:   "List, follow, enter and run tournaments",
		Long:    "Lists the latest tournaments. To create and run one, the saved account must be an organiser: see 'otys admin appoint'.",
		Example: `  otys tournament
  otys tournament join k7q2m4x6a3b5c7d2
  otys tournament standings k7q2m4x6a3b5c7d2
  otys tournament create "Winter cup" --format knockout`,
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
	cmd.AddCommand(
		standings(caller), games(caller), calendar(caller), join(caller), checkIn(caller), withdraw(caller),
		create(caller), edit(caller), add(caller), remove(caller), announce(caller),
		start(caller), pause(caller), resume(caller), correct(caller), cancel(caller), handOver(caller),
	)
	return cmd
}

// about returns a command whose first argument is a tournament's id or link. By its RunE, args[0] is the id.
func about(caller *remote.Caller, cmd *cobra.Command) *cobra.Command {
	if cmd.Args == nil {
		cmd.Args = cobra.ExactArgs(1)
	}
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
	wait := cmd.Flags().Bool("wait", false, "first wait until the tournament is over")
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
	cmd.RunE = caller.Reader(func(cmd *cobra.Command, session *remote.Session, args []string) error {
		if *wait {
			if err := awaitEnd(cmd.Context(), session, args[0]); err != nil {
				return err
			}
		}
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

func awaitEnd(ctx context.Context, session *remote.Session, id string) error {
	for update, err := range client.Follow(ctx, session.Client, session.Tournaments.WatchTournament, &lobbyv1.WatchTournamentRequest{TournamentId: id}) {
		if err != nil || isOver(update.GetDetails().GetTournament()) {
			return err
		}
	}
	return errors.New("the server ended the stream of the tournament")
}

func games(caller *remote.Caller) *cobra.Command {
	cmd := about(caller, &cobra.Command{
		Use:     "games ID|LINK",
		Short:   "Print a tournament's games: played, under way and to come",
		Example: "  otys tournament games k7q2m4x6a3b5c7d2 --of ada",
	})
	of := cmd.Flags().String("of", "", "only those of the entrant with this `NAME`")
	cmd.RunE = caller.Reader(func(cmd *cobra.Command, session *remote.Session, args []string) error {
		found, err := session.Tournaments.GetTournament(cmd.Context(), &lobbyv1.GetTournamentRequest{TournamentId: args[0]})
		var entrant *lobbyv1.Account
		if err == nil && *of != "" {
			entrant, err = findEntrant(cmd, session, *of)
		}
		if err == nil {
			printGames(cmd.OutOrStdout(), found.GetDetails(), entrant.GetId())
		}
		return err
	})
	return cmd
}

func calendar(caller *remote.Caller) *cobra.Command {
	cmd := about(caller, &cobra.Command{
		Use:     "calendar ID|LINK",
		Short:   "Print a tournament's dates as an iCalendar file",
		Example: "  otys tournament calendar k7q2m4x6a3b5c7d2 > cup.ics",
	})
	cmd.RunE = caller.Reader(func(cmd *cobra.Command, session *remote.Session, args []string) error {
		file, err := session.Tournaments.ExportCalendar(cmd.Context(), &lobbyv1.ExportCalendarRequest{TournamentId: args[0], SiteUrl: session.PublicURL(cmd.Context())})
		if err != nil {
			return err
		}
		return console.PrintFile(cmd.OutOrStdout(), file.GetIcs())
	})
	return cmd
}
