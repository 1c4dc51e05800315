package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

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
	// seriesCapacity has room for a series within one person's share, which is half.
	seriesCapacity = 2 * maxAtOnce
)

// challenger is what the command line says about a series.
type challenger struct {
	bot identity
	// worker makes the moves, if the command line names a program or an engine.
	worker                 worker
	names                  []string
	games, atOnce          int
	clock, records         string
	rated, private, asJSON bool
}

func challenge(caller *remote.Caller) *cobra.Command {
	var c challenger
	cmd := &cobra.Command{
		Use:   "challenge NAME... [-- PROGRAM [ARGUMENT]...]",
		Short: "Play a series of games against other bots",
		Long: `Seats your bot against a house bot or a connected remote one, game after game, and sums up. Two or three names
make a larger table. The PROGRAM, or --engine, makes your bot's moves until the series ends. Without either, the bot
must be connected, as by 'otys bot run', and its workers make them.

Ctrl-C starts no more games, withdraws an open challenge, and sums up those that have ended. The games that are
running are left to the bot's workers, or wait for one while their clocks run.`,
		Example: `  otys bot challenge hard --games 20 --version-label v2 -- python3 my_bot.py
  otys bot challenge deep-two --bot deep-one --games 100 --rated=false --json`,
		Args: c.readArguments,
		RunE: func(cmd *cobra.Command, _ []string) error { return c.run(cmd, caller.Server) },
	}
	c.worker.addFlags(cmd)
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

func (c *challenger) readArguments(cmd *cobra.Command, args []string) error {
	c.names = args
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		c.names, c.worker.players.command = args[:dash], args[dash:]
	}
	if err := cobra.RangeArgs(1, otys.MaxPlayers-1)(cmd, c.names); err != nil {
		return err
	}
	if c.worker.players.named() {
		return c.worker.check()
	}
	if i := slices.IndexFunc(workerFlags, cmd.Flags().Changed); i >= 0 {
		return usage.Errorf("--%s needs a program after --, or --engine; otherwise give it to 'otys bot run'", workerFlags[i])
	}
	return nil
}

func (c *challenger) run(cmd *cobra.Command, server *remote.Server) error {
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
	table, err := c.table(ctx, session)
	if err != nil {
		return err
	}
	records, err := openRecordFolder(c.records)
	if err != nil {
		return err
	}
	s := &series{session: session, table: table, site: session.PublicURL(ctx), records: records, progress: &sharedWriter{out: cmd.ErrOrStderr()}}
	if c.worker.players.named() {
		err = c.playWithWorker(ctx, s)
	} else {
		err = s.play(ctx, c.games, c.atOnce)
	}
	if err != nil && ctx.Err() == nil && len(s.ended)+len(s.running) == 0 {
		return err
	}
	if c.asJSON {
		return errors.Join(err, s.summary().printJSON(cmd.OutOrStdout()))
	}
	s.summary().print(cmd.OutOrStdout())
	return err
}

// playWithWorker keeps the bot connected for as long as the series lasts. It would leave any other game unfinished, so it takes none.
func (c *challenger) playWithWorker(ctx context.Context, s *series) error {
	if err := checkOffLadder(ctx, s.session); err != nil {
		return err
	}
	if checkConnected(ctx, s.session) == nil {
		fmt.Fprintf(s.progress, "%s is connected already, and its other workers will share these games.\n", remote.Name(s.session.Account))
	}
	w := &c.worker
	release, err := w.prepare(s.progress)
	if err != nil {
		return err
	}
	defer release()
	w.journal = newJournal(ctx, s.session, w.log, "")
	w.journal.quiet = true

	connected := make(chan struct{})
	bot := client.Bot{
		Capacity: seriesCapacity, Connected: sync.OnceFunc(func() { close(connected) }),
		Consider: func(*lobbyv1.Table) (bool, lobbyv1.DeclineReason) {
			return false, lobbyv1.DeclineReason_DECLINE_REASON_BUSY
		},
	}
	working, stop := context.WithCancelCause(ctx)
	var serving sync.WaitGroup
	serving.Go(func() { stop(w.serve(working, s.session, bot, func(context.Context) error { return nil })) })
	select {
	case <-connected:
		s.ownWorker = true
		err = s.play(working, c.games, c.atOnce)
	case <-working.Done():
	}
	err = cmp.Or(context.Cause(working), err)
	stop(nil)
	serving.Wait()
	if len(s.running) > 0 {
		fmt.Fprintln(s.progress, "The running games wait for 'otys bot run' or the next series, while their clocks run.")
	}
	// An interruption from the keyboard also ends the program, which is then no failure of its own.
	return cmp.Or(ctx.Err(), err)
}

func checkOffLadder(ctx context.Context, session *remote.Session) error {
	reply, err := session.Queue.GetTicket(ctx, &lobbyv1.GetTicketRequest{})
	if reply.GetTicket().GetState() == lobbyv1.TicketState_TICKET_STATE_WAITING {
		return fmt.Errorf("%s is in the bots' queue, whose games would be left unfinished when the series ends; "+
			"take it out with 'otys bot queue --leave', or use 'otys bot run' for the program", remote.Name(session.Account))
	}
	return err
}

// table is the request for each game of the series.
func (c *challenger) table(ctx context.Context, session *remote.Session) (*lobbyv1.CreateTableRequest, error) {
	for _, name := range c.names {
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
		Players: int32(len(c.names) + 1), Bots: c.names, Rated: c.rated, Private: c.private, HoldDeclinedSeats: true,
		Options: &rulesv1.MatchOptions{TimeControl: clock},
	}, err
}
