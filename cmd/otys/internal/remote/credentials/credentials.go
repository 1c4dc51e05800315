// Package credentials keeps the tokens of the accounts that this user has on each server.
package credentials

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

const fileName = "credentials.json"

// Login is a saved way into an account.
type Login struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Token string `json:"token"`
	Bot   bool   `json:"bot,omitempty"`
}

// Is reports whether a typed name or id means this account.
func (l Login) Is(nameOrID string) bool {
	fold := func(name string) string {
		return cases.Fold().String(norm.NFKC.String(strings.Join(strings.Fields(name), " ")))
	}
	return nameOrID == l.ID || fold(nameOrID) == fold(l.Name)
}

// Store is the logins for one server, the preferred one first. Several processes may use it at once.
type Store struct {
	dir, server string
}

// file is the stored form, by server.
type file struct {
	Servers map[string][]Login `json:"servers"`
}

// Open returns the store for the server at a URL. It lies in $OTYS_CONFIG, or else in the user's configuration folder.
// With neither it is empty, and refuses to save.
func Open(serverURL string) *Store {
	dir := os.Getenv("OTYS_CONFIG")
	if base, err := os.UserConfigDir(); dir == "" && err == nil {
		dir = filepath.Join(base, "otys")
	}
	if parsed, err := url.Parse(serverURL); err == nil && parsed.Hostname() == "localhost" {
		serverURL = strings.Replace(serverURL, "localhost", "127.0.0.1", 1)
	}
	return &Store{dir: dir, server: serverURL}
}

// Logins lists the server's logins.
func (s *Store) Logins() ([]Login, error) {
	stored, err := s.read()
	return stored.Servers[s.server], err
}

// Prefer saves a login as the one that commands use when none is named.
func (s *Store) Prefer(login Login) error {
	return s.update(func(logins []Login) []Login { return append([]Login{login}, without(logins, login.ID)...) })
}

// Append saves a login after all others.
func (s *Store) Append(login Login) error {
	return s.update(func(logins []Login) []Login { return append(without(logins, login.ID), login) })
}

// Rename notes an account's new name.
func (s *Store) Rename(id, name string) error {
	return s.update(func(logins []Login) []Login {
		for i := range logins {
			if logins[i].ID == id {
				logins[i].Name = name
			}
		}
		return logins
	})
}

// Forget drops an account's login.
func (s *Store) Forget(id string) error {
	return s.update(func(logins []Login) []Login { return without(logins, id) })
}

// Lock returns a lock that this user's processes share for a subject, and that ends with the process that holds it.
func (s *Store) Lock(subject string) (*flock.Flock, error) {
	if s.dir == "" {
		return nil, errors.New("there is no home folder to save accounts in; name a folder with OTYS_CONFIG")
	}
	dir := filepath.Join(s.dir, "locks")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("make the folder for saved accounts (OTYS_CONFIG names another): %w", err)
	}
	return flock.New(filepath.Join(dir, url.QueryEscape(subject)+".lock")), nil
}

func without(logins []Login, id string) []Login {
	return slices.DeleteFunc(logins, func(login Login) bool { return login.ID == id })
}

func (s *Store) read() (file, error) {
	var stored file
	if s.dir == "" {
		return stored, nil
	}
	path := filepath.Join(s.dir, fileName)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return stored, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &stored)
	}
	if err != nil {
		return stored, fmt.Errorf("read the saved accounts; mend or remove %s: %w", path, err)
	}
	return stored, nil
}

func (s *Store) update(change func([]Login) []Login) error {
	lock, err := s.Lock(fileName)
	if err != nil {
		return err
	}
	if err := lock.Lock(); err != nil {
		return fmt.Errorf("save the account: %w", err)
	}
	defer lock.Close()
	stored, err := s.read()
	if err != nil {
		return err
	}
	if stored.Servers == nil {
		stored.Servers = map[string][]Login{}
	}
	stored.Servers[s.server] = change(stored.Servers[s.server])
	if err := s.write(stored); err != nil {
		return fmt.Errorf("save the account: %w", err)
	}
	return nil
}

// write replaces the file in one step, since a guest's token is their only way back in.
// A temporary file is readable by its owner alone.
func (s *Store) write(stored file) error {
	draft, err := os.CreateTemp(s.dir, fileName+".*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	encoder := json.NewEncoder(draft)
	encoder.SetIndent("", "  ")
	if err := errors.Join(encoder.Encode(stored), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), filepath.Join(s.dir, fileName))
}
