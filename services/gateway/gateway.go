// Package gateway is the one public port: gRPC, Connect and gRPC-Web, a WebSocket for streams, and the page.
package gateway

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"google.golang.org/grpc"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/gateway/internal/api"
	"github.com/otys-online/otys/services/gateway/internal/calls"
	"github.com/otys-online/otys/services/gateway/internal/port"
	"github.com/otys-online/otys/services/gateway/internal/share"
	"github.com/otys-online/otys/services/gateway/internal/site"
	"github.com/otys-online/otys/services/gateway/internal/socket"
	"github.com/otys-online/otys/services/gateway/internal/throttle"
	"github.com/otys-online/otys/services/gateway/internal/tokens"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/rpc"
)

// The defaults fit one core and 512 MB.
const (
	DefaultMaxConnections = 12_000
	DefaultMaxCalls       = 2048
	DefaultClientTimeout  = 20 * time.Second
)

// maxBacklogBytes bounds the replies that wait to be read by all clients together.
const maxBacklogBytes = 64 << 20

// Config has the operator's choices. A zero number means its default.
type Config struct {
	// PublicURL is the origin at which others reach the server, such as https://otys.example.org.
	PublicURL string
	// TrustedProxies are the peers whose X-Forwarded-For and X-Forwarded-Proto count.
	TrustedProxies []netip.Prefix
	// NoRateLimits lifts the limits for one address or account.
	NoRateLimits   bool
	MaxConnections int
	// MaxCalls is how many calls may be in progress before more are refused with RESOURCE_EXHAUSTED.
	MaxCalls int
	// ClientTimeout is how long a client may take to send a request, or to make room for a message.
	ClientTimeout time.Duration
}

// Wiring is what the gateway needs of its process, beyond what every service gets.
type Wiring struct {
	Listener net.Listener
	// TLS is nil for a plain port.
	TLS *tls.Config
	// Node leads to the services. Those of this process must have been started.
	Node *rpc.Node
	// Probes answers /healthz and /readyz, and Ready the health checks of gRPC.
	Probes http.Handler
	Ready  func() error
	// Options add tracing.
	Options []grpc.ServerOption
}

// Gateway is a running public port.
type Gateway struct {
	port         *port.Port
	grpc         *grpc.Server
	http1, http2 *http.Server
	routes       *routes
	drain        context.CancelFunc
}

// Start serves the listener until Stop.
func Start(env *platform.Env, wiring Wiring, config Config) (*Gateway, error) {
	g := &Gateway{}
	var draining context.Context
	draining, g.drain = context.WithCancel(env.Context())
	bounds := throttle.New(throttle.Config{
		MaxConnections: cmp.Or(config.MaxConnections, DefaultMaxConnections),
		MaxCalls:       cmp.Or(config.MaxCalls, DefaultMaxCalls),
		NoShares:       config.NoRateLimits,
		Proxies:        config.TrustedProxies,
		Now:            env.Now,
	})
	strain := &throttle.Strain{Log: env.Log}
	env.Every("measure the strain", throttle.StrainPause, strain.Sample)
	router, err := calls.NewRouter(draining, wiring.Node, startTokenCache(env), bounds, strain)
	if err != nil {
		return nil, fmt.Errorf("set up the public methods: %w", err)
	}
	timeout := cmp.Or(config.ClientTimeout, DefaultClientTimeout)
	apiConfig := api.Config{
		Router: router, Limits: bounds, Proxies: config.TrustedProxies,
		ClientTimeout: timeout, Ready: wiring.Ready, Options: wiring.Options,
	}
	g.routes = &routes{config: config, wiring: wiring, limits: bounds, sockets: socket.Server{Router: router, Draining: draining}}
	if g.routes.api, err = api.NewHTTP(apiConfig); err != nil {
		return nil, fmt.Errorf("set up the API over HTTP: %w", err)
	}
	loopbackOnly := config.PublicURL == "" && len(config.TrustedProxies) == 0 && port.IP(wiring.Listener.Addr()).IsLoopback()
	if g.routes.pages, err = newPages(site.Info{PublicURL: config.PublicURL, LoopbackOnly: loopbackOnly}, share.New(router, strain, config.PublicURL, env.Now)); err != nil {
		return nil, fmt.Errorf("list the page's files: %w", err)
	}

	g.grpc = api.NewGRPC(apiConfig)
	g.http1, g.http2 = newHTTP1(g.routes, timeout, env.Log), newHTTP2(g.routes, bounds, timeout, env.Log)
	g.port = port.Share(wiring.Listener, port.Config{TLS: wiring.TLS, Admit: bounds.Connection, Timeout: timeout, MaxBacklogBytes: maxBacklogBytes})
	// They return only when they are stopped, since the port's queues have no other error.
	go func() { _ = g.grpc.Serve(g.port.GRPC) }()
	go func() { _ = g.http2.Serve(g.port.HTTP2) }()
	go func() { _ = g.http1.Serve(g.port.HTTP1) }()
	return g, nil
}

func startTokenCache(env *platform.Env) *tokens.Cache {
	cache := tokens.NewCache(lobbyv1.NewInternalAccountServiceClient(env.Dial(identity.Lobby)), env.Now)
	loop := env.OnEvents("check the tokens in use", tokens.SyncPause, []string{bus.AccessChanged(bus.Any)}, cache.Sync)
	cache.OnInvalidate = func() { loop.Wake(env.Context()) }
	return cache
}

// Stop ends all streams with UNAVAILABLE, so that their clients resume elsewhere or later, and lets the calls in
// progress finish until ctx ends.
func (g *Gateway) Stop(ctx context.Context) {
	g.port.StopAccepting()
	g.drain()
	defer context.AfterFunc(ctx, g.port.Close)()
	var stopping sync.WaitGroup
	stopping.Go(g.grpc.GracefulStop)
	stopping.Go(func() { _ = g.http2.Shutdown(ctx) }) // When ctx ends, the port cuts what is left.
	if g.http1.Shutdown(ctx) == nil {
		g.routes.openSockets.Wait()
	}
	stopping.Wait()
	g.port.Close()
	g.routes.api.Stop()
}
