package port

import (
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"
)

// writeStall is longer than a write takes while the peer has room for it.
const writeStall = time.Millisecond

// conn is an admitted connection whose first bytes have been looked at.
type conn struct {
	net.Conn          // what the servers read and write: the socket, or TLS over it
	socket   net.Conn // closing this never waits for the peer
	input    readBuffer
	port     *Port
	release  func()

	// writing is held during a write, which began at writeBegan in Unix nanoseconds. That is 0 between writes.
	writing    sync.Mutex
	writeBegan atomic.Int64

	mu      sync.Mutex
	closed  bool
	backlog atomic.Int64
}

// Read waits while the peer is not reading our replies. Otherwise gRPC would go on, and queue a refusal for each request.
func (c *conn) Read(p []byte) (int, error) {
	if c.writeIsStalled() {
		c.writing.Lock()
		c.writing.Unlock() //nolint:staticcheck // It only waits.
	}
	return c.input.read(c.Conn, p)
}

func (c *conn) writeIsStalled() bool {
	began := c.writeBegan.Load()
	return began != 0 && time.Since(time.Unix(0, began)) > writeStall
}

func (c *conn) Write(p []byte) (int, error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	now := time.Now()
	c.writeBegan.Store(now.UnixNano())
	defer c.writeBegan.Store(0)
	_ = c.socket.SetWriteDeadline(now.Add(c.port.config.Timeout))
	(*Client)(c).Queue(len(p))
	defer (*Client)(c).Dequeue(len(p))
	return c.Conn.Write(p)
}

// CloseWrite lets net/http deliver its refusal of a request that is still arriving.
func (c *conn) CloseWrite() error {
	if half, ok := c.Conn.(interface{ CloseWrite() error }); ok {
		return half.CloseWrite()
	}
	return nil
}

func (c *conn) Close() error {
	c.mu.Lock()
	wasOpen := !c.closed
	c.closed = true
	c.mu.Unlock()
	if wasOpen {
		c.port.forget(c)
	}
	return c.Conn.Close()
}

func (c *conn) cut() {
	c.socket.Close()
	c.Close()
}

// RemoteAddr returns an address that points to this connection, so that ClientAt can find it.
func (c *conn) RemoteAddr() net.Addr {
	return remoteAddr{c}
}

type remoteAddr struct{ conn *conn }

func (a remoteAddr) Network() string { return a.conn.socket.RemoteAddr().Network() }
func (a remoteAddr) String() string  { return a.conn.socket.RemoteAddr().String() }

// IP returns the host of a TCP address, or the zero Addr.
func IP(addr net.Addr) netip.Addr {
	switch addr := addr.(type) {
	case remoteAddr:
		return IP(addr.conn.socket.RemoteAddr())
	case *net.TCPAddr:
		return addr.AddrPort().Addr().Unmap()
	default:
		parsed, _ := netip.ParseAddrPort(addr.String())
		return parsed.Addr().Unmap()
	}
}
