package server

import (
	"bytes"
	"log/slog"
	"testing"
)

// Just after a start the services are all calling each other, which is when a store must not close under a call.
func TestACleanStopLogsNoTrouble(t *testing.T) {
	dataDir := t.TempDir()
	for range 20 {
		var log bytes.Buffer
		running, err := Start(t.Context(), Config{
			Listen:  "127.0.0.1:0",
			DataDir: dataDir,
			Log:     slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelWarn})),
		})
		if err != nil {
			t.Fatal(err)
		}
		if err := running.Stop(); err != nil {
			t.Fatal(err)
		}
		if log.Len() > 0 {
			t.Fatalf("the log has:\n%s", &log)
		}
	}
}
