// Package proxytest puts a proxy for gRPC on the loopback interface that fails as real ones do.
package proxytest

import (
	"errors"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"
)

// Failures are the answers of proxies that have lost their server: a reset stream, INTERNAL, and a page of their own.
var Failures = []http.HandlerFunc{
	func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/grpc")
		w.Header().Set("Grpc-Status", "13")
		w.Header().Set("Grpc-Message", "the upstream broke")
	},
	func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "the upstream broke", http.StatusInternalServerError)
	},
}

// Proxy passes HTTP/2 without TLS on to a server.
type Proxy struct {
	Address string
	// outages counts the calls of Silence.
	outages atomic.Int64
}

// Start returns a proxy that answers its first requests with the given failures, in order. It ends with the test.
func Start(t testing.TB, server string, failures ...http.HandlerFunc) *Proxy {
	t.Helper()
	socket, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	protocols := new(http.Protocols)
	protocols.SetUnencryptedHTTP2(true)
	forward := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: server})
	forward.Transport = &http.Transport{Protocols: protocols}
	var requests atomic.Int64
	front := &http.Server{Protocols: protocols, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if before := int(requests.Add(1)) - 1; before < len(failures) {
			failures[before](w, r)
		} else {
			forward.ServeHTTP(w, r)
		}
	})}
	p := &Proxy{Address: socket.Addr().String()}
	go func() {
		if err := front.Serve(listener{socket, p}); !errors.Is(err, http.ErrServerClosed) {
			panic(err)
		}
	}()
	t.Cleanup(func() { front.Close() })
	return p
}

// Silence drops all that is sent either way on the connections that are open, without closing them. New ones work.
func (p *Proxy) Silence() { p.outages.Add(1) }

type listener struct {
	net.Listener
	proxy *Proxy
}

func (l listener) Accept() (net.Conn, error) {
	socket, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return conn{socket, l.proxy, l.proxy.outages.Load()}, nil
}

type conn struct {
	net.Conn
	proxy         *Proxy
	outagesBefore int64
}

func (c conn) isSilent() bool { return c.proxy.outages.Load() > c.outagesBefore }

func (c conn) Read(p []byte) (int, error) {
	for {
		if n, err := c.Conn.Read(p); err != nil || !c.isSilent() {
			return n, err
		}
	}
}

func (c conn) Write(p []byte) (int, error) {
	if c.isSilent() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}
