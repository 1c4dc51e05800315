//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

// Group gives a command that has a context a process group of its own, which is killed whole when the context ends.
// Call kill after the command has ended, for what it left running.
func Group(cmd *exec.Cmd) (kill func()) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.Setpgid = true
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return func() { _ = cmd.Cancel() } // It fails if the group is empty.
}
