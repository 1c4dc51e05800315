// Package note bounds a player's private notes.
package note

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	maxLength = 2000
	// maxNotes and maxBytes are for one account. They let an export hold all its notes.
	maxNotes = 1000
	maxBytes = 256 << 10
)

// Check refuses a text that is too long, or has control characters other than line ends and tabs.
func Check(text string) error {
	if utf8.RuneCountInString(text) > maxLength ||
		strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
		return refusal.BadNote(maxLength)
	}
	return nil
}

// Notebook is one stored note, and the size of its account's others.
type Notebook struct {
	Text                   string
	OtherNotes, OtherBytes int
}

// CheckChange refuses a text whose writer has not seen the one that it replaces, or for which there is no room.
func (n Notebook) CheckChange(previous, text string) error {
	switch {
	case text == n.Text:
		return nil
	case previous != n.Text:
		return refusal.NoteChanged()
	case len(text) > len(n.Text) && (n.OtherNotes >= maxNotes || n.OtherBytes+len(text) > maxBytes):
		return refusal.NotebookFull()
	}
	return nil
}
