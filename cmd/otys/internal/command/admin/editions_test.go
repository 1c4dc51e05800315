package admin_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/otys-online/otys/services/server"
)

func TestEditionsAreOfferedListedAndLogged(t *testing.T) {
	s := start(t)
	faulty := filepath.Join(s.Config.DataDir, server.EditionsDir, "slip.yaml")
	if err := os.WriteFile(faulty, []byte("format: [1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.admin(1, "slip.yaml, line 1", "offer-edition", "club", faulty)
	s.admin(1, `no edition "gone"`, "offer-edition", "club", s.URL+"/edition/gone?part=play")
	s.admin(0, "club (stored, not rated)", "offer-edition", "Club", "../../../../../internal/gamefile/testdata/small.yaml", "--reason", "our box")
	s.admin(0, "can be rated", "rate-edition", "club")
	s.admin(0, "not rated", "unrate-edition", "club")
	s.admin(0, "the default", "default-edition", "club")
	s.admin(0, "house-1 (built in)\nclub (stored, rated, the default)\nNot offered: slip.yaml, line 1", "editions")
	s.admin(0, "no longer offered", "withdraw-edition", "club")
	want := "{offer-edition our box}{rate-edition }{unrate-edition }{default-edition }{withdraw-edition }"
	if got := s.logged(); got != want {
		t.Errorf("the log has %s, want %s", got, want)
	}
}
