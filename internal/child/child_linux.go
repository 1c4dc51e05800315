package child

import (
	"os/exec"
	"syscall"
)

// DieWithParent has the system kill a command if this process ends without doing so, as after a test's time-out.
func DieWithParent(cmd *exec.Cmd) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL
}
