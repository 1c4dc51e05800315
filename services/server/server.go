// Package server runs the services of Otys: all in one process, or any of them as part of a cluster.
package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/otys-online/otys/services/gateway"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/certs"
	"github.com/otys-online/otys/services/internal/clock"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/rpc"
	"github.com/otys-online/otys/services/internal/telemetry"
)

const (
	// drainTimeout is how long the calls in progress get to finish.
	drainTimeout = 5 * time.Second
	flushTimeout = 3 * time.Second
)

// Server is a running process.
type Server struct {
	// Addresses tells where it listens.
	Addresses Addresses

	config    Config
	telemetry *telemetry.Telemetry
	node      *rpc.Node
	nats      bus.Config
	envs      []*platform.Env
	gateway   *gateway.Gateway
	// unready is why the process cannot work now, or nil.
	unready atomic.Pointer[error]
	// cleanups run after the services have stopped, the last first.
	cleanups     []func()
	stopWatching func()
}

// Addresses are a process's ports as host:port. One that is not open is empty.
type Addresses struct {
	Public, Cluster, Metrics, NATS string
}

// Start returns once the process serves. It waits for a PostgreSQL that is not up yet, until ctx ends.
func Start(ctx context.Context, config Config) (*Server, error) {
	if err := config.Check(); err != nil {
		return nil, err
	}
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	if config.Clock == nil {
		config.Clock = clock.System{}
	}
	s := &Server{config: config, stopWatching: func() {}}
	s.unready.Store(&errStarting)
	if err := s.start(ctx); err != nil {
		return nil, errors.Join(err, s.Stop())
	}
	return s, nil
}

func (s *Server) start(ctx context.Context) (err error) {
	if err := s.lockDataDir(); err != nil {
		return err
	}
	var public, internal net.Listener
	if s.config.runs(identity.Gateway) {
		if public, err = s.listen(cmp.Or(s.config.Listen, DefaultListen), "--listen", &s.Addresses.Public); err != nil {
			return err
		}
	}
	if s.config.Cluster.Listen != "" {
		if internal, err = s.listen(s.config.Cluster.Listen, "--cluster-listen", &s.Addresses.Cluster); err != nil {
			return err
		}
	}
	for _, step := range []func(context.Context) error{s.checkStoreFiles, s.startTelemetry, s.startNode, s.reportReadiness, s.serveMetrics, s.startNATS} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	if err := s.startServices(ctx, public, internal); err != nil {
		return err
	}
	s.watchStores()
	return s.noteStoreFiles()
}

func (s *Server) startTelemetry(ctx context.Context) (err error) {
	name := "otys"
	if !s.config.runsAll() {
		name += "-" + strings.Join(s.config.Services, "-")
	}
	s.telemetry, err = telemetry.Start(ctx, telemetry.Config{ServiceName: name, Prometheus: s.config.MetricsListen != "", Log: s.config.Log})
	if err != nil {
		return err
	}
	s.onStop(func() {
		ctx, cancel := context.WithTimeout(context.Background(), flushTimeout)
		defer cancel()
		if err := s.telemetry.Stop(ctx); err != nil {
			s.config.Log.Warn("the last telemetry was not exported", "error", err)
		}
	})
	return nil
}

func (s *Server) startNode(context.Context) (err error) {
	cluster := s.config.Cluster
	config := rpc.Config{
		Secret:    cmp.Or(cluster.Secret, rand.Text()),
		Addresses: map[string][]string{},
		Gateway:   s.config.runs(identity.Gateway),
		Telemetry: s.telemetry,
		Log:       s.config.Log,
	}
	// All processes can be given the same addresses, since each prefers its own services.
	for service, addresses := range cluster.Addresses {
		if !s.config.runs(service) {
			config.Addresses[service] = addresses
		}
	}
	if config.ServerTLS, err = s.serverTLS(cluster.TLS); err != nil {
		return err
	}
	if cluster.CAFile != "" {
		config.ClientTLS, err = certs.Client(cluster.CAFile)
	} else if config.ServerTLS != nil {
		config.ClientTLS = &tls.Config{MinVersion: tls.VersionTLS12}
	}
	if err != nil {
		return err
	}
	s.node, err = rpc.NewNode(config)
	return err
}

func (s *Server) serverTLS(files KeyPair) (*tls.Config, error) {
	if files.CertFile == "" {
		return nil, nil
	}
	return certs.Server(files.CertFile, files.KeyFile, s.config.Log)
}

func (s *Server) onStop(cleanup func()) {
	s.cleanups = append(s.cleanups, cleanup)
}

// Stop ends streams with UNAVAILABLE, lets calls finish for a few seconds, and closes everything. Call it once.
func (s *Server) Stop() error {
	s.stopWatching()
	s.unready.Store(&errStopping)
	ctx, cancel := context.WithTimeout(context.Background(), drainTimeout)
	defer cancel()
	var draining sync.WaitGroup
	if s.gateway != nil {
		draining.Go(func() { s.gateway.Stop(ctx) })
	}
	if s.node != nil {
		draining.Go(func() { s.node.Drain(ctx) })
	}
	draining.Wait()

	// First the work that makes calls ends, then the calls, and only then the stores that they use.
	for _, env := range s.envs {
		env.Halt()
	}
	if s.node != nil {
		s.node.Close()
	}
	errs := make([]error, len(s.envs))
	var stopping sync.WaitGroup
	for i, env := range s.envs {
		stopping.Go(func() { errs[i] = env.Stop() })
	}
	stopping.Wait()
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
	return errors.Join(errs...)
}
