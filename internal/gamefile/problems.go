package gamefile

import (
	"fmt"
	"strings"
)

// Problem is one thing that is wrong with a file.
type Problem struct {
	// File is the file's name, if it is known.
	File string `json:"file,omitempty"`
	// Line counts from 1. It is 0 for a problem of the whole file.
	Line int `json:"line"`
	// Field is the path to the value, such as "contracts[3].gain". Lists count from 0.
	Field  string `json:"field"`
	Reason string `json:"reason"`
	// Kind sorts the problem, for a reader in another language than the reason's.
	Kind Kind `json:"-"`
	// Move is the number of a faulty move, from 1.
	Move int `json:"-"`
	// Code sorts a [BadField] further: as in [otys.Problem], which explains the numbers too, or "missing" or "type".
	Code               string `json:"-"`
	Value, Least, Most int    `json:"-"`
}

// Kind is a sort of problem.
type Kind string

// The kinds of problem.
const (
	Empty     Kind = "empty"
	TooLarge  Kind = "too_large"
	NotText   Kind = "not_text"
	Syntax    Kind = "syntax"
	IsEdition Kind = "edition"
	IsRecord  Kind = "record"
	BadField  Kind = "field"
	BadMove   Kind = "move"
	BadResult Kind = "result"
)

func (p Problem) String() string {
	var parts []string
	switch {
	case p.File != "" && p.Line != 0:
		parts = append(parts, fmt.Sprintf("%s, line %d", p.File, p.Line))
	case p.File != "":
		parts = append(parts, p.File)
	case p.Line != 0:
		parts = append(parts, fmt.Sprintf("line %d", p.Line))
	}
	if p.Field != "" {
		parts = append(parts, p.Field)
	}
	return strings.Join(append(parts, p.Reason), ": ")
}

// Problems is an error that lists all that is wrong with a file, in the order of its lines.
type Problems []Problem

func (p Problems) Error() string {
	lines := make([]string, len(p))
	for i, problem := range p {
		lines[i] = problem.String()
	}
	return strings.Join(lines, "\n")
}

func (k Kind) at(line int, format string, args ...any) error {
	return Problems{{Line: line, Reason: fmt.Sprintf(format, args...), Kind: k}}
}
