package bot

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	maxSeriesGames = 1000
	maxAtOnce      = 64
)

// challenger is what the command line says about a series.
type challenger struct {
	bot                    identity
	games, atOnce          int
	clock, records         string
	rated, private, asJSON bool
}

func challenge(caller *remote.Caller) *cobra.Command {
	var c challenger
	cmd := &cobra.Command{
		Use:   "challenge NAME...",
		Short: "Play a series of games against other bots",
		Long: `Seats your bot against a house bot or a connected remote one, game after game, and sums up. Two or three names
make a larger table. Your bot must be connected, as by 'otys bot run': its workers make the moves.

Ctrl-C starts no more games, withdraws an open challenge, and sums up those that have ended. The workers finish
the games that are running.`,
		Example: `  otys bot challenge hard --games 20
  otys bot challenge deep-two --bot deep-one --games 100 --rated=false --json`,
		Args: cobra.RangeArgs(1, otys.MaxPlayers-1),
		RunE: func(cmd *cobra.Command, names []string) error { return c.run(cmd, caller.Server, names) },
	}
	c.bot.addFlags(cmd)
	flags := cmd.Flags()
	flags.IntVar(&c.games, "games", 10, "how many games to play")
	flags.IntVar(&c.atOnce, "at-once", 4, "how many of them to play at a time, if the bots have room")
	flags.StringVar(&c.clock, "clock", "normal", "fast, normal, relaxed, slow, none, or a `TIME` such as 10m+10s")
	flags.BoolVar(&c.rated, "rated", true, "count the games for the ratings")
	flags.BoolVar(&c.private, "private", false, "leave the games out of the lists that others see")
	flags.StringVar(&c.records, "records", "", "save each game's record in this `FOLDER`")
	flags.BoolVar(&c.asJSON, "json", false, "print the summary and the games as JSON")
	return cmd
}

func (c *challenger) run(cmd *cobra.Command, server *remote.Server, names []string) error {
	ctx := cmd.Context()
	if err := cmp.Or(usage.Within("games", c.games, 1, maxSeriesGames), usage.Within("at-once", c.atOnce, 1, maxAtOnce)); err != nil {
		return err
	}
	session, err := server.Join(ctx, client.Config{})
	if err != nil {
		return err
	}
	defer session.Close()
	if err := c.bot.signIn(ctx, session); err != nil {
		return err
	}
	table, err := c.table(ctx, session, names)
	if err != nil {
		return err
	}
	records, err := openRecordFolder(c.records)
	if err != nil {
		return err
	}
	s := &series{session: session, table: table, site: session.PublicURL(ctx), records: records, progress: cmd.ErrOrStderr()}
	err = s.play(ctx, c.games, c.atOnce)
	if err != nil && ctx.Err() == nil && len(s.ended)+len(s.running) == 0 {
		return err
	}
	if c.asJSON {
		return errors.Join(err, s.summary().printJSON(cmd.OutOrStdout()))
	}
	s.summary().print(cmd.OutOrStdout())
	return err
}

// table is the request for each game of the series.
func (c *challenger) table(ctx context.Context, session *remote.Session, names []string) (*lobbyv1.CreateTableRequest, error) {
	for _, name := range names {
		if remote.LoginOf(session.Account, "").Is(name) {
			return nil, usage.Errorf("%s cannot play itself; 'otys arena' plays two versions against each other", remote.Name(session.Account))
		}
	}
	var clock *rulesv1.TimeControl
	var err error
	if pace, isPace := remote.ParsePace(c.clock); isPace {
		clock, err = remote.ClockOf(ctx, session.Client, pace)
	} else {
		clock, err = remote.ParseClock(c.clock)
	}
	return &lobbyv1.CreateTableRequest{
		Players: int32(len(names) + 1), Bots: names, Rated: c.rated, Private: c.private, HoldDeclinedSeats: true,
		Options: &rulesv1.MatchOptions{TimeControl: clock},
	}, err
}
