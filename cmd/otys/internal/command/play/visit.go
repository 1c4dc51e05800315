package play

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/spf13/cobra"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/cmd/otys/internal/term/picture"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/cmd/otys/internal/term/screen"
	"github.com/otys-online/otys/pkg/client"
)

const (
	// longestOutage is how long a script waits for a server that is away. A person waits for as long as they like.
	longestOutage = 2 * time.Minute
	// outageGap is the quiet after which a failure belongs to another outage.
	outageGap = 15 * time.Second
)

// errQuit ends a visit at the player's wish.
var errQuit = errors.New("quit")

// visit is one run of the command: it leads from the menu by a table or the queue to a match.
type visit struct {
	*remote.Session
	options *options
	screen  *screen.Screen
	// parting is what stays on the screen afterwards: the result, or the way back in.
	parting []string
	// lastTyped is when the player was last seen at the keyboard.
	lastTyped time.Time
}

func run(cmd *cobra.Command, o *options) error {
	ctx, stop := context.WithCancelCause(cmd.Context())
	defer stop(nil)
	v := &visit{options: o, lastTyped: time.Now()}
	var err error
	// The client reports no failure before its first call, and by then the screen is open.
	if v.Session, err = o.server.Open(ctx, client.Config{Patience: math.MaxInt64, OnRetry: v.onOutage(stop)}); err != nil {
		return err
	}
	defer v.Close()
	if v.screen, err = screen.Open(cmd.InOrStdin(), cmd.OutOrStdout(), func() { stop(errQuit) }); err != nil {
		return err
	}
	defer func() { v.screen.Close(v.parting) }()

	release, err := v.identify(ctx)
	if err == nil {
		defer release()
		err = v.begin(ctx)
	}
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
		if cmd.Context().Err() != nil {
			return cmd.Context().Err()
		}
	}
	if errors.Is(err, errQuit) || errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (v *visit) begin(ctx context.Context) error {
	switch o := v.options; {
	case o.place != "":
		return v.goTo(ctx, o.place)
	case o.resume:
		return v.resume(ctx)
	case o.quick:
		return v.queue(ctx)
	case o.table.chosen():
		return v.createTable(ctx)
	default:
		return v.menu(ctx)
	}
}

// onOutage returns what the client calls after each failed try.
func (v *visit) onOutage(stop context.CancelCauseFunc) func(error) {
	var mutex sync.Mutex
	var first, last time.Time
	return func(failure error) {
		mutex.Lock()
		defer mutex.Unlock()
		if time.Since(last) > outageGap {
			first = time.Now()
		}
		last = time.Now()
		v.screen.Warn("The server is away or busy. Nothing is lost; trying again…")
		if !v.screen.Interactive() && last.Sub(first) > longestOutage {
			stop(failure)
		}
	}
}

// forward sends a stream's messages to the screen until the context ends.
func forward[Message any](ctx context.Context, stream iter.Seq2[Message, error], updates chan<- screen.Update) {
	for message, err := range stream {
		select {
		case updates <- screen.Update{Message: message, Err: err}:
		case <-ctx.Done():
			return
		}
	}
}

// quietly drops a stream's failure, for news that the player can do without.
func quietly[Message any](stream iter.Seq2[Message, error]) iter.Seq2[Message, error] {
	return func(yield func(Message, error) bool) {
		for message, err := range stream {
			if err != nil || !yield(message, nil) {
				return
			}
		}
	}
}

// slip is a mistake in what was typed. Like a refusal of the server's, it is shown and play goes on.
type slip struct{ error }

func slipf(format string, args ...any) error { return slip{fmt.Errorf(format, args...)} }

// forgive shows a slip or a refusal, and returns any other error.
func (v *visit) forgive(ctx context.Context, err error) error {
	_, refused := status.FromError(err)
	if err == nil || ctx.Err() != nil || !refused && !errors.As(err, new(slip)) {
		return err
	}
	v.screen.Tell(picture.Alarm(sentence(printable.Line(remote.Sentence(err)))))
	return nil
}

// ask shows a page until a line is typed.
func (v *visit) ask(ctx context.Context, prompt string, lines ...string) (string, error) {
	line, _, err := v.screen.Await(ctx, screen.Wait{Draw: func(room screen.Room) screen.Page {
		return screen.Page{Lines: append(screen.Wrap(room.Width, lines...), room.Notices...), Prompt: prompt}
	}})
	return line, err
}

// commandLine is `otys play` with the flags that lead to this server.
func (v *visit) commandLine() string {
	if v.options.server.Address == "" {
		return "otys play"
	}
	return "otys play --server " + v.URL()
}

// wayBack tells how to return to a table or a match.
func (v *visit) wayBack(id string) string {
	name := remote.Name(v.Account)
	if strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' }) {
		name = "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
	}
	return fmt.Sprintf("To come back: %s --name %s %s", v.commandLine(), name, printable.Line(id))
}

// sentence gives a phrase a capital and a full stop.
func sentence(phrase string) string {
	if phrase == "" {
		return ""
	}
	letters := []rune(phrase)
	letters[0] = unicode.ToUpper(letters[0])
	if !strings.ContainsRune(".?!", letters[len(letters)-1]) {
		letters = append(letters, '.')
	}
	return string(letters)
}
