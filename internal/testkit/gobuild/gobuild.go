// Package gobuild builds the programs that tests and tools run.
package gobuild

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/gofrs/flock"
)

// Root returns the repository's top folder.
var Root = sync.OnceValues(func() (string, error) {
	goMod, err := exec.Command("go", "env", "GOMOD").Output()
	return filepath.Dir(strings.TrimSpace(string(goMod))), err
})

// Program builds a main package, whose program has this name, and returns its path.
// It builds into the repository's bin/, where all test packages share one link step.
func Program(name, mainPackage string) (string, error) {
	root, err := Root()
	if err != nil {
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
	build := exec.Command("go", "build", "-buildvcs=false", trimpathFlag(), "-o", dir, mainPackage)
	// Without cgo, as it ships, also for tests that need cgo for the race detector.
	build.Dir, build.Env = root, append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build %s: %w\n%s", name, err, output)
	}
	return exec.LookPath(filepath.Join(dir, name))
}

// trimpathFlag repeats how this program was built, since otherwise nothing in the build cache would fit.
func trimpathFlag() string {
	info, ok := debug.ReadBuildInfo()
	return fmt.Sprint("-trimpath=", ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-trimpath", Value: "true"}))
}
