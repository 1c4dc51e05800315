package port

import (
	"bytes"
	"errors"
	"net"
	"net/http"
	"sync/atomic"
)

// MaxHeaders bounds a request's headers by number. net/http bounds only their bytes, and each costs it far more.
const MaxHeaders = 100

var errLongHead = errors.New("too many headers")

// httpConn counts the lines of a request's head while it arrives.
type httpConn struct {
	*conn
	pastHead atomic.Bool
	lines    atomic.Int64
}

// Read fails only on the read after the limit, since the lines of the last read may have been part of the body.
func (c *httpConn) Read(p []byte) (int, error) {
	if c.pastHead.Load() {
		return c.conn.Read(p)
	}
	if c.lines.Load() > MaxHeaders {
		return 0, errLongHead
	}
	n, err := c.conn.Read(p)
	c.lines.Add(int64(bytes.Count(p[:n], []byte{'\n'})))
	return n, err
}

// FollowRequests is the ConnState of an http.Server, whose connections are active from the end of a request's head.
func FollowRequests(c net.Conn, state http.ConnState) {
	if c, ours := c.(*httpConn); ours {
		c.pastHead.Store(state == http.StateActive || state == http.StateHijacked)
		c.lines.Store(0)
	}
}
