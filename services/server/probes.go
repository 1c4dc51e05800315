package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/metric"

	"github.com/otys-online/otys/services/internal/identity"
)

const (
	storeCheckPause   = time.Second
	storeCheckTimeout = 3 * time.Second
	metricsTimeout    = 10 * time.Second
)

var (
	errStarting = errors.New("starting")
	errStopping = errors.New("stopping")
	errNoStore  = errors.New("the store does not answer, or cannot commit")
)

// ready reports why the process should get no traffic. Games go on without scoring, the bots, notify, practice and NATS.
func (s *Server) ready() error {
	if why := s.unready.Load(); why != nil {
		return *why
	}
	for _, service := range []string{identity.Rules, identity.Lobby} {
		if s.config.runs(identity.Gateway) && !s.node.Reaches(service) {
			return fmt.Errorf("the %s service does not answer", service)
		}
	}
	return nil
}

// watchStores keeps the readiness current, so that a probe itself costs the stores nothing.
func (s *Server) watchStores() {
	ctx, cancel := context.WithCancel(context.Background())
	var watching sync.WaitGroup
	s.stopWatching = func() {
		cancel()
		watching.Wait()
	}
	s.unready.Store(nil)
	s.node.SetReady(true)
	watching.Go(func() {
		for {
			select {
			case <-time.After(storeCheckPause):
				s.checkStores(ctx)
			case <-ctx.Done():
				return
			}
		}
	})
}

func (s *Server) checkStores(ctx context.Context) {
	checkCtx, cancel := context.WithTimeout(ctx, storeCheckTimeout)
	defer cancel()
	var why *error
	for _, env := range s.envs {
		if err := env.Ready(checkCtx); err != nil && ctx.Err() == nil {
			if why = &errNoStore; s.unready.Load() == nil {
				env.Log.Warn("not ready", "error", err)
			}
			break
		}
	}
	s.unready.Store(why)
	s.node.SetReady(why == nil)
}

// probes answers /healthz while the process runs, and /readyz while it can work.
func (s *Server) probes() *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if why := s.ready(); why != nil {
			http.Error(w, why.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return mux
}

// reportReadiness adds a metric that exists from the start, so that an alert can tell when no process has it.
func (s *Server) reportReadiness(context.Context) error {
	meter := otel.Meter("otys/server")
	gauge, err := meter.Int64ObservableGauge("otys.service.ready", metric.WithDescription("1 for each service of a process that is ready, else 0."))
	if err != nil {
		return fmt.Errorf("create the readiness metric: %w", err)
	}
	reporting, err := meter.RegisterCallback(func(_ context.Context, observer metric.Observer) error {
		var ready int64
		if s.ready() == nil {
			ready = 1
		}
		for _, service := range Services() {
			if s.config.runs(service) {
				observer.ObserveInt64(gauge, ready, metric.WithAttributes(attribute.String("name", service)))
			}
		}
		return nil
	}, gauge)
	if err != nil {
		return fmt.Errorf("report the readiness metric: %w", err)
	}
	s.onStop(func() { _ = reporting.Unregister() }) // The process is ending.
	return nil
}

func (s *Server) serveMetrics(context.Context) error {
	if s.config.MetricsListen == "" {
		return nil
	}
	listener, err := s.listen(s.config.MetricsListen, "--metrics-listen", &s.Addresses.Metrics)
	if err != nil {
		return err
	}
	mux := s.probes()
	s.telemetry.Handle(mux)
	private := &http.Server{Handler: mux, ReadHeaderTimeout: metricsTimeout, IdleTimeout: time.Minute}
	go func() { _ = private.Serve(listener) }() // It ends when it is closed.
	s.onStop(func() { private.Close() })
	return nil
}
