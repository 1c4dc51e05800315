//go:build unix

package localcluster

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/otys-online/otys/internal/child"
)

const (
	readyPause = 50 * time.Millisecond
	// stopTimeout is how long a process gets to stop by itself before it is killed.
	stopTimeout = 30 * time.Second
)

// Process is one program of the cluster, which can be started again and again. One goroutine at a time may use it.
type Process struct {
	Name string
	// Address is the host:port at which it serves.
	Address string
	// Log is the file with its output.
	Log string

	command func() *exec.Cmd
	isReady func(context.Context) error
	running *exec.Cmd
	ended   chan struct{}
}

// Start starts the program and does not wait.
func (p *Process) Start() error {
	log, err := os.OpenFile(p.Log, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := p.command()
	cmd.Stdout, cmd.Stderr = log, log
	child.DieWithParent(cmd)
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("start %s: %w", p.Name, err)
	}
	ended := make(chan struct{})
	p.running, p.ended = cmd, ended
	go func() {
		_ = cmd.Wait() // Stop reports the status.
		close(ended)
	}()
	return nil
}

// AwaitReady waits until the program serves.
func (p *Process) AwaitReady(ctx context.Context) error {
	for {
		err := p.isReady(ctx)
		if err == nil {
			return nil
		}
		select {
		case <-time.After(readyPause):
		case <-p.ended:
			return fmt.Errorf("%s has ended:\n%s", p.Name, p.Tail())
		case <-ctx.Done():
			return fmt.Errorf("%s is not ready: %w\n%s", p.Name, err, p.Tail())
		}
	}
}

// Signal sends a signal, if the program runs.
func (p *Process) Signal(signal syscall.Signal) {
	if p.running != nil {
		_ = p.running.Process.Signal(signal) // It fails only when the program has ended.
	}
}

// Stop sends a signal, waits for the program's end, and returns its exit status, or -1 if it had none.
func (p *Process) Stop(signal syscall.Signal) int {
	if p.running == nil {
		return -1
	}
	p.Signal(signal)
	p.Signal(syscall.SIGCONT)
	select {
	case <-p.ended:
	case <-time.After(stopTimeout):
		p.Signal(syscall.SIGKILL)
		<-p.ended
	}
	return p.running.ProcessState.ExitCode()
}

// PID is the id of the running program.
func (p *Process) PID() int { return p.running.Process.Pid }

// Tail returns the end of its output.
func (p *Process) Tail() string {
	const shownBytes = 2000
	text, _ := os.ReadFile(p.Log) // A program that never started has none.
	return string(text[max(0, len(text)-shownBytes):])
}
