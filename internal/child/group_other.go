//go:build !unix

package child

import "os/exec"

// Group does nothing here, since only Unix has process groups that can be killed.
func Group(*exec.Cmd) (kill func()) { return func() {} }
