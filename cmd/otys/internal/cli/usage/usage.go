// Package usage marks the errors that come from a wrong command line.
package usage

import (
	"fmt"

	"github.com/otys-online/otys/pkg/otys"
)

// Error is a mistake in the arguments. It ends the program with status 2 and a pointer to the help.
type Error struct{ error }

// Errorf describes a mistake in the arguments.
func Errorf(format string, args ...any) error {
	return Error{fmt.Errorf(format, args...)}
}

// CheckPlayers refuses values of --players that no game has.
func CheckPlayers[N int | int32](counts ...N) error {
	for _, count := range counts {
		if count < otys.MinPlayers || count > otys.MaxPlayers {
			return Errorf("--players must be 2, 3 or 4")
		}
	}
	return nil
}

// Within refuses a flag whose value is out of range, or no number at all.
func Within[T int | float32](flag string, value, least, most T) error {
	if value >= least && value <= most {
		return nil
	}
	return Errorf("--%s is %v, but must be %v to %v", flag, value, least, most)
}
