// Package clitest runs command lines inside a test, as one user at one machine would.
package clitest

import (
	"bytes"
	"context"
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/cli"
	"github.com/otys-online/otys/internal/testkit/servertest"
)

// shownBytes is how much of a command's output a failed test prints.
const shownBytes = 4000

// NewUser gives the test's commands saved accounts and a data folder of their own, and the server to use.
// With "" they use this machine's, which is then on a free port.
func NewUser(t *testing.T, server string) {
	t.Setenv("OTYS_SERVER", server)
	t.Setenv("OTYS_CONFIG", t.TempDir())
	t.Setenv("OTYS_DATA", t.TempDir())
	t.Setenv("OTYS_LISTEN", "127.0.0.1:0")
	t.Setenv("OTYS_TOKEN", "")
	t.Setenv("OTYS_SERVER_CA", "")
}

// Command is a command line that is running or has ended.
type Command struct {
	t         *testing.T
	interrupt context.CancelFunc
	ended     chan struct{}
	status    int

	mutex  sync.Mutex
	output bytes.Buffer
	// seen is how much of the output Await has passed.
	seen int
}

// Start runs a command line in the background, until the test ends at the latest.
func Start(t *testing.T, in io.Reader, args ...string) *Command {
	c := Collect(t)
	c.Launch(in, c, args...)
	return c
}

// Collect returns a command to launch, for a test that feeds it its output by itself.
func Collect(t *testing.T) *Command { return &Command{t: t, ended: make(chan struct{})} }

// Launch is Start with a standard output of the test's choice.
func (c *Command) Launch(in io.Reader, out io.Writer, args ...string) {
	var ctx context.Context
	ctx, c.interrupt = context.WithCancel(c.t.Context())
	go func() {
		defer close(c.ended)
		c.status = cli.Main(ctx, args, in, out, c)
	}()
	c.t.Cleanup(func() {
		<-c.ended
		if text := c.Output(); c.t.Failed() {
			c.t.Logf("otys %s wrote:\n%s", strings.Join(args, " "), text[max(len(text)-shownBytes, 0):])
		}
	})
}

// Run runs a command line to its end, which must have this status, and returns what it wrote.
func Run(t *testing.T, status int, input string, args ...string) string {
	t.Helper()
	return Start(t, strings.NewReader(input), args...).Wait(status)
}

// Write collects the output.
func (c *Command) Write(text []byte) (int, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.output.Write(text)
}

// Output returns what has been written so far, to standard output and standard error.
func (c *Command) Output() string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.output.String()
}

// Await waits for a text after the last one awaited, and returns the output between the two.
func (c *Command) Await(text string) (before string) {
	c.t.Helper()
	var found bool
	servertest.Eventually(c.t, "the command writes "+text, func() bool {
		ended := c.hasEnded()
		before, _, found = strings.Cut(c.Output()[c.seen:], text)
		return found || ended
	})
	if !found {
		c.t.Fatalf("the command ended before it wrote %q", text)
	}
	c.seen += len(before) + len(text)
	return before
}

// Interrupt is Ctrl-C.
func (c *Command) Interrupt() { c.interrupt() }

// Status waits for the end, and returns the exit status.
func (c *Command) Status() int {
	c.t.Helper()
	servertest.Eventually(c.t, "the command ends", c.hasEnded)
	return c.status
}

// Wait waits for the end, which must have this status, and returns all the output.
func (c *Command) Wait(status int) string {
	c.t.Helper()
	if c.Status() != status {
		c.t.Fatalf("the command ended with status %d, want %d", c.status, status)
	}
	return c.Output()
}

func (c *Command) hasEnded() bool {
	select {
	case <-c.ended:
		return true
	default:
		return false
	}
}

// Want fails the test unless the output has each text, in this order.
func Want(t *testing.T, output string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		_, rest, found := strings.Cut(output, text)
		if !found {
			t.Fatalf("the output lacks %q, or has it too early", text)
		}
		output = rest
	}
}
