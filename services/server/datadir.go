package server

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gofrs/flock"
)

// What a data folder holds, beside a SERVICE.db for each service.
const (
	EditionsDir       = "editions"
	OperatorTokenFile = "operator-token"
	NATSPasswordFile  = "nats-password"
	natsDir           = "nats"
	// storesMadeFile is written after the first start. From then on, a missing store has been lost.
	storesMadeFile = "stores-made"
	lockFile       = "lock"
)

// DefaultDataDir returns the user's data folder for Otys, or "" if the user has no home.
func DefaultDataDir() string {
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "otys")
	}
	if base := os.Getenv("LocalAppData"); runtime.GOOS == "windows" && base != "" {
		return filepath.Join(base, "otys")
	}
	home, err := os.UserHomeDir()
	switch {
	case err != nil:
		return ""
	case runtime.GOOS == "darwin":
		return filepath.Join(home, "Library", "Application Support", "otys")
	default:
		return filepath.Join(home, ".local", "share", "otys")
	}
}

// LockDataDir creates a data folder if need be, and keeps every other process out of it until unlock.
// The system drops the lock when the process dies.
func LockDataDir(dir string) (unlock func(), err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder; choose another with --data: %w", err)
	}
	lock := flock.New(filepath.Join(dir, lockFile), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot write in the data folder; choose another with --data: %w", err)
	}
	if !locked {
		return nil, fmt.Errorf("another otys server is using the data folder %s; stop it, or choose another folder with --data", dir)
	}
	return func() { lock.Close() }, nil
}

func (s *Server) lockDataDir() error {
	if !s.config.ownsDataDir() {
		return nil
	}
	unlock, err := LockDataDir(s.config.DataDir)
	if err != nil {
		return err
	}
	s.onStop(unlock)
	return os.MkdirAll(s.dataPath(EditionsDir), 0o700)
}

// dataPath returns "" when there is no data folder.
func (s *Server) dataPath(name string) string {
	if s.config.DataDir == "" {
		return ""
	}
	return filepath.Join(s.config.DataDir, name)
}

// loadOrCreateSecret reads a secret from its file, and makes it the first time.
func loadOrCreateSecret(path string) (string, error) {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("read a secret: %w", err)
	}
	if secret := strings.TrimSpace(string(text)); secret != "" {
		return secret, nil
	}
	secret := rand.Text()
	return secret, os.WriteFile(path, []byte(secret+"\n"), 0o600)
}
