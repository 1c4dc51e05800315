package servertest

import (
	"fmt"
	"math/rand/v2"
	"net"
	"sync"
	"testing"
)

// The ports lie below those that systems hand out by themselves, so that none is taken while its server restarts.
const (
	firstPort = 10_000
	portCount = 22_000
	portTries = 100
)

var handedOut sync.Map

// FreeAddress returns a host:port on the loopback interface where nothing listens.
func FreeAddress(t testing.TB) string {
	t.Helper()
	for range portTries {
		address := fmt.Sprintf("127.0.0.1:%d", firstPort+rand.IntN(portCount))
		if _, taken := handedOut.LoadOrStore(address, true); taken {
			continue
		}
		if listener, err := net.Listen("tcp", address); err == nil {
			listener.Close()
			return address
		}
	}
	t.Fatal("found no free port")
	return ""
}
