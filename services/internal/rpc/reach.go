package rpc

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"

	"github.com/otys-online/otys/services/internal/identity"
)

const (
	// probeOfOpenGateway is the service that a gateway asks about in its probes while it can let players in.
	probeOfOpenGateway = "players"
	// openFor is how long one such probe counts: long enough that a few may come late.
	openFor = time.Second
	// servicesKey is the header in which a probe's answer names the services of the process.
	servicesKey = "otys-services"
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
	heard := n.health.lastGatewayProbe.Load()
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
	services         metadata.MD
	ready            atomic.Bool
	lastGatewayProbe atomic.Pointer[time.Time]
}

func (h *healthServer) Check(ctx context.Context, probe *grpc_health_v1.HealthCheckRequest) (*grpc_health_v1.HealthCheckResponse, error) {
	if err := grpc.SetHeader(ctx, h.services); err != nil {
		return nil, err
	}
	if probe.GetService() == probeOfOpenGateway {
		h.lastGatewayProbe.Store(new(time.Now()))
	}
	if h.ready.Load() {
		return &grpc_health_v1.HealthCheckResponse{Status: grpc_health_v1.HealthCheckResponse_SERVING}, nil
	}
	return &grpc_health_v1.HealthCheckResponse{Status: grpc_health_v1.HealthCheckResponse_NOT_SERVING}, nil
}

// SetReady sets the answer to probes. Callers avoid a process that is not ready while another replica is.
func (n *Node) SetReady(ready bool) { n.health.ready.Store(ready) }
