// Package console reads what people type, and prints tables for them.
package console

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// MaxLineBytes is the longest line that is read.
const MaxLineBytes = 4096

// Terminal returns a stream's file descriptor, if the stream is a terminal.
func Terminal(stream any) (fd int, ok bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

// Lines reads lines from a terminal or a pipe.
type Lines struct {
	in      io.Reader
	scanner *bufio.Scanner
	prompts io.Writer
}

// NewLines reads from in, and writes questions to prompts.
func NewLines(in io.Reader, prompts io.Writer) *Lines {
	scanner := bufio.NewScanner(in)
	scanner.Buffer(nil, MaxLineBytes)
	return &Lines{in: in, scanner: scanner, prompts: prompts}
}

// Next waits for a line, and returns it without its ending or a byte-order mark. At the end it returns io.EOF.
func (l *Lines) Next() (string, error) {
	switch {
	case l.scanner.Scan():
		return strings.TrimPrefix(l.scanner.Text(), "\ufeff"), nil
	case errors.Is(l.scanner.Err(), bufio.ErrTooLong):
		return "", fmt.Errorf("a line of the input is longer than %d bytes", MaxLineBytes)
	case l.scanner.Err() != nil:
		return "", l.scanner.Err()
	default:
		return "", io.EOF
	}
}

// Ask asks for one line.
func (l *Lines) Ask(ctx context.Context, question string) (string, error) {
	if _, ok := Terminal(l.in); ok {
		fmt.Fprintf(l.prompts, "%s: ", question)
	}
	return answer(ctx, question, l.Next)
}

// AskSecret asks for one line, which a terminal does not show.
func (l *Lines) AskSecret(ctx context.Context, question string) (string, error) {
	fd, ok := Terminal(l.in)
	if !ok {
		return l.Ask(ctx, question)
	}
	// An interruption leaves the read behind, so the echo is restored from here.
	state, err := term.GetState(fd)
	if err != nil {
		return "", err
	}
	defer func() { _ = term.Restore(fd, state) }()
	fmt.Fprintf(l.prompts, "%s: ", question)
	defer fmt.Fprintln(l.prompts)
	return answer(ctx, question, func() (string, error) {
		secret, err := term.ReadPassword(fd)
		return string(secret), err
	})
}

// AskNewSecret is AskSecret, but a person must type it twice.
func (l *Lines) AskNewSecret(ctx context.Context, question string) (string, error) {
	secret, err := l.AskSecret(ctx, question)
	if _, typed := Terminal(l.in); err != nil || !typed {
		return secret, err
	}
	again, err := l.AskSecret(ctx, "The same again")
	if err == nil && again != secret {
		err = errors.New("the two were not the same, so nothing was changed")
	}
	return secret, err
}

func answer(ctx context.Context, question string, read func() (string, error)) (string, error) {
	var line string
	done := make(chan error, 1)
	go func() {
		var err error
		line, err = read()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-done:
		if errors.Is(err, io.EOF) {
			err = fmt.Errorf("the input ended before an answer to %q", question)
		}
		return line, err
	}
}
