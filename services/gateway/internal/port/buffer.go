package port

import (
	"io"
	"sync"
)

const (
	// ownBytes holds a usual request, and burstBytes what a busy connection has sent in the meantime.
	ownBytes   = 256
	burstBytes = 16 << 10
)

var burstBuffers = sync.Pool{New: func() any { return new([burstBytes]byte) }}

// readBuffer is a bufio.Reader that holds next to nothing while its connection is idle, as most are.
type readBuffer struct {
	unread []byte
	// filled says that the last read took all that there was room for, so more is probably waiting.
	filled   bool
	borrowed *[burstBytes]byte
	own      [ownBytes]byte
}

func (b *readBuffer) read(from io.Reader, p []byte) (int, error) {
	if len(b.unread) == 0 {
		if len(p) >= ownBytes {
			b.filled = false
			return from.Read(p)
		}
		if err := b.fill(from); len(b.unread) == 0 {
			b.giveBack()
			return 0, err
		}
	}
	n := copy(p, b.unread)
	if b.unread = b.unread[n:]; len(b.unread) == 0 {
		b.giveBack()
	}
	return n, nil
}

// fill may return an error along with bytes. A connection reports that error again at the next read.
func (b *readBuffer) fill(from io.Reader) error {
	room := b.own[:]
	if b.filled {
		b.borrowed = burstBuffers.Get().(*[burstBytes]byte)
		room = b.borrowed[:]
	}
	n, err := from.Read(room)
	b.unread, b.filled = room[:n], n == len(room)
	return err
}

func (b *readBuffer) giveBack() {
	if b.borrowed != nil {
		burstBuffers.Put(b.borrowed)
	}
	b.unread, b.borrowed = nil, nil
}
