package admin

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/remote"
	"github.com/otys-online/otys/services/server"
)

func TestThisMachinesTokenGoesToNoOtherUnasked(t *testing.T) {
	t.Setenv(tokenVariable, "")
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	folder := server.DefaultDataDir()
	if err := os.MkdirAll(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, server.OperatorTokenFile), []byte("secret\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ url, dataDir, want string }{
		{"http://127.0.0.1:8080", "", "secret"},
		{"http://[::1]:8080", "", "secret"},
		{"http://localhost:8080", "", "secret"},
		{"https://otys.example:443", "", ""},
		{"https://otys.example:443", folder, "secret"},
	} {
		a := admin{server: &remote.Server{Address: test.url}, dataDir: test.dataDir}
		if token, _, err := a.token(test.url); token != test.want || (err == nil) != (test.want != "") {
			t.Errorf("%+v: got %q and %v", test, token, err)
		}
	}
}
