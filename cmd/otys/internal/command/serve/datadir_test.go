//go:build unix

package serve

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/otys-online/otys/internal/testkit/binarytest"
)

func TestAFolderThatHasLostAStoreIsRefusedUntilItIsBack(t *testing.T) {
	t.Parallel()
	s := binarytest.Serve(t)
	match := s.StartMatch(s.Guest(""), s.Guest(""))
	s.Signal(syscall.SIGTERM)
	s.Wait()

	for _, name := range []string{"rules.db", "lobby.db", "scoring.db"} {
		path := filepath.Join(s.DataDir, name)
		check(t, os.Rename(path, path+".away"))
		if name == "lobby.db" {
			check(t, os.WriteFile(path, nil, 0o600))
		}
		refused := binarytest.Launch(t, binarytest.Command(t, "serve", "--listen", "127.0.0.1:0", "--data", s.DataDir))
		if status := refused.Wait(); status != 1 || !strings.Contains(refused.Output(), "has lost "+name) {
			t.Errorf("without %s, the status is %d after %q", name, status, refused.Output())
		}
		check(t, os.Rename(path+".away", path))
	}
	s.Resume()
	match.Move()
}

func TestOtherUsersCannotReadTheStores(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob(filepath.Join(binarytest.Serve(t).DataDir, "*.db*"))
	if err != nil || len(files) < 3 {
		t.Fatalf("found %v, %v", files, err)
	}
	for _, path := range files {
		file, err := os.Stat(path)
		check(t, err)
		if file.Mode().Perm() != 0o600 {
			t.Errorf("%s has the mode %v", path, file.Mode())
		}
	}
}
