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
	*p = append(*p, Problem{Field: field, Reason: fmt.Sprintf(format, args...)})
}

func (p *Problems) checkRange(field string, value, low, high int) bool {
	if value < low || value > high {
		p.addf(field, "is %d, but must be %s", value, span(low, high))
		return false
	}
	return true
}

func (p *Problems) checkLength(field string, length, low, high int) bool {
	if length < low || length > high {
		p.addf(field, "lists %d, but must list %s", length, span(low, high))
		return false
	}
	return true
}

func (p *Problems) checkName(field, name string, known []string) bool {
	if !slices.Contains(known, name) {
		p.addf(field, "%s is not known; %s", quoted(name), Suggest(name, known))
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
