// Package names decides which names are allowed, which are the same or look alike, and which match a search.
package names

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	// maxLength bounds a name or a label, in characters.
	maxLength = 32
	// maxBytes refuses huge input before any work is done on it.
	maxBytes = 1024
	// maxMarks is the most marks on one letter. Scripts need up to four; more only smears the lines around a name.
	maxMarks = 4

	blankBraille = '\u2800'
	nullNotehead = '\U0001D159'
)

// Parse checks a name that somebody asks for, and returns it as it is shown.
func Parse(text string) (string, error) {
	name, err := Label(text)
	switch {
	case err != nil:
		return "", err
	case Key(name) == "":
		return "", refusal.NameEmpty()
	case slices.ContainsFunc(hyphenatedSkeletons(name), func(skeleton string) bool { return reserved()[skeleton] }):
		return "", refusal.NameReserved(name)
	}
	return name, nil
}

// reserved holds the skeletons of the server's own names.
var reserved = sync.OnceValue(func() map[string]bool {
	own := []string{"operator"}
	for _, bot := range housebot.All() {
		own = append(append(own, bot.ID()), bot.Names()...)
	}
	skeletons := map[string]bool{}
	for _, name := range own {
		for _, skeleton := range append(hyphenatedSkeletons(name), hyphenatedSkeletons(strings.ToUpper(name))...) {
			skeletons[skeleton] = true
		}
	}
	return skeletons
})

// hyphenatedSkeletons makes "House Hard" count as "house-hard".
func hyphenatedSkeletons(name string) []string { return Skeletons(strings.ReplaceAll(name, " ", "-")) }

// Label checks a short text that is shown like a name, but may be empty and need not be unique.
func Label(text string) (string, error) {
	if len(text) > maxBytes {
		return "", refusal.NameTooLong(maxLength)
	}
	text = norm.NFC.String(strings.TrimSpace(text))
	if err := checkVisible(text); err != nil {
		return "", err
	}
	text = squeeze(text)
	if utf8.RuneCountInString(text) > maxLength {
		return "", refusal.NameTooLong(maxLength)
	}
	return text, nil
}

// Key is equal for two spellings of one name: it ignores letter case, compatibility forms, joiners and extra spaces.
// It is empty for text that no name could match.
func Key(text string) string {
	if len(text) > maxBytes {
		return ""
	}
	if text = WithoutJoiners(strings.TrimSpace(text)); strings.ContainsFunc(text, isInvisible) {
		return ""
	}
	return squeeze(norm.NFC.String(fold(text)))
}

// fold normalises before and after folding the case, since folding can undo normalisation.
func fold(text string) string {
	return norm.NFKD.String(cases.Fold().String(norm.NFKD.String(text)))
}

func checkVisible(text string) error {
	marks := maxMarks // A mark cannot come first.
	for _, r := range WithoutJoiners(text) {
		switch {
		case unicode.IsMark(r):
			marks++
		case unicode.IsSpace(r):
			marks = maxMarks
		default:
			marks = 0
		}
		if isInvisible(r) || marks > maxMarks {
			return refusal.NameCharacter(fmt.Sprintf("%U", r))
		}
	}
	return nil
}

// isInvisible covers controls, direction marks, joiners, fillers, and what is private or not yet assigned.
func isInvisible(r rune) bool {
	return !IsGraphic(r) || r == utf8.RuneError || r == blankBraille || r == nullNotehead ||
		unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// IsGraphic is unicode.IsGraphic, and also true for emoji that are newer than Go's tables.
func IsGraphic(r rune) bool { return unicode.IsGraphic(r) || isPictograph(r) }

func isPictograph(r rune) bool { return r >= 0x1F300 && r <= 0x1FAFF }

func squeeze(text string) string {
	return strings.Join(strings.Fields(text), " ")
}

func truncate(text string, most int) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), most)])
}
