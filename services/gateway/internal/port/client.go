package port

import (
	"context"
	"net"
)

// Client is the far end of a connection. The methods of a nil Client do nothing.
type Client conn

// ClientAt returns the client whose RemoteAddr this is. That is all that a gRPC handler learns of its connection.
func ClientAt(addr net.Addr) *Client {
	remote, _ := addr.(remoteAddr)
	return (*Client)(remote.conn)
}

type clientKey struct{}

// WithClient is the ConnContext of an http.Server.
func WithClient(ctx context.Context, c net.Conn) context.Context {
	return context.WithValue(ctx, clientKey{}, ClientAt(c.RemoteAddr()))
}

// ClientOf returns the client of an HTTP request's context.
func ClientOf(ctx context.Context) *Client {
	client, _ := ctx.Value(clientKey{}).(*Client)
	return client
}

// Disconnect cuts the connection.
func (c *Client) Disconnect() {
	if c != nil {
		(*conn)(c).cut()
	}
}

// Queue counts bytes that wait for the client to read them. When too many wait on the whole port, the client that is
// furthest behind is cut off. Without this, one that asks and never reads could make gRPC keep any number of replies.
func (c *Client) Queue(bytes int) {
	if c == nil || c.addBacklog(bytes) <= c.port.config.MaxBacklogBytes {
		return
	}
	c.port.furthestBehind().Disconnect()
}

// Dequeue takes back bytes that have been written or dropped.
func (c *Client) Dequeue(bytes int) {
	if c != nil {
		c.addBacklog(-bytes)
	}
}

// addBacklog returns the whole port's. A closed connection no longer counts, whatever it still reports.
func (c *Client) addBacklog(bytes int) int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return 0
	}
	c.backlog.Add(int64(bytes))
	return c.port.backlog.Add(int64(bytes))
}

func (p *Port) furthestBehind() *Client {
	p.mu.Lock()
	defer p.mu.Unlock()
	var furthest *conn
	for c := range p.open {
		if furthest == nil || c.backlog.Load() > furthest.backlog.Load() {
			furthest = c
		}
	}
	return (*Client)(furthest)
}
