package bot

import (
	"cmp"
	"context"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/internal/words"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

const maxCapacity = 1000

// runner is a worker that stays connected, and takes the games that its terms allow.
type runner struct {
	worker
	bot      identity
	terms    terms
	capacity int
	records  string
	queue    bool

	away atomic.Bool
}

func run(caller *remote.Caller) *cobra.Command {
	var r runner
	cmd := &cobra.Command{
		Use:   "run [flags] -- PROGRAM [ARGUMENT]...",
		Short: "Play a bot's matches with any program",
		Long: `Connects a bot to a server until it is interrupted. The program reads one JSON object on each line, and
prints one of its legalMoves whenever that list is not empty. docs/bots.md has the protocol.
With --engine, a built-in bot or weights from otys train play instead of a program.

If the program ends, hangs or keeps giving illegal moves, this stops with status 1. Its matches wait, or go
to another worker with the same token. With --restarts it is started again, and a match in which it keeps
failing is resigned, so that the others go on.`,
		Example: `  otys bot run -- python3 examples/linebot/bot.py
  otys bot run --version-label v2 --restarts 10 --records games -- ./my-bot
  otys bot run --engine hard:200000:weights.bin
  OTYS_TOKEN=… otys bot run --server https://otys.example --players 2 --queue -- ./my-bot`,
		Args: func(_ *cobra.Command, args []string) error {
			r.players.command = args
			return r.check()
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			err := r.run(cmd, caller.Server)
			// An interruption from the keyboard also ends the program, which is then no failure of its own.
			if cmd.Context().Err() == nil {
				return err
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.SetInterspersed(false)
	r.bot.addFlags(cmd)
	r.terms.addFlags(cmd)
	flags.IntVar(&r.capacity, "capacity", 16, "how many matches to play at once")
	flags.BoolVar(&r.queue, "queue", false, "also join the bots' queue, until 'otys bot queue --leave'")
	flags.StringVar(&r.records, "records", "", "save each finished match's record in this `FOLDER`")
	r.addFlags(cmd)
	return cmd
}

func (r *runner) run(cmd *cobra.Command, server *remote.Server) error {
	ctx := cmd.Context()
	if r.capacity < 1 || r.capacity > maxCapacity {
		return usage.Errorf("--capacity must be from 1 to %d", maxCapacity)
	}
	if err := usage.CheckPlayers(r.terms.players...); err != nil {
		return err
	}
	release, err := r.prepare(&sharedWriter{out: cmd.ErrOrStderr()})
	if err != nil {
		return err
	}
	defer release()
	records, err := openRecordFolder(r.records)
	if err != nil {
		return err
	}
	session, err := server.Join(ctx, client.Config{OnRetry: r.noteOutage})
	if err != nil {
		return err
	}
	defer session.Close()
	if err := r.bot.signIn(ctx, session); err != nil {
		return err
	}
	if err := r.terms.declare(ctx, session.Bots); err != nil {
		return err
	}
	r.journal = newJournal(ctx, session, r.log, records)
	return r.serve(ctx, session, r.asBot(session), func(ctx context.Context) error { return r.joinQueue(ctx, session) })
}

func (r *runner) joinQueue(ctx context.Context, session *remote.Session) error {
	if !r.queue {
		return nil
	}
	warning, err := joinLadder(ctx, session, r.terms.ticket())
	if err == nil {
		r.log.Print(cmp.Or(r.terms.objectToLadder(ctx, session.Client), warning,
			"In the bots' queue: other bots come first, and house bots fill the rest after a minute."))
	}
	return err
}

func (r *runner) asBot(session *remote.Session) client.Bot {
	name := remote.Name(session.Account)
	if r.version != "" {
		name += " (version " + r.version + ")"
	}
	games := "up to " + words.Count(r.capacity, "match", "matches") + " at once"
	if session.Account.GetKind() == rulesv1.AccountKind_ACCOUNT_KIND_HOUSE_BOT {
		games = "every game in which it is seated, as a house bot"
	}
	bot := client.Bot{Capacity: r.capacity, Connected: func() {
		r.away.Store(false)
		r.log.Printf("%s is connected to %s, and plays %s", name, session.URL(), games)
	}}
	if r.terms.choosy() {
		bot.Consider = r.terms.consider
	}
	return bot
}

func (r *runner) noteOutage(err error) {
	if !r.away.Swap(true) {
		r.log.Printf("%s; trying again", remote.Sentence(err))
	}
}
