// Package names decides which names are allowed, and which two names count as the same.
package names

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"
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

// Name is an allowed name.
type Name struct {
	// Text is the name to show.
	Text string
	// Key is equal for names that count as the same.
	Key string
}

// Parse checks a name that somebody asks for.
func Parse(text string) (Name, error) {
	text, err := Label(text)
	if err != nil {
		return Name{}, err
	}
	name := Name{Text: text, Key: Key(text)}
	if name.Key == "" {
		return Name{}, refusal.NameEmpty()
	}
	if isReserved(name.Key) {
		return Name{}, refusal.NameReserved(text)
	}
	return name, nil
}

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

// Key folds away what a reader could miss: letter case, compatibility forms, extra spaces, and the
// difference between letters that look the same. It is empty for text that no name could match.
func Key(text string) string {
	if len(text) > maxBytes {
		return ""
	}
	if text = WithoutSpellingJoiners(strings.TrimSpace(text)); strings.ContainsFunc(text, isInvisible) {
		return ""
	}
	// Folding can undo normalisation, so normalise on both sides. Decomposed, accented letters show their base letter.
	folded := norm.NFKD.String(cases.Fold().String(norm.NFKD.String(text)))
	return squeeze(norm.NFC.String(strings.Map(toLatin, folded)))
}

func checkVisible(text string) error {
	marks := maxMarks // A mark cannot come first.
	for _, r := range WithoutSpellingJoiners(text) {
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
	return !unicode.IsGraphic(r) || r == utf8.RuneError || r == blankBraille || r == nullNotehead ||
		unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// WithoutSpellingJoiners drops the zero-width joiners and non-joiners if each of them shapes letters, as in Persian and
// the Indic scripts (RFC 5892, A.1 and A.2). Any other use leaves them in, to be refused.
func WithoutSpellingJoiners(text string) string {
	bare := joiners.Replace(text)
	if bare == text {
		return text
	}
	if _, err := freeform.String(text); err != nil {
		return text
	}
	return bare
}

var (
	joiners  = strings.NewReplacer("\u200c", "", "\u200d", "")
	freeform = precis.NewFreeform()
)

func squeeze(text string) string {
	return strings.Join(strings.Fields(text), " ")
}

func isReserved(key string) bool {
	key = strings.ReplaceAll(key, " ", "-")
	_, houseName := housebot.ByName(key)
	return houseName || housebot.Is(key) || key == "operator"
}

// lookAlikes has the folded Cyrillic and Greek letters that pass for a Latin one in either case.
var lookAlikes = map[rune]rune{
	'а': 'a', 'в': 'b', 'с': 'c', 'ԁ': 'd', 'е': 'e', 'н': 'h', 'һ': 'h', 'і': 'i', 'ј': 'j', 'к': 'k', 'ӏ': 'l',
	'м': 'm', 'о': 'o', 'р': 'p', 'ԛ': 'q', 'ѕ': 's', 'т': 't', 'ԝ': 'w', 'х': 'x', 'у': 'y',
	'α': 'a', 'β': 'b', 'ε': 'e', 'η': 'h', 'ι': 'i', 'κ': 'k', 'μ': 'm', 'ν': 'n', 'ο': 'o', 'ρ': 'p',
	'τ': 't', 'χ': 'x', 'υ': 'y', 'ζ': 'z',
}

func toLatin(r rune) rune {
	if latin, ok := lookAlikes[r]; ok {
		return latin
	}
	return r
}
