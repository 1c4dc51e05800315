// Package binarytest runs the real otys binary in a test, so that it can be signalled and killed.
package binarytest

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gofrs/flock"
)

// Root returns the repository's top folder.
func Root(t testing.TB) string {
	t.Helper()
	root, err := findRoot()
	if err != nil {
		t.Fatal(err)
	}
	return root
}

var findRoot = sync.OnceValues(func() (string, error) {
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	return filepath.Dir(strings.TrimSpace(string(goMod))), err
})

// Path returns the binary: the one that OTYS_BINARY names, or else one built from the present source.
func Path(t testing.TB) string {
	t.Helper()
	if path := os.Getenv("OTYS_BINARY"); path != "" {
		return path
	}
	path, err := buildOnce()
	if err != nil {
		t.Fatalf("build otys: %v", err)
	}
	return path
}

// buildOnce builds into the repository's bin/, where all test packages share one link step.
var buildOnce = sync.OnceValues(func() (string, error) {
	root, err := findRoot()
	if err != nil {
		return "", err
	}
	// go test keeps a result until something changes that the test itself has looked at.
	if err := filepath.WalkDir(filepath.Join(root, "cmd"), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
		return "", err
	}
	dir := filepath.Join(root, "bin", "test")
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer lock.Close()
	build := exec.Command("go", "build", "-buildvcs=false", trimpathFlag(), "-o", dir, "./cmd/otys")
	build.Dir = root
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return exec.LookPath(filepath.Join(dir, "otys"))
})

// trimpathFlag repeats how the test itself was built, since otherwise nothing in the build cache would fit.
func trimpathFlag() string {
	info, ok := debug.ReadBuildInfo()
	return fmt.Sprint("-trimpath=", ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-trimpath", Value: "true"}))
}
