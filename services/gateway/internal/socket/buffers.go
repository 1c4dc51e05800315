package socket

import (
	"bufio"
	"net"
	"net/http"
)

const (
	// readBufferBytes can be small, since the port lends a larger buffer while there is something to read.
	readBufferBytes = 128
	// writeBufferBytes holds most frames. A longer one takes a second write.
	writeBufferBytes = 2048
)

// smallBuffers gives a socket smaller buffers than the 8 KiB that net/http hands over, which it would keep for life.
type smallBuffers struct{ http.ResponseWriter }

// Hijack implements http.Hijacker.
func (w smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil || buffers.Reader.Buffered() > 0 {
		return conn, buffers, err
	}
	return conn, bufio.NewReadWriter(bufio.NewReaderSize(conn, readBufferBytes), bufio.NewWriterSize(conn, writeBufferBytes)), nil
}
