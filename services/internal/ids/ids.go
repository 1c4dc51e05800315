// Package ids makes and checks the identifiers of stored things.
package ids

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"strings"
)

const (
	length    = 16 // 80 random bits
	maxLength = 40
)

// New returns an id that cannot be guessed, and is safe in a URL and as a token of a NATS subject.
func New() string {
	return strings.ToLower(rand.Text()[:length])
}

// Derive returns an id like New's that is the same for the same parts. It is as hard to guess as they are.
func Derive(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:length])
}

// Tidy undoes what happens to an id that is copied by hand: capitals, and space around it.
func Tidy(id string) string { return strings.ToLower(strings.TrimSpace(id)) }

// Valid reports whether text from outside could be an id: 1-40 of a-z, 0-9 and "-".
func Valid(id string) bool {
	return id != "" && len(id) <= maxLength && !strings.ContainsFunc(id, func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '-'
	})
}
