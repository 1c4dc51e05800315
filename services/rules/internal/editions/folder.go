package editions

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/pkg/otys"
)

// maxFiles bounds the files that are offered.
const maxFiles = 99

// folder follows the operator's edition files, so that adding or mending one needs no restart.
type folder struct {
	dir string
	log *slog.Logger

	mu     sync.Mutex
	stamps map[string]stamp
	known  []file
}

// file has an edition, or the problems that keep it from being offered.
type file struct {
	name     string
	edition  *otys.Edition
	problems gamefile.Problems
}

func (f file) refused(why gamefile.Problem) file {
	return file{name: f.name, problems: gamefile.Problems{why}}
}

// stamp changes when a file does.
type stamp struct{ size, modified int64 }

// files lists the folder's files by name. What is wrong with any is logged once.
func (f *folder) files() []file {
	if f.dir == "" {
		return nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	stamps, err := f.look()
	if f.stamps != nil && maps.Equal(stamps, f.stamps) {
		return f.known
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		f.log.Warn("cannot read the folder of editions", "error", err)
	}
	f.stamps, f.known = stamps, nil
	offered := 0
	for _, path := range slices.Sorted(maps.Keys(stamps)) {
		read := f.read(path, offered)
		if f.known = append(f.known, read); read.edition != nil {
			offered++
		} else {
			f.log.Warn("an edition is not offered", "file", path, "error", read.problems)
		}
	}
	return f.known
}

func (f *folder) look() (map[string]stamp, error) {
	stamps := map[string]stamp{}
	files, err := os.ReadDir(f.dir)
	for _, file := range files {
		path := filepath.Join(f.dir, file.Name())
		if strings.HasPrefix(file.Name(), ".") || !slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(path))) {
			continue
		}
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			stamps[path] = stamp{info.Size(), info.ModTime().UnixNano()}
		}
	}
	return stamps, err
}

// read reads the file that comes after those in f.known.
func (f *folder) read(path string, offered int) file {
	read := file{name: strings.ToValidUTF8(filepath.Base(path), "?")}
	if offered == maxFiles {
		return read.refused(gamefile.Problem{Reason: fmt.Sprintf("at most %d files are offered", maxFiles), Code: "too_many"})
	}
	edition, err := gamefile.LoadEdition(path, nil)
	switch {
	case errors.As(err, &read.problems):
		return read
	case err != nil:
		return read.refused(gamefile.Problem{Reason: err.Error(), Code: "unreadable"})
	case edition.Name == otys.DefaultEditionName || slices.ContainsFunc(f.known, func(o file) bool { return o.edition != nil && o.edition.Name == edition.Name }):
		return read.refused(nameTaken(edition.Name))
	}
	read.edition = edition
	return read
}

// find returns the first edition that is wanted, or nil.
func (f *folder) find(wanted func(*otys.Edition) bool) *otys.Edition {
	for _, each := range f.files() {
		if each.edition != nil && wanted(each.edition) {
			return each.edition
		}
	}
	return nil
}

func (f *folder) named(name string) *otys.Edition {
	return f.find(func(e *otys.Edition) bool { return e.Name == name })
}
