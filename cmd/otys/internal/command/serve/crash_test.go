//go:build unix

package serve

import (
	"testing"
	"time"

	"github.com/otys-online/otys/internal/e2e/faults"
	"github.com/otys-online/otys/internal/testkit/binarytest"
)

func TestSIGKILLLosesNoMoveAndRatesNoGameTwice(t *testing.T) {
	t.Parallel()
	const kills = 8
	s := binarytest.Serve(t, "--guest-weight", "1")
	random := faults.Random(t)
	crowd := faults.Crowd{Gateways: faults.Connect(t, s.Address), AtOnce: 8, AtLeast: 24, Pace: 10 * time.Millisecond}
	games := crowd.PlayDuring(t, random, func() {
		for range kills {
			// The crowd plays on meanwhile, so this picks the moment and waits for nothing.
			time.Sleep(time.Duration(random.Int64N(int64(time.Second))))
			s.Kill()
			s.Resume()
		}
	})
	faults.Audit(t, games, nil)
}
