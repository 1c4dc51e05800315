package names

import (
	"regexp"
	"strings"

	"golang.org/x/text/secure/precis"
)

// pictograph takes in the whole of the emoji blocks, so that emoji newer than Go's tables count too.
const pictograph = `[\p{So}\x{203C}\x{2049}\x{2139}\x{2194}\x{25FB}-\x{25FE}\x{2934}\x{2935}\x{3030}\x{303D}\x{1F300}-\x{1FAFF}]`

var (
	// emoji matches the sequences of UTS 51: a region's flag, a keycap, or pictographs with selectors and joiners.
	emoji = regexp.MustCompile(`\x{1F3F4}[\x{E0061}-\x{E007A}]{5}\x{E007F}|[0-9#*]\x{FE0F}\x{20E3}|` +
		pictograph + `[\x{FE0E}\x{FE0F}]?(?:\x{200D}` + pictograph + `\x{FE0F}?)*`)
	emojiJoiners = regexp.MustCompile(`[\x{200D}\x{FE0E}\x{FE0F}\x{E0061}-\x{E007F}]`)

	letterJoiners = strings.NewReplacer("\u200c", "", "\u200d", "")
	freeform      = precis.NewFreeform()
)

// WithoutJoiners drops the invisible characters that ordinary text needs: those within emoji, and the joiners that
// shape letters in Persian and the Indic scripts (RFC 5892, A.1 and A.2). Any others stay in, to be refused.
func WithoutJoiners(text string) string {
	if emojiJoiners.MatchString(text) {
		text = emoji.ReplaceAllStringFunc(text, func(sequence string) string { return emojiJoiners.ReplaceAllString(sequence, "") })
	}
	bare := letterJoiners.Replace(text)
	if bare == text {
		return text
	}
	if _, err := freeform.String(text); err != nil {
		return text
	}
	return bare
}
