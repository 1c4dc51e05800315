package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// wheels builds the Python package of one release. The hooks in sdk/python/hatch_build.py read what it sets.
type wheels struct {
	python, version, out string
}

// build makes a wheel for one system around a binary and its licences, and returns its path.
func (w wheels) build(binary, licences, target string) (string, error) {
	scratch, err := os.MkdirTemp(w.out, "wheel-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	// Nothing is downloaded. The check would ask for what only editable installs need, and Debian leaves out.
	build := exec.Command(w.python, "-m", "build", "--wheel", "--no-isolation", "--skip-dependency-check", "--outdir", scratch, "sdk/python")
	build.Env = append(os.Environ(),
		"OTYS_WHEEL_BINARY="+binary, "OTYS_WHEEL_LICENCES="+licences, "OTYS_WHEEL_TARGET="+target, "OTYS_WHEEL_VERSION="+w.version)
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build the wheel, for which %s needs build and hatchling: %w\n%s", w.python, err, output)
	}
	built, err := os.ReadDir(scratch)
	if err != nil {
		return "", err
	}
	if len(built) != 1 {
		return "", fmt.Errorf("the build left %v, and not one wheel", built)
	}
	path := filepath.Join(w.out, built[0].Name())
	if err := os.Rename(filepath.Join(scratch, built[0].Name()), path); err != nil {
		return "", err
	}
	fmt.Println("Built", path)
	// Hatchling leaves it for its owner's eyes alone.
	return path, os.Chmod(path, 0o644)
}

// buildAround makes this machine's wheel from a binary that is built already.
func (w wheels) buildAround(binary string) error {
	binary, err := filepath.Abs(binary)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(w.out, 0o755); err != nil {
		return err
	}
	licences, err := os.MkdirTemp("", "otys-licences-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(licences)
	if err := copyLicences(licences, os.Environ()); err != nil {
		return err
	}
	_, err = w.build(binary, licences, runtime.GOOS+"/"+runtime.GOARCH)
	return err
}
