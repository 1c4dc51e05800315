//go:build cluster

package cluster

import (
	"io"
	"net"
	"sync"
	"testing"
)

// link carries one process's TCP connections to another, and can be cut.
type link struct {
	from, to string
	listener net.Listener
	target   string
	// flowing is locked for writing while the link is cut.
	flowing sync.RWMutex

	mu   sync.Mutex
	open map[net.Conn]struct{}
}

func newLink(t *testing.T, from, to, target string) *link {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	l := &link{from: from, to: to, listener: listener, target: target, open: map[net.Conn]struct{}{}}
	t.Cleanup(func() {
		listener.Close()
		l.reset()
	})
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go l.carry(conn)
		}
	}()
	return l
}

func (l *link) carry(near net.Conn) {
	defer near.Close()
	far, err := net.Dial("tcp", l.target)
	if err != nil {
		return
	}
	l.mu.Lock()
	l.open[near] = struct{}{}
	l.mu.Unlock()
	go l.copy(far, near)
	l.copy(near, far)
	l.mu.Lock()
	delete(l.open, near)
	l.mu.Unlock()
}

func (l *link) copy(to io.WriteCloser, from io.Reader) {
	defer to.Close()
	buffer := make([]byte, 16<<10)
	for {
		n, readErr := from.Read(buffer)
		l.awaitFlow()
		if _, err := to.Write(buffer[:n]); err != nil || readErr != nil {
			return
		}
	}
}

func (l *link) awaitFlow() {
	l.flowing.RLock()
	defer l.flowing.RUnlock()
}

// cut holds back all bytes both ways, with no word to either end, as a pulled cable does.
func (l *link) cut() { l.flowing.Lock() }

func (l *link) mend() { l.flowing.Unlock() }

// reset closes the open connections. After a cut, what was on its way to their callers is lost.
func (l *link) reset() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for conn := range l.open {
		conn.Close()
	}
}
