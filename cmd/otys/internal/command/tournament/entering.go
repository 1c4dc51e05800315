package tournament

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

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

func checkIn(caller *remote.Caller) *cobra.Command {
	cmd := about(caller, &cobra.Command{
		Use:     "check-in ID|LINK",
		Short:   "Say that you are there, while check-in is open",
		Example: "  otys tournament check-in k7q2m4x6a3b5c7d2",
	})
	bot := cmd.Flags().String("bot", "", "check in your bot of this `NAME`; one that is connected at the start needs none")
	other := cmd.Flags().String("entrant", "", "for the organiser: check in the entrant of this `NAME`")
	cmd.MarkFlagsMutuallyExclusive("bot", "entrant")
	cmd.RunE = caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, args []string) error {
		entrant, err := findEntrant(cmd, session, cmp.Or(*bot, *other))
		if err == nil {
			_, err = session.Tournaments.CheckIn(cmd.Context(), &lobbyv1.CheckInRequest{TournamentId: args[0], AccountId: entrant.GetId()})
		}
		if err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "%s has checked in.\n", remote.Name(entrant))
		}
		return err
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

// findEntrant returns the account of that name, or the caller if the name is empty.
func findEntrant(cmd *cobra.Command, session *remote.Session, name string) (*lobbyv1.Account, error) {
	if name == "" {
		return session.Account, nil
	}
	found, err := session.Accounts.FindAccount(cmd.Context(), &lobbyv1.FindAccountRequest{Name: name})
	return found.GetAccount(), err
}
