package backup

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/otys-online/otys/services/server"
)

// archiveComment marks a zip file as a backup, and gives its format.
const archiveComment = "otys-backup-1"

// Write stores a backup in a new file, while the server may be running. The file appears only when it is whole.
func Write(ctx context.Context, from Place, file string) error {
	if _, err := os.Lstat(file); err == nil {
		return fmt.Errorf("%s exists already; choose another name", file)
	}
	scratch, err := os.MkdirTemp(filepath.Dir(file), ".otys-backup-")
	if err != nil {
		return fmt.Errorf("cannot write beside %s: %w", file, err)
	}
	defer os.RemoveAll(scratch)
	content, archive := filepath.Join(scratch, "content"), filepath.Join(scratch, "archive")
	if err := os.Mkdir(content, 0o700); err != nil {
		return err
	}

	snapshot, err := from.snapshot(ctx)
	if err != nil {
		return err
	}
	if err := errors.Join(copyToFolder(ctx, snapshot, content), snapshot.Close()); err != nil {
		return err
	}
	if err := copyOperatorFiles(from.DataDir, content); err != nil {
		return fmt.Errorf("copy the editions and tokens: %w", err)
	}
	if err := pack(content, archive); err != nil {
		return fmt.Errorf("write the zip file: %w", err)
	}
	return os.Rename(archive, file)
}

// copyOperatorFiles copies what a data folder has beside its stores, and overwrites nothing.
func copyOperatorFiles(from, to string) error {
	if from == "" || to == "" {
		return nil
	}
	names := []string{server.OperatorTokenFile, server.NATSPasswordFile}
	editions, err := os.ReadDir(filepath.Join(from, server.EditionsDir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, edition := range editions {
		if !edition.IsDir() {
			names = append(names, filepath.Join(server.EditionsDir, edition.Name()))
		}
	}
	for _, name := range names {
		if err := copyNew(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
			return err
		}
	}
	return nil
}

func copyNew(from, to string) error {
	data, err := os.ReadFile(from)
	if _, taken := os.Lstat(to); taken == nil || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o600)
}

func pack(dir, path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(file)
	return errors.Join(archive.SetComment(archiveComment), archive.AddFS(os.DirFS(dir)), archive.Close(), file.Sync(), file.Close())
}
