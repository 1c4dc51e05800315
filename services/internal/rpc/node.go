// Package rpc carries the calls between services: real gRPC with a credential, in memory within a process and
// over TCP between processes.
package rpc

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"slices"
	"strings"
	"sync"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/test/bufconn"

	"github.com/otys-online/otys/services/internal/telemetry"
)

const (
	maxMessageBytes = 32 << 20
	// windowBytes is fixed, so that gRPC sends no pings to tune it.
	windowBytes           = 1 << 20
	connectionWindowBytes = 16 << 20
	memoryBytes           = 64 << 10
	// silenceTimeout is how soon a server notices that a caller has vanished, and ends its streams.
	silenceTimeout = 3 * time.Second
)

// Config describes a process's place among the others.
type Config struct {
	// Secret is shared by all processes. The services' credentials are made from it.
	Secret string
	// Addresses lists, by service, the host:port of those that run elsewhere. A name counts for all its addresses.
	Addresses map[string][]string
	// Gateway says that this process has the public port.
	Gateway bool
	// LookupHost replaces DNS, unless it is nil.
	LookupHost func(ctx context.Context, host string) ([]string, error)
	// ServerTLS and ClientTLS protect the links between processes. Both are nil without TLS.
	ServerTLS, ClientTLS *tls.Config
	Telemetry            *telemetry.Telemetry
	Log                  *slog.Logger
}

// Node is one process's end of all calls between services.
type Node struct {
	config   Config
	guard    *guard
	services map[string]registration
	health   healthServer

	memory     *bufconn.Listener
	memoryConn *grpc.ClientConn
	// inProcess outlives network, since background work still calls its neighbours while the process drains.
	inProcess, network *grpc.Server
	drain              context.CancelFunc

	mu     sync.Mutex
	remote map[string]*replicas
}

type registration struct {
	desc    *grpc.ServiceDesc
	handler any
}

// NewNode returns a node that takes registrations until Serve.
func NewNode(config Config) (*Node, error) {
	n := &Node{
		config:   config,
		guard:    newGuard(config.Secret, config.Log),
		services: map[string]registration{},
		memory:   bufconn.Listen(memoryBytes),
		remote:   map[string]*replicas{},
	}
	var err error
	n.memoryConn, err = grpc.NewClient("passthrough:///in-process", append(n.dialOptions(nil),
		grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return n.memory.DialContext(ctx) }))...)
	return n, err
}

// IsInternal reports whether a gRPC service, by its full name, is only for other services.
func IsInternal(fullName string) bool {
	return strings.HasPrefix(fullName[strings.LastIndex(fullName, ".")+1:], "Internal")
}

// Public takes the gRPC services that the gateway offers.
func (n *Node) Public() grpc.ServiceRegistrar { return registrar{node: n} }

// Internal takes those for other services alone.
func (n *Node) Internal() grpc.ServiceRegistrar { return registrar{node: n, internal: true} }

type registrar struct {
	node     *Node
	internal bool
}

func (r registrar) RegisterService(desc *grpc.ServiceDesc, handler any) {
	// A gateway in another process has only the name to go by.
	if IsInternal(desc.ServiceName) != r.internal {
		panic(fmt.Sprintf("%s: a gRPC service is internal exactly when its name starts with Internal", desc.ServiceName))
	}
	r.node.services[desc.ServiceName] = registration{desc, handler}
}

// Dial returns a connection on which one service calls another, which need not be up yet.
func (n *Node) Dial(from, to string) grpc.ClientConnInterface {
	return n.dial(from, to)
}

func (n *Node) dial(from, to string) signedConn {
	credential := credentialOf(n.config.Secret, from)
	if len(n.config.Addresses[to]) == 0 {
		return signedConn{next: n.memoryConn, credential: credential}
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.remote[to] == nil {
		n.remote[to] = watchReplicas(to, credential, n)
	}
	return signedConn{next: n.remote[to], credential: credential}
}

func (n *Node) dialOptions(secure *tls.Config) []grpc.DialOption {
	return append(n.config.Telemetry.DialOptions(),
		grpc.WithTransportCredentials(transportCredentials(secure)),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxMessageBytes)),
		grpc.WithStaticConnWindowSize(connectionWindowBytes),
		grpc.WithStaticStreamWindowSize(windowBytes),
		grpc.WithIdleTimeout(0),
		grpc.WithNoProxy(),
	)
}

func transportCredentials(secure *tls.Config) credentials.TransportCredentials {
	if secure == nil {
		return insecure.NewCredentials()
	}
	return credentials.NewTLS(secure)
}

// Serve answers the calls from this process, and those that come to the listener, if there is one.
func (n *Node) Serve(listener net.Listener) {
	var names []string
	for fullName := range n.services {
		names = append(names, serviceOf("/"+fullName))
	}
	slices.Sort(names)
	n.health.services = metadata.MD{servicesKey: slices.Compact(names)}
	n.inProcess = n.serve(context.Background(), n.memory)
	if listener == nil {
		return
	}
	var draining context.Context
	draining, n.drain = context.WithCancel(context.Background())
	n.network = n.serve(draining, listener,
		grpc.Creds(transportCredentials(n.config.ServerTLS)),
		grpc.KeepaliveParams(keepalive.ServerParameters{Time: silenceTimeout, Timeout: silenceTimeout}))
}

func (n *Node) serve(draining context.Context, listener net.Listener, options ...grpc.ServerOption) *grpc.Server {
	options = append(options, n.config.Telemetry.ServerOptions()...)
	server := grpc.NewServer(append(options,
		grpc.UnaryInterceptor(n.guard.unary),
		grpc.StreamInterceptor(n.guard.streamsUntil(draining)),
		grpc.MaxRecvMsgSize(maxMessageBytes),
		grpc.StaticConnWindowSize(connectionWindowBytes),
		grpc.StaticStreamWindowSize(windowBytes),
		grpc.WaitForHandlers(true),
	)...)
	for _, service := range n.services {
		server.RegisterService(service.desc, service.handler)
	}
	grpc_health_v1.RegisterHealthServer(server, &n.health)
	go func() {
		if err := server.Serve(listener); err != nil && !errors.Is(err, grpc.ErrServerStopped) {
			n.config.Log.Error("the internal port stopped", "error", err)
		}
	}()
	return server
}

// Drain ends other processes' streams with UNAVAILABLE, and lets their calls finish until ctx ends.
func (n *Node) Drain(ctx context.Context) {
	if n.network == nil {
		return
	}
	n.SetReady(false)
	n.drain()
	defer context.AfterFunc(ctx, n.network.Stop)()
	n.network.GracefulStop()
}

// Close ends all calls and connections.
func (n *Node) Close() {
	n.memoryConn.Close()
	// A server whose listener closes before it is stopped reports an error.
	defer n.memory.Close()
	for _, server := range []*grpc.Server{n.network, n.inProcess} {
		if server != nil {
			server.Stop()
		}
	}
	n.mu.Lock()
	remote := maps.Clone(n.remote)
	n.mu.Unlock()
	// Their probes take the lock.
	for _, replicas := range remote {
		replicas.close()
	}
}
