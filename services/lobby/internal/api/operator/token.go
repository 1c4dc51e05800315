package operator

import (
	"fmt"
	"strings"
)

// minTokenLength keeps the token from being guessed. Only the general rate limit on calls slows a guesser down.
const minTokenLength = 16

// CheckToken refuses an operator's token that is too short or cannot be sent in a header. An empty one means no operator.
func CheckToken(token string) error {
	if token != "" && len(token) < minTokenLength || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return fmt.Errorf("the operator's token must be at least %d ASCII characters, without spaces", minTokenLength)
	}
	return nil
}
