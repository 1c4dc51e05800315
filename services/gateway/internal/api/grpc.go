// Package api offers the public methods as gRPC, Connect and gRPC-Web, and in plain forms for curl.
package api

import (
	"context"
	"net/http"
	"time"

	"github.com/otys-online/otys/services/internal/refusal"

	"google.golang.org/grpc"
	_ "google.golang.org/grpc/encoding/gzip" // Clients may compress their requests.
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/tap"

	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/gateway/internal/port"
	"github.com/otys-online/otys/services/gateway/internal/throttle"
)

const (
	// MaxHeaderBytes bounds a request's headers. Cookies of other programs on the same host count too.
	MaxHeaderBytes = 32 << 10
	// IdleTimeout closes a connection that has had no call or stream for so long.
	IdleTimeout = 2 * time.Minute

	// The windows are fixed, which spares each call the pings with which gRPC would tune them.
	streamWindowBytes     = 64 << 10
	connectionWindowBytes = 256 << 10
	maxFrameBytes         = 16 << 10
	// maxHTTP2Streams leaves room for the moves of an account that has all its streams open.
	maxHTTP2Streams = 4 * throttle.StreamsPerAccount
	// maxStreamsPerConnection is above our own limits, because past it a client waits instead of being told.
	maxStreamsPerConnection = 1 << 16
	pingAfter               = 30 * time.Second
	minClientPingInterval   = 5 * time.Second
)

// Config is what both kinds of server need.
type Config struct {
	Router  *calls.Router
	Limits  *throttle.Limits
	Proxies throttle.Proxies
	// ClientTimeout is how long a client may take to send a request, or to make room for a message.
	ClientTimeout time.Duration
	// Ready answers health checks.
	Ready func() error
	// Options add tracing.
	Options []grpc.ServerOption
}

// NewGRPC returns the server for the connections of gRPC's own clients.
func NewGRPC(config Config) *grpc.Server {
	return newServer(config,
		grpc.ReadBufferSize(0), // The port has its own, which an idle connection does not hold.
		grpc.StaticStreamWindowSize(streamWindowBytes),
		grpc.StaticConnWindowSize(connectionWindowBytes),
		grpc.MaxConcurrentStreams(maxStreamsPerConnection),
		grpc.MaxHeaderListSize(MaxHeaderBytes),
		grpc.ConnectionTimeout(config.ClientTimeout),
		grpc.KeepaliveParams(keepalive.ServerParameters{MaxConnectionIdle: IdleTimeout, Time: pingAfter, Timeout: pingAfter}),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: minClientPingInterval, PermitWithoutStream: true}),
		grpc.InTapHandle(config.cutFloods),
		grpc.UnknownServiceHandler(func(_ any, stream grpc.ServerStream) error {
			path, _ := grpc.MethodFromServerStream(stream)
			return refusal.UnknownMethod(path)
		}),
	)
}

// HTTP2Config gives net/http the windows and pings of gRPC's server.
func HTTP2Config() *http.HTTP2Config {
	return &http.HTTP2Config{
		MaxConcurrentStreams: maxHTTP2Streams, MaxReadFrameSize: maxFrameBytes,
		MaxReceiveBufferPerStream: streamWindowBytes, MaxReceiveBufferPerConnection: connectionWindowBytes,
		SendPingTimeout: pingAfter, PingTimeout: pingAfter,
	}
}

// cutFloods sees every request, also those that gRPC refuses itself. gRPC reads requests faster than it writes
// refusals, and each queued refusal takes over a kilobyte.
func (c *Config) cutFloods(ctx context.Context, _ *tap.Info) (context.Context, error) {
	if caller, _ := peer.FromContext(ctx); c.Limits.Floods(port.IP(caller.Addr)) {
		port.ClientAt(caller.Addr).Disconnect()
		return ctx, refusal.RateLimited()
	}
	return ctx, nil
}

func newServer(config Config, options ...grpc.ServerOption) *grpc.Server {
	options = append(options, config.Options...)
	server := grpc.NewServer(append(options,
		grpc.ForceServerCodecV2(newCodec()),
		grpc.MaxRecvMsgSize(calls.MaxRequestBytes),
		grpc.WaitForHandlers(true),
	)...)
	services := map[string]*grpc.ServiceDesc{}
	for _, method := range config.Router.Methods {
		service, name := string(method.Descriptor.Parent().FullName()), string(method.Descriptor.Name())
		if services[service] == nil {
			services[service] = &grpc.ServiceDesc{ServiceName: service}
		}
		desc, serve := services[service], &handler{config: &config, method: method}
		if method.Descriptor.IsStreamingServer() {
			desc.Streams = append(desc.Streams, grpc.StreamDesc{StreamName: name, Handler: serve.stream, ServerStreams: true})
		} else {
			desc.Methods = append(desc.Methods, grpc.MethodDesc{MethodName: name, Handler: serve.unary})
		}
	}
	for _, desc := range services {
		server.RegisterService(desc, nil)
	}
	registerHealth(server, &config)
	registerReflection(server, &config)
	return server
}
