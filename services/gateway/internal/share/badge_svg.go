package share

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// The page's colours.
const (
	abyss = "#071a2b"
	sea   = "#125676"
	brass = "#ffc35a"
	coral = "#ff9d8f"
	grey  = "#cfdce4"
	white = "#fff"
)

const (
	badgePadding = 6
	iconWidth    = 17
	// icon is the page's porthole.
	icon = `<g transform="translate(4 3) scale(.44)"><circle cx="16" cy="16" r="15" fill="#ffc35a"/><circle cx="16" cy="16" r="10" fill="#071a2b"/>` +
		`<path d="M6 16q2.5-3 5 0t5 0 5 0 5 0a10 10 0 0 1-20 0" fill="#4fd6d2"/></g>`
)

// badge has three fields side by side. The name may be empty, and the colour is the value's.
type badge struct{ site, name, value, colour string }

// svg has no style sheet, which the Content-Security-Policy would refuse.
func (b badge) svg() []byte {
	var fields bytes.Buffer
	right := 0
	add := func(content string, indent int, background, ink string) {
		if content == "" {
			return
		}
		// The reader's font is unknown, so textLength fits the text to the room that was guessed for it.
		length := textWidth(content)
		size := indent + length + 2*badgePadding
		fmt.Fprintf(&fields, `<rect x="%d" width="%d" height="20" fill="%s"/>`, right, size, background)
		fmt.Fprintf(&fields, `<text x="%d" y="14" fill="%s" textLength="%d" lengthAdjust="spacingAndGlyphs">%s</text>`,
			right+indent+badgePadding, ink, length, escapeXML(content))
		right += size
	}
	add(b.site, iconWidth, abyss, white)
	add(b.name, 0, sea, white)
	add(b.value, 0, b.colour, abyss)
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="20" viewBox="0 0 %[1]d 20" role="img" aria-label="%[2]s">`+
		`<title>%[2]s</title><clipPath id="round"><rect width="%[1]d" height="20" rx="3"/></clipPath>`+
		`<g clip-path="url(#round)" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-rendering="geometricPrecision">%[3]s</g>%[4]s</svg>`,
		right, escapeXML(facts(b.site, b.name, b.value)), fields.Bytes(), icon)
}

func escapeXML(content string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(content)) // A Builder never fails.
	return escaped.String()
}

// textWidth estimates the pixels that a text takes in Verdana of 11 pixels, or in the font that stands in for it.
func textWidth(content string) int {
	total := 0.0
	for _, r := range content {
		total += runeWidth(r)
	}
	return int(math.Ceil(total))
}

func runeWidth(r rune) float64 {
	kind := width.LookupRune(r).Kind()
	switch {
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return 0
	case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
		return 12
	case strings.ContainsRune("MWmw@%ÆŒæœЖШЩЮжшщю", r):
		return 10.5
	case strings.ContainsRune(" ijl.,:'·|!", r):
		return 3.5
	case strings.ContainsRune("frtIJ()-", r):
		return 4.6
	case unicode.IsUpper(r) || r == '#':
		return 7.8
	case unicode.In(r, unicode.Latin, unicode.Arabic, unicode.Hebrew):
		return 6.6
	}
	return 7
}
