package port

import (
	"net"
	"sync"
)

// Queue is a net.Listener for one kind of the port's connections.
type Queue struct {
	addr    net.Addr
	waiting chan net.Conn
	closed  chan struct{}
	once    sync.Once
}

func newQueue(addr net.Addr) *Queue {
	return &Queue{addr: addr, waiting: make(chan net.Conn), closed: make(chan struct{})}
}

func (q *Queue) offer(c net.Conn) {
	select {
	case q.waiting <- c:
	case <-q.closed:
		ClientAt(c.RemoteAddr()).Disconnect()
	}
}

// Accept waits for the next connection.
func (q *Queue) Accept() (net.Conn, error) {
	select {
	case c := <-q.waiting:
		return c, nil
	case <-q.closed:
		return nil, net.ErrClosed
	}
}

// Close turns away further connections of this kind.
func (q *Queue) Close() error {
	q.once.Do(func() { close(q.closed) })
	return nil
}

// Addr is the shared port's address.
func (q *Queue) Addr() net.Addr { return q.addr }
