package bus

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestAServerThatHasGivenUpOnItsDiskKeepsEventsAgain(t *testing.T) {
	t.Parallel()
	log := slog.New(slog.DiscardHandler)
	embedded, err := StartEmbedded(t.Context(), EmbeddedConfig{Dir: t.TempDir(), Listen: "127.0.0.1:0", SubscriberPassword: "secret"}, log)
	if err != nil {
		t.Fatal(err)
	}
	defer embedded.Stop()
	conn, err := Connect("test", embedded.Config(), log)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()

	// This is what NATS does when it may not write a file.
	if err := embedded.server.Load().ShutdownJetStream(); err != nil {
		t.Fatal(err)
	}
	for began := time.Now(); conn.Publish([]Event{{Subject: "otys.test", ID: "1"}}).Wait(t.Context()) != nil; time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > 3*restartPause {
			t.Fatal("the stream takes no event")
		}
	}
	if got := embedded.server.Load().Addr().String(); got != embedded.Address() {
		t.Errorf("subscribers must now use %s, not %s", got, embedded.Address())
	}
}

func TestStrayFilesAreNoReasonToRestart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for range 2 {
		embedded, err := StartEmbedded(t.Context(), EmbeddedConfig{Dir: dir}, slog.New(slog.DiscardHandler))
		if err != nil {
			t.Fatal(err)
		}
		for folder := filepath.Join(dir, "jetstream", "$G", "streams", streamName, "msgs"); folder != dir; folder = filepath.Dir(folder) {
			if err := os.WriteFile(filepath.Join(folder, ".DS_Store"), []byte("stray"), 0o600); err != nil {
				t.Error(err)
			}
		}
		if err := embedded.checkHealth(); err != nil {
			t.Error(err)
		}
		embedded.Stop()
	}
}
