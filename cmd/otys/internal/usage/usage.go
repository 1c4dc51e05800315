// Package usage marks the errors that come from a wrong command line.
package usage

import "fmt"

// Error is a mistake in the arguments. It ends the program with status 2 and a pointer to the help.
type Error struct{ error }

// Errorf describes a mistake in the arguments.
func Errorf(format string, args ...any) error {
	return Error{fmt.Errorf(format, args...)}
}
