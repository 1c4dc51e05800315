package api

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health/grpc_health_v1"
)

// registerHealth offers Check, with one answer for the server and for each of its services. gRPC's own handler
// would wait for its request without any limit.
func registerHealth(server *grpc.Server, config *Config) {
	check := func(_ any, ctx context.Context, receive func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
		x := config.newExchange(ctx)
		release, err := config.Limits.Call(x.from)
		if err != nil {
			return nil, err
		}
		defer release()
		// Whichever service it names, the answer is the same.
		if err := x.read(receive, func([]byte) error { return nil }); err != nil {
			return nil, err
		}
		reply := &grpc_health_v1.HealthCheckResponse{Status: grpc_health_v1.HealthCheckResponse_NOT_SERVING}
		if config.Ready() == nil {
			reply.Status = grpc_health_v1.HealthCheckResponse_SERVING
		}
		return x.encode(reply)
	}
	server.RegisterService(&grpc.ServiceDesc{
		ServiceName: grpc_health_v1.Health_ServiceDesc.ServiceName,
		Methods:     []grpc.MethodDesc{{MethodName: "Check", Handler: check}},
	}, nil)
}
