package operator

import (
	"fmt"
	"strings"
)

// minTokenLength refuses a token that could be guessed, since attempts on it are limited only as calls are.
const minTokenLength = 16

// CheckToken refuses a token that is unfit for the operator. Without one, the server has no operator.
func CheckToken(token string) error {
	if token != "" && len(token) < minTokenLength || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return fmt.Errorf("the operator's token must be at least %d ASCII characters, without spaces", minTokenLength)
	}
	return nil
}
