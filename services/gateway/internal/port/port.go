// Package port shares one TCP port between native gRPC and all other HTTP, and bounds its connections.
package port

import (
	"bytes"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// http2Start is how every HTTP/2 connection begins, and no HTTP/1.1 request does.
	http2Start = "PRI "
	// acceptPause keeps the loop from spinning while the process is out of file descriptors.
	acceptPause = 50 * time.Millisecond
)

// Config says how to treat connections.
type Config struct {
	// TLS is nil for a plain port.
	TLS *tls.Config
	// Admit decides whether to take a connection. Its release is called when that connection closes.
	Admit func(from netip.Addr) (release func(), ok bool)
	// Timeout bounds the wait for the first request, and each write, so that a peer that has stopped is cut off.
	Timeout time.Duration
	// MaxBacklogBytes bounds what waits to be read by all clients together.
	MaxBacklogBytes int64
}

// Port sorts the connections of a listener by their first request.
type Port struct {
	// GRPC yields the connections that carry only gRPC, whose own server is the quickest. HTTP2 and HTTP1 yield the others.
	GRPC, HTTP2, HTTP1 *Queue

	config   Config
	listener net.Listener
	backlog  atomic.Int64

	mu   sync.Mutex
	open map[*conn]struct{} // nil once the port is closed
}

// Share starts to accept connections.
func Share(listener net.Listener, config Config) *Port {
	if config.TLS != nil {
		// The server's order decides, and a client that offers both may want gRPC.
		config.TLS = config.TLS.Clone()
		config.TLS.NextProtos = append([]string{"h2", "http/1.1"}, config.TLS.NextProtos...)
	}
	p := &Port{
		GRPC:     newQueue(listener.Addr()),
		HTTP2:    newQueue(listener.Addr()),
		HTTP1:    newQueue(listener.Addr()),
		config:   config,
		listener: listener,
		open:     map[*conn]struct{}{},
	}
	go p.accept()
	return p
}

// StopAccepting frees the address and leaves the open connections alone.
func (p *Port) StopAccepting() {
	p.listener.Close()
}

// Close frees the address and cuts every connection.
func (p *Port) Close() {
	p.StopAccepting()
	p.mu.Lock()
	open := p.open
	p.open = nil
	p.mu.Unlock()
	for c := range open {
		c.cut()
	}
}

func (p *Port) accept() {
	for {
		socket, err := p.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			time.Sleep(acceptPause)
			continue
		}
		if c := p.admit(socket); c != nil {
			go p.sort(c)
		} else {
			socket.Close()
		}
	}
}

func (p *Port) admit(socket net.Conn) *conn {
	release, ok := p.config.Admit(IP(socket.RemoteAddr()))
	if !ok {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.open == nil {
		release()
		return nil
	}
	c := &conn{Conn: socket, socket: socket, port: p, release: release}
	if p.config.TLS != nil {
		c.Conn = tls.Server(socket, p.config.TLS)
	}
	p.open[c] = struct{}{}
	return c
}

func (p *Port) forget(c *conn) {
	p.mu.Lock()
	delete(p.open, c)
	p.mu.Unlock()
	p.backlog.Add(-c.backlog.Load())
	c.release()
}

func (p *Port) sort(c *conn) {
	first := make([]byte, len(http2Start))
	_ = c.SetDeadline(time.Now().Add(p.config.Timeout))
	if _, err := io.ReadFull(c.Conn, first); err != nil {
		explainTLS(err)
		c.cut()
		return
	}
	if string(first) != http2Start {
		_ = c.SetDeadline(time.Time{})
		c.input.unread = first
		p.HTTP1.offer(&httpConn{conn: c})
		return
	}
	opening, err := readOpening(c)
	if err != nil {
		c.cut()
		return
	}
	_ = c.SetDeadline(time.Time{})
	if opening.onlyGRPC() {
		c.input.unread = opening.replay.Bytes()
		p.GRPC.offer(c)
	} else {
		p.HTTP2.offer(&http2Conn{conn: c, acknowledged: opening.acknowledged, passing: bytes.NewReader(opening.replay.Bytes())})
	}
}

// explainTLS answers someone who typed http:// for a port that speaks TLS.
func explainTLS(err error) {
	if plain, ok := errors.AsType[tls.RecordHeaderError](err); ok && plain.Conn != nil {
		_, _ = io.WriteString(plain.Conn, "HTTP/1.0 400 Bad Request\r\n\r\nThis port speaks TLS: use https://.\n")
	}
}
