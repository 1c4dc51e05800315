package api

import (
	"context"

	"google.golang.org/grpc/health/grpc_health_v1"
)

// health gives one answer for the server and for each of its services.
type health struct {
	grpc_health_v1.UnimplementedHealthServer
	ready func() error
}

func (h health) Check(context.Context, *grpc_health_v1.HealthCheckRequest) (*grpc_health_v1.HealthCheckResponse, error) {
	reply := &grpc_health_v1.HealthCheckResponse{Status: grpc_health_v1.HealthCheckResponse_NOT_SERVING}
	if h.ready() == nil {
		reply.Status = grpc_health_v1.HealthCheckResponse_SERVING
	}
	return reply, nil
}
