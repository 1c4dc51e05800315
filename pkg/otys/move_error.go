package otys

import (
	"fmt"
	"strings"
)

// MoveError says why a move cannot be read or played. It never depends on what the mover cannot see.
type MoveError struct {
	// Reason is a stable code in upper case, such as "LEVEL_FULL". docs/formats.md lists them.
	Reason string
	// Args holds the values that the sentence names, such as "level": "2".
	Args map[string]string
	// Message is a sentence for people, such as "level 2 is full (3 of 3)".
	Message string
}

func (e *MoveError) Error() string { return e.Message }

// refusal is a reason with its sentence, in which {name} stands for an argument.
type refusal struct{ reason, sentence string }

// with makes the error. Its arguments are names and values in turn.
func (r refusal) with(args ...any) error {
	err := &MoveError{Reason: r.reason, Args: map[string]string{}}
	var replacements []string
	for i := 0; i+1 < len(args); i += 2 {
		name, value := fmt.Sprint(args[i]), fmt.Sprint(args[i+1])
		err.Args[name] = value
		replacements = append(replacements, "{"+name+"}", value)
	}
	err.Message = strings.NewReplacer(replacements...).Replace(r.sentence)
	return err
}
