//go:build !linux

package child

import "os/exec"

// DieWithParent does nothing here, since only Linux offers it.
func DieWithParent(*exec.Cmd) {}
