// Package exit lets a command give its answer in the exit status.
package exit

import "fmt"

// Status is an error that ends the program with that status, and no message. 1, 2 and 130 are taken.
type Status int

func (s Status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }
