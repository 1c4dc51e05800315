package bot

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/client"
)

// recordFolder is where finished matches are saved, each as ID.json. The empty one saves nothing.
type recordFolder string

func openRecordFolder(path string) (recordFolder, error) {
	if path == "" {
		return "", nil
	}
	if err := os.MkdirAll(path, 0o755); err != nil {
		return "", fmt.Errorf("make the folder for records: %w", err)
	}
	return recordFolder(path), nil
}

func (f recordFolder) save(ctx context.Context, c *client.Client, matchID string) error {
	if f == "" {
		return nil
	}
	// The id comes from the server, which must not choose the folder.
	name := url.QueryEscape(matchID) + ".json"
	reply, err := c.Matches.GetRecord(ctx, &rulesv1.GetRecordRequest{MatchId: matchID})
	if err == nil {
		err = f.write(name, reply.GetRecord()+"\n")
	}
	if err != nil {
		return fmt.Errorf("the record %s is not saved: %w", name, err)
	}
	return nil
}

// write makes the file in one step, since a script may read the folder at any time, and workers may share it.
func (f recordFolder) write(name, text string) error {
	draft, err := os.CreateTemp(string(f), ".draft-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(text)
	if err := errors.Join(err, draft.Chmod(0o644), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), filepath.Join(string(f), name))
}
