package server

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/time/rate"

	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/certs"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
)

const (
	// quorumServers is the fewest NATS servers that can lose one and go on.
	quorumServers    = 3
	streamCheckPause = 2 * time.Second
)

func (s *Server) startNATS(ctx context.Context) (err error) {
	chosen := s.config.NATS
	if chosen.URL != "" {
		s.nats, err = externalNATS(chosen)
		return err
	}
	if chosen.Listen != "" && chosen.Password == "" {
		if chosen.Password, err = loadOrCreateSecret(s.dataPath(NATSPasswordFile)); err != nil {
			return err
		}
	}
	embedded, err := bus.StartEmbedded(ctx,
		bus.EmbeddedConfig{Dir: s.dataPath(natsDir), Listen: chosen.Listen, SubscriberPassword: chosen.Password}, s.config.Log)
	if err != nil {
		return err
	}
	s.onStop(embedded.Stop)
	s.nats, s.Addresses.NATS = embedded.Config(), embedded.Address()
	s.nats.Alone = true
	return nil
}

func externalNATS(chosen NATS) (bus.Config, error) {
	config := bus.Config{URL: chosen.URL, Replicas: chosen.Replicas}
	if len(strings.Split(chosen.URL, ",")) >= quorumServers {
		config.Replicas = cmp.Or(config.Replicas, quorumServers)
	}
	if chosen.CAFile != "" {
		secure, err := certs.Client(chosen.CAFile)
		if err != nil {
			return config, err
		}
		config.Options = append(config.Options, nats.Secure(secure))
	}
	if chosen.CredentialsFile != "" {
		config.Options = append(config.Options, nats.UserCredentials(chosen.CredentialsFile))
	}
	return config, nil
}

func (s *Server) connectBus(service string, log *slog.Logger) (*bus.Conn, error) {
	config := s.nats
	if service == identity.Rules {
		// It tells its own watchers directly.
		config.Options = append(slices.Clip(config.Options), nats.NoEcho())
	}
	conn, err := bus.Connect(service, config, log)
	if err != nil {
		return nil, err
	}
	s.onStop(conn.Close)
	return conn, nil
}

// keepStreams gives subscribers the streams to attach to before the first event, also when NATS comes up later.
func keepStreams(env *platform.Env) {
	// What prevents the second stream can last, and all else works without it.
	warnings := rate.Sometimes{Interval: time.Hour}
	env.Every("create the streams", streamCheckPause, func(ctx context.Context) error {
		if !env.Bus.Connected() {
			return nil
		}
		if err := env.Bus.EnsureStream(ctx); err != nil {
			return err
		}
		if err := env.Bus.EnsureResultsStream(ctx); err != nil && ctx.Err() == nil {
			warnings.Do(func() { env.Log.Warn("results are kept no longer than other events; will try again", "error", err) })
		}
		return nil
	})
}
