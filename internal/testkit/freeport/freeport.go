// Package freeport finds addresses for the servers that tests and tools start.
package freeport

import (
	"fmt"
	"math/rand/v2"
	"net"
	"sync"
)

// The ports lie below those that systems hand out by themselves, so that none is taken while its server restarts,
// and above 10080, the highest that browsers refuse.
const (
	firstPort = 10_081
	portCount = 22_000
	maxTries  = 100
)

var handedOut sync.Map

// Address returns a host:port on the loopback interface where nothing listens. It panics on a machine that has none.
func Address() string {
	for range maxTries {
		address := fmt.Sprintf("127.0.0.1:%d", firstPort+rand.IntN(portCount))
		if _, taken := handedOut.LoadOrStore(address, true); taken {
			continue
		}
		if listener, err := net.Listen("tcp", address); err == nil {
			listener.Close()
			return address
		}
	}
	panic("found no free port on the loopback interface")
}
