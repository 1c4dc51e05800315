package rpc

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/health/grpc_health_v1"

	"github.com/otys-online/otys/services/internal/identity"
)

const (
	// probeOfOpenGateway is the service that a gateway asks about in its probes while it can let players in.
	probeOfOpenGateway = "players"
	// openFor is how long one such probe counts. It outlasts a few that come late.
	openFor = time.Second
)

// Reaches reports whether a service that has been dialled is in this process, or has a replica that is ready.
func (n *Node) Reaches(service string) bool {
	n.mu.Lock()
	remote := n.remote[service]
	n.mu.Unlock()
	return remote == nil || slices.ContainsFunc(*remote.all.Load(), func(r *replica) bool { return r.condition.Load() == ready })
}

// PlayersCanReach reports whether any gateway could bring a player's call to this process now.
func (n *Node) PlayersCanReach() bool {
	heard := n.health.heardOfPlayers.Load()
	return heard != nil && time.Since(*heard) < openFor || n.admitsPlayers()
}

// admitsPlayers needs the lobby, without which no token can be checked.
func (n *Node) admitsPlayers() bool { return n.config.Gateway && n.Reaches(identity.Lobby) }

func (n *Node) probeRequest() *grpc_health_v1.HealthCheckRequest {
	if n.admitsPlayers() {
		return &grpc_health_v1.HealthCheckRequest{Service: probeOfOpenGateway}
	}
	return &grpc_health_v1.HealthCheckRequest{}
}

// healthServer answers other processes' probes, and notes those of open gateways.
type healthServer struct {
	grpc_health_v1.UnimplementedHealthServer
	ready          atomic.Bool
	heardOfPlayers atomic.Pointer[time.Time]
}

func (h *healthServer) Check(_ context.Context, probe *grpc_health_v1.HealthCheckRequest) (*grpc_health_v1.HealthCheckResponse, error) {
	if probe.GetService() == probeOfOpenGateway {
		h.heardOfPlayers.Store(new(time.Now()))
	}
	if h.ready.Load() {
		return &grpc_health_v1.HealthCheckResponse{Status: grpc_health_v1.HealthCheckResponse_SERVING}, nil
	}
	return &grpc_health_v1.HealthCheckResponse{Status: grpc_health_v1.HealthCheckResponse_NOT_SERVING}, nil
}

// SetReady tells other processes whether to prefer this one's replicas to it.
func (n *Node) SetReady(ready bool) { n.health.ready.Store(ready) }
