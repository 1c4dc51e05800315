package tournament

import (
	"context"
	"crypto/rand"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/types/known/fieldmaskpb"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// reply is what each of an organiser's calls gives.
type reply interface {
	GetDetails() *lobbyv1.TournamentDetails
}

// organise returns a command that makes an organiser's call about args[0], and tells where the tournament then stands.
func organise(caller *remote.Caller, cmd *cobra.Command, call func(context.Context, *remote.Session, []string) (reply, error)) *cobra.Command {
	cmd.RunE = caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, args []string) error {
		changed, err := call(cmd.Context(), session, args)
		if err == nil {
			printState(cmd, session, changed.GetDetails().GetTournament())
		}
		return err
	})
	return about(caller, cmd)
}

func printState(cmd *cobra.Command, session *remote.Session, t *lobbyv1.Tournament) {
	printHeading(cmd.OutOrStdout(), t)
	link := session.PublicURL(cmd.Context()) + "/tournament/" + t.GetId()
	if code := t.GetInvitationCode(); code != "" {
		link += "#" + code
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Entrants: %d\n%s\n", t.GetEntrants(), printable.Line(link))
}

func create(caller *remote.Caller) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "create NAME",
		Short: "Make a tournament that is open for sign-up, and print its link",
		Example: `  otys tournament create "Club night" --players 3 --rounds 4 --start "2027-03-01 20:00" --check-in 15m
  otys tournament create "Spring league" --all-at-once --clock 1d --end 60d --knockout 4
  otys tournament create "Bot open" --for bots --games-per-pairing 20 --one-per-author`,
		Args: cobra.ExactArgs(1),
	}
	flags := newSettingFlags()
	cmd.Flags().AddFlagSet(flags.set)
	asJSON := cmd.Flags().Bool("json", false, "print the tournament as JSON")
	cmd.RunE = caller.SignedIn(func(cmd *cobra.Command, session *remote.Session, args []string) error {
		settings, err := flags.read(cmd.Context(), session.Client, &rulesv1.MatchOptions{})
		if err != nil {
			return err
		}
		settings.Name = args[0]
		created, err := session.Tournaments.CreateTournament(cmd.Context(), &lobbyv1.CreateTournamentRequest{Settings: settings, RequestId: rand.Text()})
		switch {
		case err != nil:
			return err
		case *asJSON:
			return console.PrintJSON(cmd.OutOrStdout(), created.GetDetails())
		}
		printState(cmd, session, created.GetDetails().GetTournament())
		return nil
	})
	return cmd
}

func edit(caller *remote.Caller) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "edit ID|LINK",
		Short:   "Change the settings that do not matter yet; those not named stay",
		Example: `  otys tournament edit k7q2m4x6a3b5c7d2 --end "2027-05-01 23:00"`,
	}
	flags := newSettingFlags()
	flags.set.StringVar(&flags.settings.Name, "name", "", "its new `NAME`")
	cmd.Flags().AddFlagSet(flags.set)
	return organise(caller, cmd, func(ctx context.Context, session *remote.Session, args []string) (reply, error) {
		if len(flags.changed()) == 0 {
			return nil, usage.Errorf("name a setting to change, such as --start")
		}
		current, err := session.Tournaments.GetTournament(ctx, &lobbyv1.GetTournamentRequest{TournamentId: args[0]})
		if err != nil {
			return nil, err
		}
		settings, err := flags.read(ctx, session.Client, current.GetDetails().GetTournament().GetSettings().GetOptions())
		if err != nil {
			return nil, err
		}
		return session.Tournaments.UpdateTournament(ctx, &lobbyv1.UpdateTournamentRequest{
			TournamentId: args[0], Settings: settings, UpdateMask: &fieldmaskpb.FieldMask{Paths: flags.changed()},
		})
	})
}

func add(caller *remote.Caller) *cobra.Command {
	return organise(caller, &cobra.Command{
		Use:     "add ID|LINK NAME...",
		Short:   "Enter players or bots, as the organiser",
		Example: "  otys tournament add k7q2m4x6a3b5c7d2 easy medium deep-one",
		Args:    cobra.MinimumNArgs(2),
	}, func(ctx context.Context, session *remote.Session, args []string) (added reply, err error) {
		for _, name := range args[1:] {
			if added, err = session.Tournaments.AddEntrant(ctx, &lobbyv1.AddEntrantRequest{TournamentId: args[0], Account: name}); err != nil {
				return nil, fmt.Errorf("%s and those after it were not added: %s", printable.Line(name), remote.Sentence(err))
			}
		}
		return added, nil
	})
}

