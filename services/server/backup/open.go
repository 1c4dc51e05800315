package backup

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// downloadDir is the folder in a data folder that holds a backup while it is downloaded.
const downloadDir = "download"

// Open makes a backup to read once. Closing the file removes it. A place can have only one open at a time.
func (p Place) Open(ctx context.Context) (fs.File, error) {
	dir, err := p.scratch()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "backup.zip")
	var file *os.File
	if err = Write(ctx, p, path); err == nil {
		file, err = os.Open(path)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return temporary{file, dir}, nil
}

// scratch makes an empty folder. Beside SQLite's files it is always the same one, so that no crash leaves a copy for good.
func (p Place) scratch() (string, error) {
	if p.DatabaseURL != "" {
		return os.MkdirTemp("", "otys-backup-")
	}
	dir := filepath.Join(p.DataDir, downloadDir)
	return dir, errors.Join(os.RemoveAll(dir), os.Mkdir(dir, 0o700))
}

type temporary struct {
	*os.File
	dir string
}

func (t temporary) Close() error { return errors.Join(t.File.Close(), os.RemoveAll(t.dir)) }
