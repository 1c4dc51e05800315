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

// maxOffered bounds the operator's editions; with the built-in one they fit one page of a list.
const maxOffered = 99

// folder follows the operator's edition files, so that adding or mending one needs no restart.
type folder struct {
	dir string
	log *slog.Logger

	mu      sync.Mutex
	stamps  map[string]stamp
	offered []*otys.Edition
}

// stamp changes when a file does.
type stamp struct{ size, modified int64 }

// editions lists the folder's valid editions by file name. What is wrong with the others is logged once.
func (f *folder) editions() []*otys.Edition {
	if f.dir == "" {
		return nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	stamps, err := f.look()
	if f.stamps != nil && maps.Equal(stamps, f.stamps) {
		return f.offered
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		f.log.Warn("cannot read the folder of editions", "error", err)
	}
	f.stamps, f.offered = stamps, nil
	for _, path := range slices.Sorted(maps.Keys(stamps)) {
		if err := f.offer(path); err != nil {
			f.log.Warn("an edition is not offered", "file", path, "error", err)
		}
	}
	return f.offered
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

func (f *folder) offer(path string) error {
	if len(f.offered) == maxOffered {
		return fmt.Errorf("at most %d are", maxOffered)
	}
	edition, err := gamefile.LoadEdition(path, nil)
	if err != nil {
		return err
	}
	if edition.Name == otys.DefaultEditionName || slices.ContainsFunc(f.offered, func(e *otys.Edition) bool { return e.Name == edition.Name }) {
		return fmt.Errorf("another edition is named %q; change this one's name field", edition.Name)
	}
	f.offered = append(f.offered, edition)
	return nil
}
