package bot

import (
	"context"
	"fmt"
	"io"
	"log"
	"sync"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/linebot"
	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/internal/words"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

const (
	maxCapacity  = 1000
	maxProcesses = 64
)

// runner plays a bot's matches with copies of its program.
type runner struct {
	bot                 identity
	terms               terms
	capacity, processes int
	timeout             time.Duration
	queue               bool

	log *log.Logger
	// idle holds the copies that are not being asked.
	idle chan *linebot.Program
	away atomic.Bool
}

func run(caller *remote.Caller) *cobra.Command {
	var r runner
	cmd := &cobra.Command{
		Use:   "run [flags] -- PROGRAM [ARGUMENT]...",
		Short: "Play a bot's matches with any program",
		Long: `Connects a bot to a server until it is interrupted. The program reads one JSON object on each line, and
prints one of its legalMoves whenever that list is not empty. docs/bots.md has the protocol.

If the program ends, hangs or keeps giving illegal moves, this stops with status 1. Its matches wait, or go
to another worker with the same token.`,
		Example: `  otys bot run -- python3 examples/linebot/bot.py
  OTYS_TOKEN=… otys bot run --server https://otys.example --players 2 --queue -- ./my-bot`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usage.Errorf("name the program after --, as in: otys bot run -- python3 my_bot.py")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, command []string) error {
			err := r.run(cmd, caller.Server, command)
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
	flags.DurationVar(&r.timeout, "timeout", linebot.DefaultTimeout, "how long the program may take over one move")
	flags.BoolVar(&r.queue, "queue", false, "also join the bots' queue, until 'otys bot queue --leave'")
	return cmd
}

func (r *runner) check() error {
	switch {
	case r.capacity < 1 || r.capacity > maxCapacity:
		return usage.Errorf("--capacity must be from 1 to %d", maxCapacity)
	case r.processes < 1 || r.processes > maxProcesses:
		return usage.Errorf("--processes must be from 1 to %d", maxProcesses)
	case r.timeout <= 0:
		return usage.Errorf("--timeout must be above 0")
	default:
		return usage.CheckPlayers(r.terms.players...)
	}
}

func (r *runner) run(cmd *cobra.Command, server *remote.Server, command []string) error {
	if err := r.check(); err != nil {
		return err
	}
	messages := &sharedWriter{out: cmd.ErrOrStderr()}
	r.log = log.New(messages, "", log.Ltime)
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

	ctx, stop := context.WithCancel(cmd.Context())
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	r.idle = make(chan *linebot.Program, r.processes)
	for range r.processes {
		program, err := linebot.Start(command, r.timeout, messages)
		if err != nil {
			return err
		}
		defer program.Close()
		r.idle <- program
		group.Go(func() error { return program.Wait(ctx) })
	}
	if r.queue {
		ticket := &lobbyv1.JoinQueueRequest{Players: r.terms.players, Rated: !r.terms.unratedOnly, Repeat: true}
		if _, err := session.Queue.JoinQueue(ctx, ticket); err != nil {
			return err
		}
	}
	group.Go(func() error { return session.RunBot(ctx, r.asBot(session)) })
	if err = group.Wait(); status.Code(err) == codes.Unauthenticated {
		return badToken(session)
	}
	return err
}

func (r *runner) asBot(session *remote.Session) client.Bot {
	bot := client.Bot{Choose: r.choose, Finished: r.finished, Capacity: r.capacity, Connected: func() {
		r.away.Store(false)
		r.log.Printf("%s is connected to %s, and plays up to %s at once",
			remote.Name(session.Account), session.URL(), words.Count(r.capacity, "match", "matches"))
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

// ask lends an idle copy of the program to a question. One that fails is not asked again.
func (r *runner) ask(ctx context.Context, question func(*linebot.Program) error) error {
	select {
	case program := <-r.idle:
		if err := question(program); err != nil {
			return err
		}
		r.idle <- program
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (r *runner) choose(ctx context.Context, turn client.Turn) (moves []string, _ error) {
	if turn.Refusal != nil {
		r.log.Printf("match %s: refused %s", printable.Line(turn.View.GetMatchId()), printable.Line(turn.Refusal.Error()))
	}
	err := r.ask(ctx, func(program *linebot.Program) (err error) {
		moves, err = program.Choose(ctx, turn)
		return err
	})
	return moves, err
}

func (r *runner) finished(ctx context.Context, view *rulesv1.View) error {
	outcome, result := "has ended", view.GetResult()
	if seat := int(view.GetYourSeat()); seat > 0 && seat <= len(result.GetPlaces()) {
		outcome = fmt.Sprintf("has ended: place %d of %d, with %d prestige", result.GetPlaces()[seat-1], len(result.GetPlaces()), result.GetPrestige()[seat-1])
	}
	err := r.ask(ctx, func(program *linebot.Program) error { return program.Finished(ctx, view) })
	r.log.Printf("match %s %s", printable.Line(view.GetMatchId()), outcome)
	return err
}

// sharedWriter lets the log and every copy of the program write to one stream.
type sharedWriter struct {
	mutex sync.Mutex
	out   io.Writer
}

func (w *sharedWriter) Write(text []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.out.Write(text)
}
