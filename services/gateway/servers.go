package gateway

import (
	"log/slog"
	"net/http"
	"net/netip"
	"time"

	"github.com/otys-online/otys/services/gateway/internal/api"
	"github.com/otys-online/otys/services/gateway/internal/port"
	"github.com/otys-online/otys/services/gateway/internal/throttle"
)

// http2IdleTimeout is short because a browser needs only its socket once the page has loaded, but would keep the
// connection that brought the page for minutes.
const http2IdleTimeout = 10 * time.Second

func newHTTP1(routes http.Handler, timeout time.Duration, log *slog.Logger) *http.Server {
	// A WriteTimeout would cut streams. The port bounds each write instead.
	return &http.Server{
		Handler:        routes,
		ConnContext:    port.WithClient,
		ConnState:      port.FollowRequests,
		ReadTimeout:    timeout,
		IdleTimeout:    api.IdleTimeout,
		MaxHeaderBytes: api.MaxHeaderBytes,
		ErrorLog:       slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
}

func newHTTP2(routes http.Handler, limits *throttle.Limits, timeout time.Duration, log *slog.Logger) *http.Server {
	server := &http.Server{
		Handler:        cutFloods(port.BoundReplies(boundHeaders(routes)), limits),
		ConnContext:    port.WithClient,
		ReadTimeout:    timeout,
		IdleTimeout:    http2IdleTimeout,
		MaxHeaderBytes: api.MaxHeaderBytes,
		ErrorLog:       slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		HTTP2:          api.HTTP2Config(),
		Protocols:      new(http.Protocols),
	}
	// The port has taken off any TLS.
	server.Protocols.SetUnencryptedHTTP2(true)
	return server
}

// cutFloods is for HTTP/2, where a client need not read one refusal before it asks for the next.
func cutFloods(next http.Handler, limits *throttle.Limits) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if peer, _ := netip.ParseAddrPort(r.RemoteAddr); limits.Floods(peer.Addr().Unmap()) {
			port.ClientOf(r.Context()).Disconnect()
			return
		}
		next.ServeHTTP(w, r)
	})
}

// boundHeaders is for HTTP/2, where a header that was sent before costs the client one byte.
func boundHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		count := 0
		for _, values := range r.Header {
			count += len(values)
		}
		if count > port.MaxHeaders {
			http.Error(w, "too many headers", http.StatusRequestHeaderFieldsTooLarge)
			return
		}
		next.ServeHTTP(w, r)
	})
}
