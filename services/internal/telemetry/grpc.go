package telemetry

import (
	"context"
	"strings"

	"go.opentelemetry.io/contrib/instrumentation/google.golang.org/grpc/otelgrpc"
	"go.opentelemetry.io/otel/metric/noop"
	"google.golang.org/grpc"
	"google.golang.org/grpc/stats"
	"google.golang.org/grpc/status"
)

// ServerOptions give a gRPC server a span for each call. Without tracing there are none, so calls pay nothing.
func (t *Telemetry) ServerOptions() []grpc.ServerOption {
	if !t.tracing {
		return nil
	}
	return []grpc.ServerOption{grpc.StatsHandler(otelgrpc.NewServerHandler(spansOnly()...))}
}

// DialOptions are ServerOptions for a client.
func (t *Telemetry) DialOptions() []grpc.DialOption {
	if !t.tracing {
		return nil
	}
	return []grpc.DialOption{grpc.WithStatsHandler(withoutErrorText{otelgrpc.NewClientHandler(spansOnly()...)})}
}

// spansOnly leaves metrics to the gateway, and leaves out health checks and reflection.
func spansOnly() []otelgrpc.Option {
	return []otelgrpc.Option{
		otelgrpc.WithMeterProvider(noop.NewMeterProvider()),
		otelgrpc.WithFilter(func(call *stats.RPCTagInfo) bool { return !strings.HasPrefix(call.FullMethodName, "/grpc.") }),
	}
}

// withoutErrorText keeps error messages out of a client's spans, since a refused move's may name a card in a hand.
type withoutErrorText struct{ stats.Handler }

func (d withoutErrorText) HandleRPC(ctx context.Context, event stats.RPCStats) {
	if end, ok := event.(*stats.End); ok && end.Error != nil {
		bare := *end
		bare.Error = status.Error(status.Code(end.Error), "")
		event = &bare
	}
	d.Handler.HandleRPC(ctx, event)
}
