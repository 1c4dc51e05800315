package servertest

import (
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/pkg/client"
)

const (
	// patience is far beyond what anything takes on a busy machine, so that only a fault exhausts it.
	patience  = 90 * time.Second
	pollPause = 10 * time.Millisecond
)

// Eventually waits until a condition holds, and ends the test if it never does.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	if !Await(holds) {
		t.Fatalf("waited %v in vain until %s", patience, what)
	}
}

// Await waits until a condition holds, and reports whether it came to.
func Await(holds func() bool) bool {
	for began := time.Now(); !holds(); time.Sleep(pollPause + time.Since(began)/50) {
		if time.Since(began) > patience {
			return false
		}
	}
	return true
}

// WantRefusal fails the test unless err has this code and reason.
func WantRefusal(t testing.TB, err error, code codes.Code, reason string) {
	t.Helper()
	if status.Code(err) != code || client.Reason(err) != reason {
		t.Errorf("got %v with the reason %q, want %v with %q", err, client.Reason(err), code, reason)
	}
}
