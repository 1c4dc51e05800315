// Package printable makes other people's text safe to show in a terminal.
package printable

import (
	"regexp"
	"strings"
	"unicode"
)

var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// Coloured is Line for a text that has colours of its own, which stay.
func Coloured(text string) string {
	var safe strings.Builder
	from := 0
	for _, code := range colourCode.FindAllStringIndex(text, -1) {
		safe.WriteString(Line(text[from:code[0]]) + text[code[0]:code[1]])
		from = code[1]
	}
	return safe.String() + Line(text[from:])
}

// Line replaces whatever could steer a terminal, start a new line or turn the writing direction.
func Line(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
