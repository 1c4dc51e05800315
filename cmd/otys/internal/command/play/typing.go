package play

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/otys-online/otys/pkg/otys"
)

// decoration is what comes along when a choice is copied from the screen or from a sentence.
const decoration = " \t.!()'\"`‘’“”"

var joinedNumber = regexp.MustCompile(`^(\pL+)(\d)$`)

// splitCommand returns a line's first word in lower case, and the rest.
func splitCommand(line string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.Join(strings.Fields(width.Fold.String(line)), " "), " ")
	return strings.ToLower(word), rest
}

func isQuit(word string) bool { return slices.Contains([]string{"quit", "q", "exit"}, word) }

// splitMoves returns the numbers or moves of a line, each as it was meant: "2.", "surface !" and "key3" are clear enough.
func splitMoves(line string) (moves []string) {
	for text := range strings.FieldsFuncSeq(width.Fold.String(line), func(r rune) bool { return r == ',' || r == ';' }) {
		moves = append(moves, joinedNumber.ReplaceAllString(strings.Trim(text, decoration), "$1 $2"))
	}
	return moves
}

// unreadable says why a text is no move. An unknown first word may as well be a mistyped command.
func unreadable(text string, cause error, legalMoves []string) error {
	if refusal, ok := errors.AsType[*otys.MoveError](cause); !ok || refusal.Reason != "UNKNOWN_MOVE" {
		return slipf("%s ('help' lists what you can type)", cause)
	}
	var known []string
	for _, typable := range slices.Concat(commandNames(), legalMoves) {
		if word, _ := splitCommand(typable); !slices.Contains(known, word) {
			known = append(known, word)
		}
	}
	word, _ := splitCommand(text)
	if meant, ok := otys.Nearest(word, known); ok {
		return slipf("%.40q is no move or command; did you mean %q?", word, meant)
	}
	return slipf("%.40q is no choice, move or command ('help' lists what you can type)", text)
}
