package api

import (
	"context"
	"hash/crc32"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/otys-online/otys/services/internal/identity"
)

const (
	// While moves are being made, the feed rests after each read three times as long as that took. So it has at most a
	// quarter of one core.
	restFactor = 3
	// longestRest is for a read that was blocked rather than working.
	longestRest = time.Second
	// paceLanes are shared out among the callers' addresses.
	paceLanes = 64
)

// pace keeps those who read the feed in bulk from slowing the games. Their addresses take turns.
type pace struct {
	lanes   [paceLanes]*semaphore.Weighted
	reading *semaphore.Weighted
	// playing reports whether moves are being made.
	playing func() bool
}

func newPace(playing func() bool) *pace {
	p := &pace{reading: semaphore.NewWeighted(1), playing: playing}
	for i := range p.lanes {
		p.lanes[i] = semaphore.NewWeighted(1)
	}
	return p
}

// await waits for the caller's turn. The rest that follows done holds up only the next reader.
func (p *pace) await(ctx context.Context) (done func(), err error) {
	lane := p.lanes[crc32.ChecksumIEEE([]byte(identity.From(ctx).Address))%paceLanes]
	if err := lane.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer lane.Release(1)
	if err := p.reading.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	began, wasPlaying := time.Now(), p.playing()
	return func() {
		if !wasPlaying && !p.playing() {
			p.reading.Release(1)
			return
		}
		time.AfterFunc(min(restFactor*time.Since(began), longestRest), func() { p.reading.Release(1) })
	}, nil
}
