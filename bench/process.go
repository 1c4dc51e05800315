package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/otys-online/otys/internal/child"
)

const (
	// tick is the unit of the times in /proc/PID/stat on every Linux platform that Go supports.
	tick        = 10 * time.Millisecond
	stopTimeout = 10 * time.Second
)

// server is a process that is being measured.
type server struct {
	url  string
	pid  int
	stop func()
}

// launch starts a server whose first line ends with its URL, and waits for that line.
func launch(ctx context.Context, program string, args ...string) (*server, error) {
	ctx, cancel := context.WithCancel(ctx)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = append(os.Environ(), "NODE_ENV=production")
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.WaitDelay, cmd.Stderr = stopTimeout, os.Stderr
	child.DieWithParent(cmd)
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		cancel()
		return nil, err
	}
	stop := func() {
		cancel()
		_ = cmd.Wait() // It ends by our signal.
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	_, url, ready := strings.Cut(strings.TrimSpace(line), "is ready at ")
	if err != nil || !ready {
		stop()
		return nil, fmt.Errorf("%s did not become ready; it printed %q", program, line)
	}
	go func() { _, _ = io.Copy(io.Discard, out) }()
	return &server{url: url, pid: cmd.Process.Pid, stop: stop}, nil
}

// megabytes is the server's resident memory.
func (s *server) megabytes() (float64, error) {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", s.pid))
	if err != nil {
		return 0, err
	}
	var size, resident int
	_, err = fmt.Sscan(string(statm), &size, &resident)
	return float64(resident*os.Getpagesize()) / 1e6, err
}

// peakMegabytes is the most resident memory that the server has had.
func (s *server) peakMegabytes() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.pid))
	if err != nil {
		return 0, err
	}
	return numberAfter(string(status), "VmHWM:") * 1024 / 1e6, nil
}

// preciseCPU is one process's processor time. It is finer than ticks, but leaves out threads that have ended,
// which a Go program's rarely do.
func preciseCPU(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		stat, _ := os.ReadFile(thread)
		total += time.Duration(numberAfter(string(stat), ""))
	}
	return total
}

// numberAfter returns the number that follows a label in a text, or 0.
func numberAfter(text, label string) (found float64) {
	_, rest, _ := strings.Cut(text, label)
	_, _ = fmt.Sscan(rest, &found)
	return found
}

// processes is the machine's processes at one moment.
type processes struct {
	children map[int][]int
	// ticks is processor time, user and system, with that of the children that a process has waited for.
	ticks map[int]int
}

func readProcesses() processes {
	all := processes{children: map[int][]int{}, ticks: map[int]int{}}
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		stat, err := os.ReadFile(path)
		if err != nil {
			continue // That process has ended.
		}
		// The fields after the command's name are the state, the parent, and from the twelfth on the four times.
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		pid, parent := number(filepath.Base(filepath.Dir(path))), number(fields[1])
		all.children[parent] = append(all.children[parent], pid)
		for _, field := range fields[11:15] {
			all.ticks[pid] += number(field)
		}
	}
	return all
}

// cpu is the processor time of some processes and all that descend from them.
func (p processes) cpu(pids []int) (total time.Duration) {
	for _, pid := range pids {
		total += time.Duration(p.ticks[pid])*tick + p.cpu(p.children[pid])
	}
	return total
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// kill ends the server at once.
func (s *server) kill() {
	if process, err := os.FindProcess(s.pid); err == nil {
		_ = process.Kill() // It may have ended.
	}
}
