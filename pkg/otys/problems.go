package otys

import (
	"fmt"
	"slices"
	"strings"
)

// Problem is one reason why an edition, a deal or a view is refused.
type Problem struct {
	// Field is the path to the value, such as "contracts[3].gain.prestige". Lists count from 0.
	Field  string
	Reason string
	// Code sorts the problem, for a reader in another language than the reason's: "range", "length", "size" (of a
	// contract), "empty" (an effect), "misplaced" (an action), "label", "unknown" or "duplicate". Others have none.
	Code string
	// Value is the number that the codes "range", "length" and "size" are about. It must be from Least to Most.
	Value, Least, Most int
}

// Problems is an error that lists all that is wrong.
type Problems []Problem

func (p Problems) Error() string {
	lines := make([]string, len(p))
	for i, problem := range p {
		lines[i] = problem.Field + ": " + problem.Reason
	}
	return strings.Join(lines, "\n")
}

func (p Problems) orNil() error {
	if len(p) == 0 {
		return nil
	}
	return p
}

func (p *Problems) addf(field, format string, args ...any) {
	p.addCoded("", field, format, args...)
}

func (p *Problems) addCoded(code, field, format string, args ...any) {
	*p = append(*p, Problem{Field: field, Reason: fmt.Sprintf(format, args...), Code: code})
}

func (p *Problems) checkRange(field string, value, low, high int) bool {
	return p.checkNumber("range", field, "is %d, but must be %s", value, low, high)
}

func (p *Problems) checkLength(field string, length, low, high int) bool {
	return p.checkNumber("length", field, "lists %d, but must list %s", length, low, high)
}

// checkNumber takes a wording with places for the value and for its span.
func (p *Problems) checkNumber(code, field, wording string, value, low, high int) bool {
	if value < low || value > high {
		*p = append(*p, Problem{Field: field, Reason: fmt.Sprintf(wording, value, span(low, high)), Code: code, Value: value, Least: low, Most: high})
		return false
	}
	return true
}

func (p *Problems) checkName(field, name string, known []string) bool {
	if !slices.Contains(known, name) {
		p.addCoded("unknown", field, "%s is not known; %s", quoted(name), Suggest(name, known))
		return false
	}
	return true
}

func span(low, high int) string {
	if low == high {
		return fmt.Sprint(low)
	}
	return fmt.Sprintf("%d to %d", low, high)
}

func item(field string, index int) string { return fmt.Sprintf("%s[%d]", field, index) }

// quoted makes a user's text short and safe to print.
func quoted(text string) string { return fmt.Sprintf("%.40q", text) }
