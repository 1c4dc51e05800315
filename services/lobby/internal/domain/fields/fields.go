// Package fields checks a request's fields other than names: notes, reasons, request ids and numbers.
package fields

import (
	"strings"
	"unicode/utf8"

	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/names"
)

const maxRequestID = 64

// CheckRequestID refuses a request_id that is too long or has control characters.
func CheckRequestID(id string) error { return CheckLine("request_id", id, maxRequestID) }

// CheckLine refuses free text, such as a note, that is too long or could disturb a terminal or a log.
func CheckLine(field, text string, most int) error {
	if len(text) > most*utf8.UTFMax || utf8.RuneCountInString(text) > most ||
		strings.ContainsFunc(names.WithoutJoiners(text), func(r rune) bool { return !names.IsGraphic(r) }) {
		return refusal.BadText(field, most)
	}
	return nil
}

// TidyParagraphs checks a text of several lines, and returns it with plain line ends and without space around it.
func TidyParagraphs(field, text string, most int) (string, error) {
	text = strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ").Replace(text))
	if CheckLine(field, strings.ReplaceAll(text, "\n", " "), most) != nil {
		return "", refusal.BadParagraphs(field, most)
	}
	return text, nil
}

// CheckRange refuses a number that is out of its bounds.
func CheckRange(field string, value, least, most int32) error {
	if value < least || value > most {
		return refusal.OutOfBounds(field, int(value), int(least), int(most))
	}
	return nil
}
