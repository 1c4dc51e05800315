package words_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/internal/wire"
	"github.com/otys-online/otys/internal/words"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

var update = flag.Bool("update", false, "write testdata/phrases.txt again")

// The file holds the first phrase of each kind that the games bring, for a person to read.
func TestPhrases(t *testing.T) {
	first := map[string]string{}
	note := func(kind, phrase string) {
		if phrase == "" || strings.ContainsAny(phrase, "{}%") || strings.Contains(phrase, "  ") {
			t.Fatalf("%s is told as %q", kind, phrase)
		}
		if first[kind] == "" {
			first[kind] = phrase
		}
	}
	for seed := range uint64(24) {
		game := gametest.RandomGame(t, seed)
		for i, m := range game.Moves {
			s := game.States[i]
			note(fmt.Sprint("step ", rulesv1.Step(s.Turn.Step)), words.Decision(&s.Position, words.SeatNumbers))
			note("move "+m.Verb().String(), s.Edition.FormatMove(m)+" = "+words.Move(&s.Position, m))
			var log otys.Log
			if err := s.Play(m, &log); err != nil {
				t.Fatal(err)
			}
			for _, h := range wire.Happenings(log) {
				note(h.GetCode().String(), words.Happening(h, words.SeatNumbers))
				if h.GetSource() != nil {
					note(h.GetSource().GetType().String(), words.Source(h.GetSource(), words.SeatNumbers))
				}
			}
		}
	}
	for number, code := range rulesv1.HappeningCode_name {
		if number != 0 && first[code] == "" {
			t.Errorf("no game brought %s", code)
		}
	}

	var got strings.Builder
	for _, kind := range slices.Sorted(maps.Keys(first)) {
		fmt.Fprintf(&got, "%s: %s\n", kind, first[kind])
	}
	const path = "testdata/phrases.txt"
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || got.String() != string(want) {
		t.Errorf("the phrases differ from %s (%v); if that is meant, run the test with -update:\n%s", path, err, &got)
	}
}

func TestAHappeningOfALaterReleaseIsPassedOver(t *testing.T) {
	if told := words.Happening(&rulesv1.Happening{Code: 999}, words.SeatNumbers); told != "" {
		t.Errorf("got %q", told)
	}
}

func TestAnXKeyNamesTheSponsorThatArrives(t *testing.T) {
	s := gametest.RandomGame(t, 0).States[0]
	for level := range otys.Levels {
		m, _ := s.Edition.ParseMove(fmt.Sprint("x ", level+1))
		next := s
		next.Apply(m)
		if got, want := words.Move(&s.Position, m), "sponsor: "+words.Effects(s.Edition.SponsorEffects(next.Colony.Sponsors[level]))+";"; !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
