package bot

import (
	"context"
	"io"
	"log"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/internal/botversion"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

const (
	maxProcesses = 64
	maxRestarts  = 1000
)

// workerFlags are the flags that addFlags adds, but for --engine.
var workerFlags = []string{"processes", "timeout", "startup", "version-label", "restarts", "transcript"}

// worker plays a bot's matches with copies of its program.
type worker struct {
	players             playerOptions
	processes, restarts int
	version             string

	log     *log.Logger
	pool    *pool
	journal *journal
}

func (w *worker) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	w.players.program.AddFlags(flags)
	flags.IntVar(&w.processes, "processes", 1, "how many copies of the program share the matches")
	flags.StringVar(&w.players.engine, "engine", "", "play as a built-in `BOT` instead of a program, such as medium or hard:EFFORT:FILE")
	flags.StringVar(&w.version, "version-label", "", "count the games under this `LABEL` in 'otys bot versions' and on the bot's profile")
	flags.IntVar(&w.restarts, "restarts", 0, "start a program that fails again, up to `N` times without a legal move between")
	flags.StringVar(&w.players.transcript, "transcript", "", "add every line to and from the program to this `FILE`")
	cmd.MarkFlagsMutuallyExclusive("engine", "transcript")
}

func (w *worker) check() error {
	switch {
	case w.processes < 1 || w.processes > maxProcesses:
		return usage.Errorf("--processes must be from 1 to %d", maxProcesses)
	case w.restarts < 0 || w.restarts > maxRestarts:
		return usage.Errorf("--restarts must be from 0 to %d", maxRestarts)
	case !botversion.Valid(w.version):
		return usage.Errorf("--version-label %.40q: %s", w.version, botversion.Rule)
	default:
		return w.players.check()
	}
}

// prepare does what needs no server. The log and the program both write to messages.
func (w *worker) prepare(messages io.Writer) (release func(), _ error) {
	w.log = log.New(messages, "", log.Ltime)
	start, release, err := w.players.prepare(messages, w.log)
	w.pool = newPool(start, w.processes, w.restarts, w.log)
	return release, err
}

// serve starts the copies, and connects the bot once they run and started has returned. It ends with the context or a failure.
func (w *worker) serve(ctx context.Context, session *remote.Session, bot client.Bot, started func(context.Context) error) error {
	ctx, stop := context.WithCancel(ctx)
	group, ctx := errgroup.WithContext(ctx)
	defer func() {
		stop()
		_ = group.Wait() // This only lets the copies end.
	}()
	for number := 1; number <= w.processes; number++ {
		first, err := w.pool.start(number)
		if err != nil {
			return err
		}
		group.Go(func() error { return w.pool.keep(ctx, number, first) })
	}
	if err := started(ctx); err != nil {
		return err
	}
	bot.Choose, bot.Finished, bot.Version = w.choose, w.finished, w.version
	group.Go(func() error { return session.RunBot(ctx, bot) })
	err := group.Wait()
	if status.Code(err) == codes.Unauthenticated {
		return badToken(session)
	}
	return err
}

func (w *worker) choose(ctx context.Context, turn client.Turn) ([]string, error) {
	match := w.journal.asked(ctx, turn)
	answer, err := w.pool.choose(ctx, turn, match.tries)
	match.thinking.add(answer.took)
	return answer.moves, err
}

// finished tells the program of each of the bot's seats, of which a house bot may have several.
func (w *worker) finished(ctx context.Context, view *rulesv1.View) error {
	// The program may read the record when it is told, or end this run.
	w.journal.saveRecord(ctx, view.GetMatchId())
	defer w.journal.ended(ctx, view)
	for _, seat := range w.journal.ownSeats(view) {
		seen := proto.CloneOf(view)
		seen.YourSeat = seat
		if err := w.pool.tell(ctx, seen); err != nil {
			return err
		}
	}
	return nil
}
