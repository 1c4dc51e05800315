package bot

import (
	"cmp"
	"context"
	"log"
	"sync/atomic"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/linebot"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/internal/botversion"
	"github.com/otys-online/otys/internal/words"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

const (
	maxCapacity  = 1000
	maxProcesses = 64
	maxRestarts  = 1000
)

// runner plays a bot's matches with copies of its program.
type runner struct {
	bot                           identity
	terms                         terms
	players                       playerOptions
	capacity, processes, restarts int
	version, records              string
	queue                         bool

	log     *log.Logger
	pool    *pool
	journal *journal
	away    atomic.Bool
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
			return r.players.check()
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
	flags.IntVar(&r.processes, "processes", 1, "how many copies of the program share them")
	flags.DurationVar(&r.players.timeout, "timeout", linebot.DefaultTimeout, "how long the program may take over one move")
	flags.BoolVar(&r.queue, "queue", false, "also join the bots' queue, until 'otys bot queue --leave'")
	flags.StringVar(&r.players.engine, "engine", "", "play as a built-in `BOT` instead of a program, such as medium or hard:EFFORT:FILE")
	flags.StringVar(&r.version, "version-label", "", "count the games under this `LABEL` in 'otys bot versions' and on the bot's profile")
	flags.IntVar(&r.restarts, "restarts", 0, "start a program that fails again, up to `N` times without a legal move between")
	flags.StringVar(&r.records, "records", "", "save each finished match's record in this `FOLDER`")
	flags.StringVar(&r.players.transcript, "transcript", "", "add every line to and from the program to this `FILE`")
	cmd.MarkFlagsMutuallyExclusive("engine", "transcript")
	return cmd
}

func (r *runner) check() error {
	switch {
	case r.capacity < 1 || r.capacity > maxCapacity:
		return usage.Errorf("--capacity must be from 1 to %d", maxCapacity)
	case r.processes < 1 || r.processes > maxProcesses:
		return usage.Errorf("--processes must be from 1 to %d", maxProcesses)
	case r.restarts < 0 || r.restarts > maxRestarts:
		return usage.Errorf("--restarts must be from 0 to %d", maxRestarts)
	case r.players.timeout <= 0:
		return usage.Errorf("--timeout must be above 0")
	case !botversion.Valid(r.version):
		return usage.Errorf("--version-label %.40q: %s", r.version, botversion.Rule)
	default:
		return usage.CheckPlayers(r.terms.players...)
	}
}

func (r *runner) run(cmd *cobra.Command, server *remote.Server) error {
	if err := r.check(); err != nil {
		return err
	}
	messages := &sharedWriter{out: cmd.ErrOrStderr()}
	r.log = log.New(messages, "", log.Ltime)
	start, closeTranscript, err := r.players.prepare(messages, r.log)
	if err != nil {
		return err
	}
	defer closeTranscript()
	records, err := openRecordFolder(r.records)
	if err != nil {
		return err
	}
	session, err := server.Join(cmd.Context(), client.Config{OnRetry: r.noteOutage})
	if err != nil {
		return err
	}
	defer session.Close()
	if err := r.bot.signIn(cmd.Context(), session); err != nil {
		return err
	}
	if err := r.terms.declare(cmd.Context(), session.Bots); err != nil {
		return err
	}
	r.journal = newJournal(cmd.Context(), session, r.log, records)
	r.pool = newPool(start, r.restarts, r.log)

	ctx, stop := context.WithCancel(cmd.Context())
	group, ctx := errgroup.WithContext(ctx)
	defer func() {
		stop()
		_ = group.Wait() // This only lets the copies end.
	}()
	for number := 1; number <= r.processes; number++ {
		first, err := start(number)
		if err != nil {
			return err
		}
		group.Go(func() error { return r.pool.keep(ctx, number, first) })
	}
	if r.queue {
		warning, err := joinLadder(ctx, session, r.terms.ticket())
		if err != nil {
			return err
		}
		if warning = cmp.Or(r.terms.objectToLadder(ctx, session.Client), warning); warning != "" {
			r.log.Print(warning)
		}
	}
	group.Go(func() error { return session.RunBot(ctx, r.asBot(session)) })
	if err = group.Wait(); status.Code(err) == codes.Unauthenticated {
		return badToken(session)
	}
	return err
}

func (r *runner) asBot(session *remote.Session) client.Bot {
	name := remote.Name(session.Account)
	if r.version != "" {
		name += " (version " + r.version + ")"
	}
	bot := client.Bot{Choose: r.choose, Finished: r.finished, Capacity: r.capacity, Version: r.version, Connected: func() {
		r.away.Store(false)
		r.log.Printf("%s is connected to %s, and plays up to %s at once", name, session.URL(), words.Count(r.capacity, "match", "matches"))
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

func (r *runner) choose(ctx context.Context, turn client.Turn) ([]string, error) {
	match := r.journal.asked(ctx, turn)
	answer, err := r.pool.choose(ctx, turn, match.tries)
	match.thinking.add(answer.took)
	return answer.moves, err
}

// finished tells the program of each of the bot's seats, of which a house bot may have several.
func (r *runner) finished(ctx context.Context, view *rulesv1.View) error {
	// The program may read the record when it is told, or end this run.
	r.journal.saveRecord(ctx, view.GetMatchId())
	defer r.journal.ended(ctx, view)
	for _, seat := range r.journal.ownSeats(view) {
		seen := proto.CloneOf(view)
		seen.YourSeat = seat
		if err := r.pool.tell(ctx, seen); err != nil {
			return err
		}
	}
	return nil
}
