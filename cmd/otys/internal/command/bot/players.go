package bot

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"sync"
	"time"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/entrant"
	"github.com/otys-online/otys/cmd/otys/internal/linebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	gobot "github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/client"
)

// player is one copy of what chooses a bot's moves. It is asked one thing at a time, and is of no use after an error.
type player interface {
	Choose(context.Context, client.Turn) ([]string, error)
	Finished(context.Context, *rulesv1.View) error
	// Wait returns why it ended, or the context's error.
	Wait(context.Context) error
	io.Closer
}

// startPlayer starts the copy with a number.
type startPlayer func(number int) (player, error)

// playerOptions is what the command line says about who chooses the moves.
type playerOptions struct {
	command            []string
	engine, transcript string
	program            linebot.Options
}

func (o *playerOptions) named() bool { return len(o.command) > 0 || o.engine != "" }

func (o *playerOptions) check() error {
	switch {
	case !o.named(), entrant.IsProgram(o.engine):
		return usage.Errorf("name the program after --, as in: otys bot run -- python3 my_bot.py; or a built-in bot with --engine")
	case len(o.command) > 0 && o.engine != "":
		return usage.Errorf("give either --engine or a program")
	}
	return o.program.Check()
}

// prepare reads the weights or opens the transcript, so that a wrong path is found before the bot connects.
func (o *playerOptions) prepare(messages io.Writer, log *log.Logger) (_ startPlayer, release func(), _ error) {
	release = func() {}
	if o.engine != "" {
		named, err := entrant.Parse(o.engine, gobot.Budget{Time: gobot.TurnTime})
		return func(int) (player, error) {
			made, err := named.New()
			return engine{made, o.program.Timeout}, err
		}, release, err
	}
	var transcript *transcriptFile
	if o.transcript != "" {
		// It has the bot's hands, and the ids of private matches.
		file, err := os.OpenFile(o.transcript, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
		if err != nil {
			return nil, nil, fmt.Errorf("open the transcript: %w", err)
		}
		transcript, release = &transcriptFile{file: file, log: log}, func() { file.Close() }
	}
	o.program.Messages = messages
	return func(number int) (player, error) {
		program, err := linebot.Start(o.command, o.program)
		if err == nil && transcript != nil {
			program.Transcript = &linebot.Transcript{Out: transcript, Copy: number}
		}
		return program, err
	}, release, nil
}

// engine is a built-in bot as a player.
type engine struct {
	bot     gobot.Bot
	timeout time.Duration
}

func (e engine) Choose(ctx context.Context, turn client.Turn) (texts []string, _ error) {
	view, err := turn.Game()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, e.timeout, fmt.Errorf("the engine gave no move within %v; lower its effort, or raise --timeout", e.timeout))
	defer cancel()
	moves, err := e.bot.Play(ctx, view, rand.Uint64())
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	for _, move := range moves {
		texts = append(texts, view.Edition.FormatMove(move))
	}
	return texts, nil
}

func (engine) Finished(context.Context, *rulesv1.View) error { return nil }

func (engine) Wait(ctx context.Context) error {
	<-ctx.Done()
	return ctx.Err()
}

func (engine) Close() error { return nil }

// transcriptFile reports its first failure, such as a full disk. The games go on without it.
type transcriptFile struct {
	file   *os.File
	log    *log.Logger
	failed sync.Once
}

func (t *transcriptFile) Write(line []byte) (int, error) {
	written, err := t.file.Write(line)
	if err != nil {
		t.failed.Do(func() { t.log.Printf("the transcript is missing lines: %v", err) })
	}
	return written, err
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
