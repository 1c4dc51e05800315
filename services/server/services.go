package server

import (
	"context"
	"fmt"
	"net"

	"google.golang.org/grpc"

	"github.com/otys-online/otys/services/bots"
	"github.com/otys-online/otys/services/gateway"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/lobby"
	"github.com/otys-online/otys/services/notify"
	"github.com/otys-online/otys/services/practice"
	"github.com/otys-online/otys/services/rules"
	"github.com/otys-online/otys/services/scoring"
)

// startServices starts those that this process runs. They all register before any is called.
func (s *Server) startServices(ctx context.Context, public, internal net.Listener) error {
	for _, name := range Services() {
		if !s.config.runs(name) {
			continue
		}
		env, err := s.newEnv(name)
		if err != nil {
			return err
		}
		if err := s.startService(ctx, env, public); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	s.node.Serve(internal)
	return nil
}

func (s *Server) startService(ctx context.Context, env *platform.Env, public net.Listener) error {
	switch env.Name {
	case identity.Rules:
		if s.config.NATS.URL != "" {
			keepStreams(env)
		}
		return rules.Start(ctx, env, rules.Config{EditionsDir: s.dataPath(EditionsDir), HolidayDays: s.config.HolidayDays})
	case identity.Scoring:
		return scoring.Start(ctx, env, s.config.Scoring)
	case identity.Lobby:
		return s.startLobby(ctx, env)
	case identity.Bots:
		return bots.Start(ctx, env, s.config.Bots)
	case identity.Notify:
		config := s.config.Notify
		config.PublicURL, config.NoRateLimits = s.config.Gateway.PublicURL, s.config.NoRateLimits
		return notify.Start(ctx, env, config)
	case identity.Practice:
		return practice.Start(ctx, env, practice.Config{NoRateLimits: s.config.NoRateLimits})
	case identity.Gateway:
		return s.startGateway(env, public)
	}
	return nil
}

func (s *Server) startLobby(ctx context.Context, env *platform.Env) (err error) {
	config := s.config.Lobby
	config.NoRateLimits = s.config.NoRateLimits
	// The replicas of a cluster share no folder, so they must be given the operator's token.
	if config.OperatorToken == "" && s.config.runsAll() && s.config.DataDir != "" {
		if config.OperatorToken, err = loadOrCreateSecret(s.dataPath(OperatorTokenFile)); err != nil {
			return fmt.Errorf("keep the operator's token: %w", err)
		}
	}
	if s.config.DatabaseURL == "" {
		config.Host.FreeDisk = func() (int64, error) { return freeDisk(s.config.DataDir) }
	}
	return lobby.Start(ctx, env, config)
}

func (s *Server) startGateway(env *platform.Env, listener net.Listener) error {
	secure, err := s.publicTLS()
	if err != nil {
		return err
	}
	config := s.config.Gateway
	config.NoRateLimits = s.config.NoRateLimits
	s.gateway, err = gateway.Start(env, gateway.Wiring{
		Listener: listener,
		TLS:      secure,
		Node:     s.node,
		Probes:   s.probes(),
		Ready:    s.ready,
		Options:  s.telemetry.ServerOptions(),
	}, config)
	return err
}

func (s *Server) newEnv(name string) (*platform.Env, error) {
	log := s.config.Log.With("service", name)
	events, err := s.connectBus(name, log)
	if err != nil {
		return nil, err
	}
	env := platform.NewEnv(platform.Resources{
		Name:            name,
		Log:             log,
		Clock:           s.config.Clock,
		Bus:             events,
		Public:          s.node.Public(),
		Internal:        s.node.Internal(),
		Dial:            func(service string) grpc.ClientConnInterface { return s.node.Dial(name, service) },
		PlayersCanReach: s.node.PlayersCanReach,
		OpenDB:          s.storeOpener(name),
	})
	s.envs = append(s.envs, env)
	return env, nil
}
