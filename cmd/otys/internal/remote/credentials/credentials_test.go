package credentials_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/remote/credentials"
)

func TestLoginsAreKeptForEachServerAndForTheOwnerAlone(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "otys")
	t.Setenv("OTYS_CONFIG", dir)
	var savers sync.WaitGroup
	for i := range 8 {
		store := credentials.Open("http://localhost:1")
		savers.Go(func() {
			if err := store.Append(credentials.Login{ID: fmt.Sprint(i)}); err != nil {
				t.Error(err)
			}
		})
	}
	savers.Wait()
	for server, want := range map[string]int{"http://127.0.0.1:1": 8, "https://127.0.0.1:1": 0, "http://127.0.0.1:2": 0} {
		if logins, err := credentials.Open(server).Logins(); len(logins) != want || err != nil {
			t.Errorf("%s has %d logins (%v), want %d", server, len(logins), err, want)
		}
	}
	for path, want := range map[string]os.FileMode{dir: 0o700, filepath.Join(dir, "credentials.json"): 0o600} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != want && runtime.GOOS != "windows" {
			t.Errorf("%s: got %v (%v), want mode %v", path, info, err, want)
		}
	}
}

func TestADamagedFileIsNamedAndLeftAlone(t *testing.T) {
	t.Setenv("OTYS_CONFIG", t.TempDir())
	path := filepath.Join(os.Getenv("OTYS_CONFIG"), "credentials.json")
	const damaged = `{"servers": {"http://127.0.0.1:1": [{"token": "secret"`
	if err := os.WriteFile(path, []byte(damaged), 0o600); err != nil {
		t.Fatal(err)
	}
	err := credentials.Open("http://127.0.0.1:1").Prefer(credentials.Login{ID: "new"})
	if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), path) || string(after) != damaged {
		t.Errorf("got %v, and the file holds %s", err, after)
	}
}