func remove(caller *remote.Caller) *cobra.Command {
	return organise(caller, &cobra.Command{
		Use:     "remove ID|LINK NAME",
		Short:   "Withdraw an entrant, as the organiser",
		Example: "  otys tournament remove k7q2m4x6a3b5c7d2 deep-one",
		Args:    cobra.ExactArgs(2),
	}, func(ctx context.Context, session *remote.Session, args []string) (reply, error) {
		found, err := session.Accounts.FindAccount(ctx, &lobbyv1.FindAccountRequest{Name: args[1]})
		if err != nil {
			return nil, err
		}
		return session.Tournaments.WithdrawFromTournament(ctx, &lobbyv1.WithdrawFromTournamentRequest{TournamentId: args[0], AccountId: found.GetAccount().GetId()})
	})
}

func announce(caller *remote.Caller) *cobra.Command {
	return organise(caller, &cobra.Command{
		Use:     "announce ID|LINK TEXT",
		Short:   "Tell the entrants something, and put it on the page",
		Example: `  otys tournament announce k7q2m4x6a3b5c7d2 "The final starts at nine."`,
		Args:    cobra.ExactArgs(2),
	}, func(ctx context.Context, session *remote.Session, args []string) (reply, error) {
		return session.Tournaments.PostAnnouncement(ctx, &lobbyv1.PostAnnouncementRequest{TournamentId: args[0], Text: args[1], RequestId: rand.Text()})
	})
}

// verb is a command that takes only the tournament.
func verb(name, short string) *cobra.Command {
	return &cobra.Command{Use: name + " ID|LINK", Short: short, Example: "  otys tournament " + name + " k7q2m4x6a3b5c7d2"}
}

func start(caller *remote.Caller) *cobra.Command {
	return organise(caller, verb("start", "Start now, or cut a break short"), func(ctx context.Context, session *remote.Session, args []string) (reply, error) {
		return session.Tournaments.StartTournament(ctx, &lobbyv1.StartTournamentRequest{TournamentId: args[0]})
	})
}

func pause(caller *remote.Caller) *cobra.Command {
	return organise(caller, verb("pause", "Start no more games until it is resumed"), func(ctx context.Context, session *remote.Session, args []string) (reply, error) {
		return session.Tournaments.PauseTournament(ctx, &lobbyv1.PauseTournamentRequest{TournamentId: args[0], Paused: true})
	})
}

func resume(caller *remote.Caller) *cobra.Command {
	return organise(caller, verb("resume", "Go on after a pause"), func(ctx context.Context, session *remote.Session, args []string) (reply, error) {
		return session.Tournaments.PauseTournament(ctx, &lobbyv1.PauseTournamentRequest{TournamentId: args[0]})
	})
}

func cancel(caller *remote.Caller) *cobra.Command {
	return organise(caller, verb("cancel", "Call a tournament off, and abort its games"), func(ctx context.Context, session *remote.Session, args []string) (reply, error) {
		return session.Tournaments.CancelTournament(ctx, &lobbyv1.CancelTournamentRequest{TournamentId: args[0]})
	})
}

func handOver(caller *remote.Caller) *cobra.Command {
	return organise(caller, &cobra.Command{
		Use:     "hand-over ID|LINK ORGANISER",
		Short:   "Give a tournament to another organiser",
		Example: "  otys tournament hand-over k7q2m4x6a3b5c7d2 ada",
		Args:    cobra.ExactArgs(2),
	}, func(ctx context.Context, session *remote.Session, args []string) (reply, error) {
		return session.Tournaments.HandOverTournament(ctx, &lobbyv1.HandOverTournamentRequest{TournamentId: args[0], Account: args[1]})
	})
}

func correct(caller *remote.Caller) *cobra.Command {
	return organise(caller, &cobra.Command{
		Use:     "correct ID|LINK ROUND TABLE PLACES",
		Short:   "Set a table's result; a game under way is aborted",
		Long:    "PLACES has a place for each seat, in the order of 'otys tournament games', or f for a forfeit.",
		Example: "  otys tournament correct k7q2m4x6a3b5c7d2 2 5 2,1,f",
		Args:    cobra.ExactArgs(4),
	}, func(ctx context.Context, session *remote.Session, args []string) (reply, error) {
		round, roundErr := strconv.ParseInt(args[1], 10, 32)
		table, tableErr := strconv.ParseInt(args[2], 10, 32)
		if roundErr != nil || tableErr != nil {
			return nil, usage.Errorf("ROUND and TABLE are numbers, as 'otys tournament games' prints them")
		}
		request := &lobbyv1.CorrectResultRequest{TournamentId: args[0], Round: int32(round), Table: int32(table)}
		for i, word := range strings.Split(strings.ReplaceAll(args[3], " ", ""), ",") {
			place, err := strconv.ParseInt(word, 10, 32)
			if strings.EqualFold(word, "f") {
				request.ForfeitSeats = append(request.ForfeitSeats, int32(i+1))
			} else if err != nil {
				return nil, usage.Errorf("%q is no place; write them as in 2,1,f", word)
			}
			request.Places = append(request.Places, int32(place))
		}
		return session.Tournaments.CorrectResult(ctx, request)
	})
}
