// Package linebot makes a bot of any program that reads a line of JSON and prints a move. docs/bots.md has the protocol.
package linebot

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/term/console"
	"github.com/otys-online/otys/internal/child"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

const (
	// DefaultTimeout is how long a program may take over one line.
	DefaultTimeout = 30 * time.Second
	// DefaultStartup is what it gets on top of that for its first answer.
	DefaultStartup = 15 * time.Second
	// grace is how long a program has to end after its input has.
	grace = 2 * time.Second
)

// Program is a running bot program. It is asked one thing at a time, and is of no use after an error.
type Program struct {
	// Transcript may be set before the first question.
	Transcript *Transcript

	name    string
	timeout time.Duration
	// startup is 0 from its first answer on.
	startup time.Duration
	input   io.WriteCloser
	lines   chan string
	kill    context.CancelFunc
	// ended is closed once the program has gone, and failure then says how.
	ended   chan struct{}
	failure error

	toldEdition string
	// firstRefused is its first answer that was no legal move.
	firstRefused string
}

// Options says how a program is run.
type Options struct {
	// Timeout is how long it may take over one line.
	Timeout time.Duration
	// Startup is added to that until its first answer, since an interpreter may take long to start.
	Startup time.Duration
	// Messages gets what it writes to its standard error.
	Messages io.Writer
	// Dir is its working directory, or "" for ours.
	Dir string
	// File takes the place of FileMark in a command line, if it is not "".
	File string

	// grouped ends the processes that it starts together with it. It then cannot read the terminal.
	grouped bool
}

// AddFlags gives a command the flags for the times.
func (o *Options) AddFlags(flags *pflag.FlagSet) {
	flags.DurationVar(&o.Timeout, "timeout", DefaultTimeout, "how long a program may take over one move")
	flags.DurationVar(&o.Startup, "startup", DefaultStartup, "how much longer it may take over its first, to start")
}

// Check refuses times that no program could meet.
func (o *Options) Check() error {
	switch {
	case o.Timeout <= 0:
		return usage.Errorf("--timeout must be above 0, such as 5s")
	case o.Startup < 0:
		return usage.Errorf("--startup must be 0 or more, such as 15s")
	}
	return nil
}

// Start runs a command.
func Start(command []string, options Options) (*Program, error) {
	if len(command) == 0 {
		return nil, errors.New("no program is named")
	}
	ctx, kill := context.WithCancel(context.Background())
	p := &Program{
		name: strings.Join(command, " "), timeout: options.Timeout, startup: options.Startup,
		lines: make(chan string, 1), kill: kill, ended: make(chan struct{}),
	}
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	output, printed := io.Pipe()
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay, cmd.Dir = printed, options.Messages, grace, options.Dir
	child.DieWithParent(cmd)
	killGroup := func() {}
	if options.grouped {
		killGroup = child.Group(cmd)
	}
	var err error
	if p.input, err = cmd.StdinPipe(); err == nil {
		err = cmd.Start()
	}
	if err != nil {
		kill()
		if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.ENOEXEC) {
			err = fmt.Errorf("%w; a script needs its interpreter before it, as in: python3 %s", err, command[0])
		}
		return nil, fmt.Errorf("start the bot's program: %w", err)
	}
	go func() {
		_ = cmd.Wait() // The state says how it ended.
		killGroup()
		printed.CloseWithError(fmt.Errorf("ended (%s); it must keep reading lines until its input ends", cmd.ProcessState))
	}()
	go p.listen(ctx, output)
	return p, nil
}

func (p *Program) listen(ctx context.Context, output *io.PipeReader) {
	defer close(p.ended)
	scanner := bufio.NewScanner(output)
	scanner.Buffer(nil, console.MaxLineBytes)
	for scanner.Scan() {
		if line := strings.TrimSpace(strings.TrimPrefix(scanner.Text(), "\ufeff")); line != "" {
			select {
			case p.lines <- line:
			case <-ctx.Done():
			}
		}
	}
	p.failure = p.errorf("%w", scanner.Err())
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		p.failure = p.errorf("printed a line of more than %d bytes", console.MaxLineBytes)
		p.kill()
		_, _ = io.Copy(io.Discard, output)
	}
}

// Wait returns why the program ended, or the context's error.
func (p *Program) Wait(ctx context.Context) error {
	select {
	case <-p.ended:
		return p.failure
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Choose asks for a move, after telling the edition if that is another than last time.
func (p *Program) Choose(ctx context.Context, turn client.Turn) ([]string, error) {
	if turn.Refusal != nil && p.firstRefused == "" {
		p.firstRefused = strings.Join(turn.Refusal.Moves, ", ")
	}
	select {
	case line := <-p.lines:
		p.Transcript.printed(line)
		return nil, p.errorf("printed %.80q when no move was asked for; answer only a line with legal moves, "+
			"and write anything else to standard error%s", line, p.firstSlip())
	default:
	}
	var question []byte
	if hash := turn.View.GetInfo().GetEditionHash(); hash != p.toldEdition {
		question, p.toldEdition = editionLine(turn.Edition, hash), hash
	}
	ctx, cancel := p.deadline(ctx, "gave no move within %v; does it flush its output after each line?")
	defer cancel()
	if err := p.send(ctx, append(question, turnLine(turn)...)); err != nil {
		return nil, err
	}
	select {
	case line := <-p.lines:
		p.Transcript.printed(line)
		p.startup = 0
		return parseAnswer(line), nil
	case <-p.ended:
		return nil, p.failure
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// firstSlip names what may be a fault's real cause: a stray line is taken for an answer, and all the later ones then come too late.
func (p *Program) firstSlip() string {
	if p.firstRefused == "" {
		return ""
	}
	return fmt.Sprintf("; its first line that was no legal move: %.80q", p.firstRefused)
}

// Finished tells the program a match's last view.
func (p *Program) Finished(ctx context.Context, view *rulesv1.View) error {
	ctx, cancel := p.deadline(ctx, "did not read its input for %v")
	defer cancel()
	return p.send(ctx, resultLine(view))
}

func (p *Program) deadline(ctx context.Context, complaint string) (context.Context, context.CancelFunc) {
	allowed := p.timeout.String()
	if p.startup > 0 {
		allowed += fmt.Sprintf(", and %v more to start", p.startup)
	}
	return context.WithDeadlineCause(ctx, time.Now().Add(p.timeout).Add(p.startup), p.errorf(complaint, allowed))
}

func (p *Program) send(ctx context.Context, lines []byte) error {
	p.Transcript.sent(lines)
	written := make(chan error, 1)
	go func() {
		_, err := p.input.Write(lines)
		written <- err
	}()
	select {
	case err := <-written:
		if err == nil {
			return nil
		}
		// The way in which it ended says more than a broken pipe does.
		_ = p.Wait(ctx)
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return p.failure
}

// Close ends the program's input, and kills it if it does not end by itself.
func (p *Program) Close() error {
	p.input.Close()
	timer := time.AfterFunc(grace, p.kill)
	defer timer.Stop()
	defer p.kill()
	<-p.ended
	return nil
}

func (p *Program) errorf(format string, args ...any) error {
	return fmt.Errorf("the program %q %w", p.name, fmt.Errorf(format, args...))
}
