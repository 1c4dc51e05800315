// Package servertest runs the whole server inside a test, which then uses it as any client would.
package servertest

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/testclock"
	"github.com/otys-online/otys/services/rules"
	"github.com/otys-online/otys/services/server"
	"github.com/otys-online/otys/services/server/backup"
)

// Server is a server on a temporary folder, and on a PostgreSQL database of its own if OTYS_TEST_DATABASE is set.
// It stops when the test ends.
type Server struct {
	// Clients call the public port, and outlast a restart.
	Clients
	// Clock stands still, and the services' loops with it, until the test moves it.
	Clock *testclock.Clock
	// Config is what the server runs with. A change takes effect at the next Resume or Restart.
	Config server.Config
	// Addresses tells where it listens, and URL is the public port's, as http://127.0.0.1:PORT.
	Addresses server.Addresses
	URL       string

	t       testing.TB
	running *server.Server
}

// Config lets a service's tests write an Option without importing the wiring.
type Config = server.Config

// Option changes the configuration before the server starts.
type Option func(*server.Config)

// WithRateLimits turns on the limits for one address or account.
func WithRateLimits(config *server.Config) { config.NoRateLimits = false }

// Start starts a server. Its warnings go to the test's output, and so does the rest of its log if OTYS_TEST_LOG is set.
func Start(t testing.TB, options ...Option) *Server {
	t.Helper()
	level := slog.LevelWarn
	if os.Getenv("OTYS_TEST_LOG") != "" {
		level = slog.LevelDebug
	}
	s := &Server{t: t, Clock: testclock.New()}
	s.Config = server.Config{
		Listen:       freeport.Address(),
		DataDir:      t.TempDir(),
		DatabaseURL:  Database(t),
		NoRateLimits: true,
		HolidayDays:  rules.DefaultHolidayDays,
		Clock:        s.Clock,
		Log:          slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: level})),
	}
	// This runs on the real clock, and a busy machine may keep a test from reading its stream for long.
	s.Config.Gateway.ClientTimeout = time.Hour
	for _, option := range options {
		option(&s.Config)
	}
	t.Cleanup(s.Stop)
	s.start()
	s.URL = "http://" + s.Addresses.Public
	s.Clients = Connect(t, s.Addresses.Public)
	return s
}

func (s *Server) start() {
	s.t.Helper()
	s.Config.Lobby.Host.OpenBackup = backup.Place{DataDir: s.Config.DataDir, DatabaseURL: s.Config.DatabaseURL}.Open
	running, err := server.Start(context.Background(), s.Config)
	if err != nil {
		s.t.Fatalf("start the server: %v", err)
	}
	s.running, s.Addresses = running, running.Addresses
}

// Stop stops the server cleanly, if it runs.
func (s *Server) Stop() {
	s.t.Helper()
	if s.running == nil {
		return
	}
	if err := s.running.Stop(); err != nil {
		s.t.Errorf("stop the server: %v", err)
	}
	s.running = nil
}

// Resume starts a stopped server again, on the same data and address.
func (s *Server) Resume() {
	s.t.Helper()
	s.start()
	s.AwaitReady()
}

// Restart is Stop and then Resume.
func (s *Server) Restart() {
	s.t.Helper()
	s.Stop()
	s.Resume()
}

// Operator returns a context whose calls carry the operator's token.
func (s *Server) Operator() context.Context {
	s.t.Helper()
	return WithToken(s.t.Context(), s.OperatorToken())
}

// OperatorToken returns the token that the server made at its first start.
func (s *Server) OperatorToken() string {
	s.t.Helper()
	token, err := os.ReadFile(filepath.Join(s.Config.DataDir, server.OperatorTokenFile))
	if err != nil {
		s.t.Fatal(err)
	}
	return strings.TrimSpace(string(token))
}
