package otys_test

import (
	"errors"
	"strings"
	"testing"
	"unicode"

	"github.com/otys-online/otys/pkg/otys"
)

var typedMoves = map[string]string{
	"  KEY \t 3\r\n":                     "key 3",
	"Fulfill C05 2":                      "fulfil c05 2",
	"fulfil c29 5 tech plant metal":      "fulfil c29 5 plant tech metal",
	"fulfil c31 1 tech fuel metal":       "fulfil c31 1 tech metal fuel",
	"\ufefftake\u00a0metal\u200b":        "take metal",
	"ｋｅｙ　３":                              "key 3",
	"Recall X":                           "recall x",
	"fulfil c28 4 tech fuel plant metal": "fulfil c28 4 metal plant fuel tech",
}

func TestMovesAreReadAsPeopleTypeThem(t *testing.T) {
	e := otys.DefaultEdition()
	for typed, want := range typedMoves {
		if m, err := e.ParseMove(typed); err != nil || e.FormatMove(m) != want {
			t.Errorf("%q is read as %q, %v; want %q", typed, e.FormatMove(m), err, want)
		}
	}
}

// Programs store these numbers, so they must never change.
func TestMoveNumbersAreStable(t *testing.T) {
	for text, want := range map[string]otys.Move{
		"propel spy 4": 293, "key 3": 515, "haul tech 2": 4371, "keep c32": 4639, "stay": 5120, "fulfil c29 5 plant tech metal": 12613,
	} {
		if m, err := otys.DefaultEdition().ParseMove(text); m != want {
			t.Errorf("%s is %d, want %d (%v)", text, m, want, err)
		}
	}
}

func FuzzParseMove(f *testing.F) {
	for typed := range typedMoves {
		f.Add(typed)
	}
	for _, test := range refusalTests {
		f.Add(test.move)
	}
	s := scene{moves: "key 1"}.play(f)
	f.Fuzz(func(t *testing.T, text string) {
		m, err := s.Edition.ParseMove(text)
		if err == nil {
			if again, err := s.Edition.ParseMove(s.Edition.FormatMove(m)); again != m || err != nil {
				t.Fatalf("move %d is printed as %q: %v", m, s.Edition.FormatMove(m), err)
			}
			err = s.Check(m)
		}
		if err != nil && (!errors.As(err, new(*otys.MoveError)) || len(err.Error()) > 1000 || strings.ContainsFunc(err.Error(), unicode.IsControl)) {
			t.Fatalf("the refusal %q is not fit to show", err)
		}
	})
}
