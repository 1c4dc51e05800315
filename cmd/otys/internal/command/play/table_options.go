package play

import (
	"context"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/internal/playname"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/pkg/otys"
)

var tableFlags = []string{"players", "bots", "challenge", "hot-seat", "clock", "rated", "private", "edition", "sponsors", "variant"}

// tableOptions is what the command line says about a new table.
type tableOptions struct {
	players                   []int32
	bots, challenged, hotSeat []string
	rated, private            bool
	clock                     string
	sponsors                  []string
	// pace is the clock, when that is one of the server's presets.
	pace  lobbyv1.Pace
	match rulesv1.MatchOptions
}

func (t *tableOptions) addFlags(flags *pflag.FlagSet) {
	flags.Int32SliceVar(&t.players, "players", nil, "make a table for `N` players, 2 to 4; friends take the seats that are left")
	flags.Lookup("players").DefValue = ""
	flags.StringSliceVar(&t.bots, "bots", nil, "seat these bots: "+strings.Join(bot.Names(), ", ")+", or the `NAMES` of connected ones")
	flags.StringSliceVar(&t.challenged, "challenge", nil, "keep seats for the players with these `NAMES`")
	flags.StringSliceVar(&t.hotSeat, "hot-seat", nil, "the `NAMES` of people who share this terminal; such a game is unrated")
	flags.StringVar(&t.clock, "clock", "", "fast, normal, relaxed, slow, a bank and increment (10m+10s), or a `TIME` for each turn (3d)")
	flags.BoolVar(&t.rated, "rated", true, "count the game for the leaderboard; --rated=false for a casual one")
	flags.BoolVar(&t.private, "private", false, "leave the table out of the list, so that only its link opens it")
	flags.StringVar(&t.match.Edition, "edition", "", "the `NAME` of an edition that the server offers, or the play name of a player's, whose games are unrated")
	flags.StringSliceVar(&t.sponsors, "sponsors", nil, "the sponsors' `SIDES`: standard, advanced or random, once or for each of the five")
	flags.BoolVar(&t.match.DesignerVariant, "variant", false, "play the designer's variant")
}

// completeTableFlags tells the shell the usual values.
func completeTableFlags(cmd *cobra.Command) {
	for flag, values := range map[string]string{
		"players": "2 3 4", "bots": strings.Join(bot.Names(), " "), "clock": "fast normal relaxed slow", "sponsors": "standard advanced random",
	} {
		complete := cobra.FixedCompletions(strings.Fields(values), cobra.ShellCompDirectiveNoFileComp)
		_ = cmd.RegisterFlagCompletionFunc(flag, complete) // It fails only for a flag that does not exist.
	}
}

// chosen reports whether the command line says who plays, so that there is nothing to ask.
func (t *tableOptions) chosen() bool {
	return len(t.players)+len(t.bots)+len(t.challenged)+len(t.hotSeat) > 0 || t.private
}

func (t *tableOptions) seatsTaken() int {
	return max(len(t.hotSeat), 1) + len(t.bots) + len(t.challenged)
}

func (t *tableOptions) read(flags *pflag.FlagSet, quick bool) (err error) {
	if len(t.players) > 1 && !quick {
		return usage.Errorf("--players takes one number, except with --quick")
	}
	if err := usage.CheckPlayers(t.players...); err != nil {
		return err
	}
	for _, players := range t.players {
		if t.seatsTaken() > int(players) {
			return usage.Errorf("that is %d players, you included, and --players is %d", t.seatsTaken(), players)
		}
	}
	if t.seatsTaken() > otys.MaxPlayers {
		return usage.Errorf("that is %d players, you included, and a table has at most %d", t.seatsTaken(), otys.MaxPlayers)
	}
	t.match.DefaultEdition = true
	if (len(t.hotSeat) > 1 || playname.Is(t.match.Edition)) && !flags.Changed("rated") {
		t.rated = false
	}
	if t.match.SponsorSides, err = remote.ParseSides(t.sponsors); err != nil {
		return err
	}
	var isPace bool
	if t.pace, isPace = remote.ParsePace(t.clock); isPace || t.clock == "" {
		return nil
	}
	if quick {
		return usage.Errorf("a quick match's --clock is fast, normal, relaxed or slow")
	}
	t.match.TimeControl, err = remote.ParseClock(t.clock)
	return err
}

// request is the table to ask the server for.
func (t *tableOptions) request(ctx context.Context, c *client.Client) (*lobbyv1.CreateTableRequest, error) {
	request := &lobbyv1.CreateTableRequest{
		Players: int32(max(t.seatsTaken(), otys.MinPlayers)), Bots: t.bots, Opponents: t.challenged, SeatLabels: t.hotSeat,
		Rated: t.rated, Private: t.private, Options: &t.match,
	}
	if len(t.players) > 0 {
		request.Players = t.players[0]
	}
	if t.pace == lobbyv1.Pace_PACE_UNSPECIFIED {
		return request, nil
	}
	var err error
	t.match.TimeControl, err = remote.ClockOf(ctx, c, t.pace)
	return request, err
}
