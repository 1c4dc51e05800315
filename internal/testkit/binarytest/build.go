// Package binarytest runs the real otys binary in a test, so that it can be signalled and killed.
package binarytest

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/otys-online/otys/internal/testkit/gobuild"
)

// Root returns the repository's top folder.
func Root(t testing.TB) string {
	t.Helper()
	root, err := gobuild.Root()
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// Path returns the binary: the one that OTYS_BINARY names, or else one built from the present source.
func Path(t testing.TB) string {
	t.Helper()
	if path := os.Getenv("OTYS_BINARY"); path != "" {
		return path
	}
	path, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

var buildOnce = sync.OnceValues(func() (string, error) {
	root, err := gobuild.Root()
	if err != nil {
		return "", err
	}
	// go test keeps a result until something changes that the test itself has looked at.
	if err := filepath.WalkDir(filepath.Join(root, "cmd"), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
		return "", err
	}
	return gobuild.Program("otys", "./cmd/otys")
})
