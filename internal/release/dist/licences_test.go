package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestEveryLibraryBringsItsLicence(t *testing.T) {
	t.Chdir("../../..")
	dir := t.TempDir()
	if err := copyLicences(dir, os.Environ()); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{
		"go/LICENSE", "github.com/jackc/pgx/v5/LICENSE", "google.golang.org/grpc/NOTICE.txt",
		"github.com/otys-online/otys/services/lobby/internal/domain/names/LICENSE-UNICODE",
	} {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			t.Error(err)
		}
	}
}
