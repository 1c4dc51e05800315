// Package promisetest holds a list of what users rely on to the one that was released.
package promisetest

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "add what is new to what is promised")

// Keep fails for each line of the file that is not present. If none is missing, -update writes the present ones to it.
func Keep(t *testing.T, file string, present []string) {
	t.Helper()
	promised, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(promised)) {
		if !slices.Contains(present, strings.TrimSpace(line)) {
			t.Errorf("%q has gone", strings.TrimSpace(line))
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(file, []byte(strings.Join(present, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
