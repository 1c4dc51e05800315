package binarytest

import (
	"testing"

	"github.com/otys-online/otys/internal/testkit/freeport"
	"github.com/otys-online/otys/internal/testkit/servertest"
)

// Ready begins the line that "otys serve" prints once it serves.
const Ready = "Otys is ready"

// Server is "otys serve" on a temporary folder, without rate limits.
type Server struct {
	// Process is the present one.
	*Process
	// Clients call the public port, and outlast a restart.
	servertest.Clients
	// Address is the public host:port, and URL the same as http://127.0.0.1:PORT.
	Address, URL string
	DataDir      string

	t    testing.TB
	args []string
}

// Serve starts a server with some more flags, and waits until it is ready.
func Serve(t testing.TB, flags ...string) *Server {
	t.Helper()
	s := &Server{t: t, Address: freeport.Address(), DataDir: t.TempDir()}
	s.URL = "http://" + s.Address
	s.args = append([]string{"serve", "--listen", s.Address, "--data", s.DataDir, "--no-rate-limits"}, flags...)
	s.Clients = servertest.Connect(t, s.Address)
	s.Resume()
	return s
}

// Resume starts the server again, on the same data and address, after its process has ended.
func (s *Server) Resume() {
	s.t.Helper()
	s.Process = Launch(s.t, Command(s.t, s.args...))
	s.AwaitOutput(Ready)
	s.AwaitReady()
}
