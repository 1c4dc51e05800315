package printable_test

import (
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
)

func TestLine(t *testing.T) {
	for text, want := range map[string]string{
		"diver 潜水士 🐙":     "diver 潜水士 🐙",
		"\x1b[2Jdiver":    "�[2Jdiver",
		"a\r\nb\tc\x07":   "a��b�c�",
		"\u009b31m\x9b1m": "�31m�1m",
		"\u202eabc\u2028": "�abc�",
	} {
		if got := printable.Line(text); got != want {
			t.Errorf("Line(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestColoured(t *testing.T) {
	const text, want = "\x1b[1;33mlit\x1b[m\x1b[2J\a", "\x1b[1;33mlit\x1b[m�[2J�"
	if got := printable.Coloured(text); got != want {
		t.Errorf("Coloured(%q) = %q, want %q", text, got, want)
	}
}
