package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`^((?i:licen[cs]es?)|NOTICE|COPYING|PATENTS)([-_][\w-]+)?(\.(md|txt|BSD|MIT))?$`)

// copyLicences copies the notices of all that is built into the binary: Go, each module, and the data and page
// libraries whose notices lie in our own packages. env is that of the build, since modules differ by system.
func copyLicences(to string, env []string) error {
	list := exec.Command("go", "list", "-deps", "-f",
		`{{with .Module}}{{.Path}}	{{.Dir}}	{{$.Dir}}{{else}}go	{{.Root}}	{{.Root}}{{end}}`, "./cmd/otys")
	list.Env, list.Stderr = env, os.Stderr
	output, err := list.Output()
	if err != nil {
		return err
	}
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	slices.Sort(lines)
	for _, line := range slices.Compact(lines) {
		fields := strings.Split(line, "\t")
		module, root, dir := fields[0], fields[1], fields[2]
		// A notice covers the folders below it. The page's bundle is embedded from dist.
		folders := []string{filepath.Join(dir, "dist"), dir}
		for dir != root {
			dir = filepath.Dir(dir)
			folders = append(folders, dir)
		}
		found := 0
		for _, folder := range folders {
			copied, err := copyNotices(folder, filepath.Join(to, module, strings.TrimPrefix(folder, root)))
			if err != nil {
				return err
			}
			found += copied
		}
		if found == 0 && !strings.HasPrefix(versionSymbol, module+"/") {
			return fmt.Errorf("found no licence of %s in %s", module, root)
		}
	}
	return nil
}

func copyNotices(from, to string) (copied int, err error) {
	entries, _ := os.ReadDir(from) // A folder that is not there has none.
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return entry.IsDir() || !licenceFile.MatchString(entry.Name()) })
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(from, entry.Name()))
		if err != nil {
			return 0, err
		}
		if err := os.MkdirAll(to, 0o755); err != nil {
			return 0, err
		}
		if err := os.WriteFile(filepath.Join(to, entry.Name()), text, 0o644); err != nil {
			return 0, err
		}
	}
	return len(entries), nil
}
