// Package secrets makes tokens and codes, and the hashes that are stored in their place.
// They are random and long, so a fast hash is enough.
package secrets

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"
)

const (
	// tokenPrefix lets people and secret scanners recognise a token.
	tokenPrefix = "otys_"

	codeGroups  = 4
	groupLength = 5 // Four groups hold 100 bits.
)

// NewToken returns a secret for programs to keep.
func NewToken() string { return tokenPrefix + rand.Text() }

// Hash returns what is stored of a token.
func Hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// NewCode returns a secret for people to write down, such as "K7QZM-2XDPA-WN4RC-HB6TE".
func NewCode() string {
	text := rand.Text()
	groups := make([]string, codeGroups)
	for i := range groups {
		groups[i] = text[i*groupLength : (i+1)*groupLength]
	}
	return strings.Join(groups, "-")
}

// slips undoes what goes wrong when a code is copied by hand. A code never has the digits 0, 1 and 8.
var slips = strings.NewReplacer("0", "O", "1", "I", "8", "B")

// HashCode returns what is stored of a code, however it is typed.
func HashCode(code string) string {
	groups := strings.FieldsFunc(code, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return Hash(slips.Replace(strings.ToUpper(strings.Join(groups, ""))))
}
