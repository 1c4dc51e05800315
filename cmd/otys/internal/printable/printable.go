// Package printable makes other people's text safe to show in a terminal.
package printable

import (
	"strings"
	"unicode"
)

// Line replaces whatever could steer a terminal, start a new line or turn the writing direction.
func Line(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
