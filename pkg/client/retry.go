package client

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

const (
	firstPause   = 50 * time.Millisecond
	longestPause = time.Second
)

// passing reports whether a failure may be gone in a moment. A full table or a spent quota is not.
func passing(err error) bool {
	switch message := status.Convert(err).Message(); status.Code(err) {
	case codes.Unavailable:
		return true
	case codes.ResourceExhausted:
		reason := Reason(err)
		return reason == "OVERLOADED" || reason == "RATE_LIMITED"
	case codes.Internal:
		// The server gives its own errors a reason, so this is a proxy's, unless gRPC here could not handle a message.
		return Reason(err) == "" && !strings.HasPrefix(message, "grpc: ")
	case codes.Canceled, codes.Unknown:
		// A proxy has cut the stream off, or has failed. gRPC names that only in its text.
		return strings.Contains(message, "RST_STREAM") || strings.Contains(message, "HTTP status code received from server: 5")
	default:
		return false
	}
}

// pauses doubles the wait between tries, with jitter so that a restarted server's clients do not come back as one.
type pauses struct{ last time.Duration }

func (p *pauses) next() time.Duration {
	p.last = min(max(2*p.last, firstPause), longestPause)
	return p.last/2 + rand.N(p.last/2)
}

// pause reports a failure and waits before the next try.
func (c caller) pause(ctx context.Context, pauses *pauses, failure error) error {
	if c.config.OnRetry != nil {
		c.config.OnRetry(failure)
	}
	select {
	case <-time.After(pauses.next()):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
