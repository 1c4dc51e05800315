package operator

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/otys-online/otys/services/lobby/internal/secrets"
)

// minTokenLength refuses a token that could be guessed, since attempts on it are limited only as calls are.
const minTokenLength = 16

// Token returns the operator's token: the one given, or else the one in the file, which it makes if need be.
// With neither, the server has no operator.
func Token(given, path string) (string, error) {
	if given != "" {
		return given, checkToken(given)
	}
	if path == "" {
		return "", nil
	}
	text, err := os.ReadFile(path)
	// An empty file is what a crash during the first start leaves.
	if errors.Is(err, fs.ErrNotExist) || (err == nil && len(text) == 0) {
		text = []byte(secrets.NewToken() + "\n")
		err = os.WriteFile(path, text, 0o600)
	}
	if err != nil {
		return "", fmt.Errorf("keep the operator's token: %w", err)
	}
	token := strings.TrimSpace(string(text))
	if err := checkToken(token); err != nil {
		return "", fmt.Errorf("%s: %w; delete the file to get a new one", path, err)
	}
	return token, nil
}

func checkToken(token string) error {
	if len(token) < minTokenLength || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return fmt.Errorf("the operator's token must be at least %d ASCII characters, without spaces", minTokenLength)
	}
	return nil
}
