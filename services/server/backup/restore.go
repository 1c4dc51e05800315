package backup

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/otys-online/otys/services/server"
)

// Restore puts a backup into a place that has no stores yet, whichever database it was made from.
func Restore(ctx context.Context, file string, to Place) error {
	archive, err := zip.OpenReader(file)
	if errors.Is(err, zip.ErrFormat) {
		return fmt.Errorf("%s is not a backup, or has been cut short", file)
	}
	if err != nil {
		return err
	}
	defer archive.Close()
	if archive.Comment != archiveComment {
		return fmt.Errorf("%s is not a backup that this release of otys can read", file)
	}

	unlock, err := server.LockDataDir(to.DataDir)
	if err != nil {
		return err
	}
	defer unlock()
	if to.DatabaseURL == "" && hasStoreFiles(to.DataDir) {
		return fmt.Errorf("%s has a server's data already; name a new folder with --data, so that nothing is overwritten", to.DataDir)
	}
	scratch, err := os.MkdirTemp(to.DataDir, ".otys-restore-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := os.CopyFS(scratch, archive); err != nil {
		return fmt.Errorf("cannot unpack %s: %w", file, err)
	}
	if err := installStores(ctx, scratch, to); err != nil {
		return err
	}
	if err := copyOperatorFiles(scratch, to.DataDir); err != nil {
		return fmt.Errorf("copy the editions and tokens: %w", err)
	}
	return nil
}

// hasStoreFiles counts a log that was left without its store too, since SQLite would apply it to the restored one.
func hasStoreFiles(dir string) bool {
	for _, store := range stores {
		for _, suffix := range []string{"", "-wal", "-shm"} {
			if _, err := os.Lstat(server.StorePath(dir, store) + suffix); err == nil {
				return true
			}
		}
	}
	return false
}

func installStores(ctx context.Context, unpacked string, to Place) error {
	if to.DatabaseURL != "" {
		return copyToDatabase(ctx, unpacked, to.DatabaseURL)
	}
	if err := upgrade(ctx, unpacked); err != nil {
		return err
	}
	for _, store := range stores {
		path := server.StorePath(unpacked, store)
		if err := errors.Join(os.Chmod(path, 0o600), syncFile(path)); err != nil {
			return fmt.Errorf("write the store of %s to disk: %w", store, err)
		}
		if err := os.Rename(path, server.StorePath(to.DataDir, store)); err != nil {
			return err
		}
	}
	return nil
}

func syncFile(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
