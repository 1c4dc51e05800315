// Package botversion says what a bot's version label is, in the same way for its worker and for the server.
package botversion

import (
	"regexp"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// Rule describes a label, for those who give a wrong one.
const Rule = "a version label has 1 to 32 letters, digits, and the marks . _ + -"

// What stands in a label's place. No worker can send these.
const (
	// None marks the moves of a worker that gives no label.
	None = "(none)"
	// Mixed marks a seat whose moves came with different labels, or with and without one.
	Mixed = "(mixed)"
)

var pattern = regexp.MustCompile(`^[A-Za-z0-9._+-]{1,32}$`)

// Valid reports whether a worker may send this. The empty text, which is no label, is valid.
func Valid(label string) bool { return label == "" || pattern.MatchString(label) }

// Set gives a seat of a result its label.
func Set(result *rulesv1.MatchResult, seat int, label string) {
	if result.BotVersions == nil {
		result.BotVersions = make([]string, len(result.GetInfo().GetPlayers()))
	}
	result.BotVersions[seat-1] = label
}
