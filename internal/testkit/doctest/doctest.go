// Package doctest lets tests run the examples in docs/.
package doctest

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/otys-online/otys/internal/testkit/binarytest"
)

// Blocks returns the code blocks of one language in a page, in order. There must be some.
func Blocks(t testing.TB, page, language string) []string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(binarytest.Root(t), "docs", page))
	if err != nil {
		t.Fatal(err)
	}
	var blocks []string
	for _, match := range regexp.MustCompile("(?ms)^```"+language+"\r?\n(.*?)^```").FindAllSubmatch(text, -1) {
		blocks = append(blocks, string(match[1]))
	}
	if len(blocks) == 0 {
		t.Fatalf("docs/%s has no %s", page, language)
	}
	return blocks
}
