package spreadsheet

import "testing"

func TestTextDisarmsFormulas(t *testing.T) {
	for cell, want := range map[string]string{
		"deep-diver": "deep-diver",
		"=1+1":       "'=1+1",
		"+1":         "'+1",
		"-1":         "'-1",
		"@SUM(A1)":   "'@SUM(A1)",
		"＝1":         "'＝1",
		`"=1"`:       `'"=1"`,
		"a;=1; -2":   "a;'=1;' -2",
	} {
		if got := Text(cell); got != want {
			t.Errorf("%q became %q, want %q", cell, got, want)
		}
	}
}
