package binarytest

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/otys-online/otys/internal/child"
	"github.com/otys-online/otys/internal/testkit/servertest"
)

// shownBytes is how much of a process's output a failed test prints.
const shownBytes = 4000

// Process is a program that a test started. It is killed when the test ends.
type Process struct {
	t      testing.TB
	cmd    *exec.Cmd
	output output
	ended  chan struct{}
}

// Command returns an otys command line that the developer's own OTYS_ and OTEL_ variables do not reach.
func Command(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.Command(Path(t), args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "OTYS_") || strings.HasPrefix(variable, "OTEL_")
	})
	return cmd
}

// Launch starts any command and collects its output.
func Launch(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{t: t, cmd: cmd, ended: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &p.output, &p.output
	child.DieWithParent(cmd)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = cmd.Wait() // Wait reports the status.
		close(p.ended)
	}()
	t.Cleanup(func() {
		p.Kill()
		if text := p.Output(); t.Failed() {
			t.Logf("%s %s wrote:\n%s", filepath.Base(cmd.Path), strings.Join(cmd.Args[1:], " "), text[max(0, len(text)-shownBytes):])
		}
	})
	return p
}

// Output returns what the process has written so far, to standard output and standard error.
func (p *Process) Output() string {
	p.output.mu.Lock()
	defer p.output.mu.Unlock()
	return p.output.text.String()
}

// AwaitOutput waits until the process has written some text, and ends the test if it exits without.
func (p *Process) AwaitOutput(text string) {
	p.t.Helper()
	servertest.Eventually(p.t, "the process writes "+text, func() bool { return p.hasEnded() || strings.Contains(p.Output(), text) })
	if !strings.Contains(p.Output(), text) {
		p.t.Fatalf("the process ended before it wrote %q", text)
	}
}

// Signal sends a signal and does not wait.
func (p *Process) Signal(signal os.Signal) {
	p.t.Helper()
	if err := p.cmd.Process.Signal(signal); err != nil {
		p.t.Errorf("send %v: %v", signal, err)
	}
}

// Kill ends the process with SIGKILL, if it still runs, and waits until it has gone.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill()
	<-p.ended
}

// Wait returns the exit status, once the process has ended.
func (p *Process) Wait() int {
	p.t.Helper()
	servertest.Eventually(p.t, "the process ends", p.hasEnded)
	return p.cmd.ProcessState.ExitCode()
}

func (p *Process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}
