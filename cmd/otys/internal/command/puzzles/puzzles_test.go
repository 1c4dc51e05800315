package puzzles_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/command/puzzles"
	"github.com/otys-online/otys/internal/ai/puzzle"
)

func TestASeedAlwaysGivesTheSameBytes(t *testing.T) {
	mine := func(seed string) []byte {
		var out bytes.Buffer
		cmd := puzzles.Command()
		cmd.SetOut(&out)
		cmd.SetArgs(strings.Fields("--win 2 --two-turns 0 --stop 0 --seed " + seed))
		if err := cmd.ExecuteContext(t.Context()); err != nil {
			t.Fatal(err)
		}
		return out.Bytes()
	}
	first := mine("2")
	if found, err := puzzle.Decode(first); err != nil || len(found) != 2 {
		t.Fatalf("it wrote %d puzzles: %v", len(found), err)
	}
	if !bytes.Equal(first, mine("2")) || bytes.Equal(first, mine("3")) {
		t.Error("the puzzles do not follow from the seed")
	}
}
