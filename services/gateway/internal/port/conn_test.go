package port

import (
	"net"
	"runtime"
	"testing"
	"time"
)

func TestNothingIsReadFromAPeerThatDoesNotRead(t *testing.T) {
	ours, theirs := net.Pipe()
	defer ours.Close()
	c := &conn{Conn: ours, socket: ours, port: &Port{config: Config{Timeout: 100 * time.Millisecond, MaxBacklogBytes: 1000}}}
	go func() { _, _ = theirs.Write([]byte("request")) }()
	gaveUp := make(chan error, 1)
	go func() {
		_, err := c.Write([]byte("reply"))
		gaveUp <- err
	}()
	for !c.writeIsStalled() && len(gaveUp) == 0 {
		runtime.Gosched()
	}

	if _, err := c.Read(make([]byte, 1)); err != nil || c.writeIsStalled() {
		t.Errorf("a request was read while a reply waited: %v", err)
	}
}
