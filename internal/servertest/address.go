package servertest

import (
	"testing"

	"github.com/otys-online/otys/internal/freeport"
)

// FreeAddress returns a host:port on the loopback interface where nothing listens.
func FreeAddress(testing.TB) string { return freeport.Address() }
