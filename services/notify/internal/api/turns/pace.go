package turns

import (
	"context"
	"time"
)

// longestRest is for a step that was blocked rather than working.
const longestRest = 5 * time.Second

// pace keeps a backlog from slowing the games. It counts real time, so a busy machine gets longer rests.
type pace struct {
	// restFactor is how many times as long as a step the rest after it is.
	restFactor time.Duration
	began      time.Time
}

func startPace(restFactor time.Duration) *pace { return &pace{restFactor, time.Now()} }

// rest ends one step and begins the next.
func (p *pace) rest(ctx context.Context) {
	select {
	case <-time.After(min(p.restFactor*time.Since(p.began), longestRest)):
	case <-ctx.Done():
	}
	p.began = time.Now()
}
