// Package playname makes and recognises the names by which tables choose players' editions.
//
// A play name stands for one version of one person's edition. It holds no text of theirs, since tables, tournaments
// and matches keep it for ever and show it to strangers.
package playname

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
)

var pattern = regexp.MustCompile(`(?i)^player~[0-9a-f]{16}$`)

// Of returns the play name of the edition with that id, while its content has that hash.
func Of(id, hash string) string {
	code := sha256.Sum256([]byte(id + " " + hash))
	return fmt.Sprintf("player~%x", code[:8])
}

// Is reports whether a name, as it was typed, is a play name.
func Is(name string) bool { return pattern.MatchString(strings.TrimSpace(name)) }
