// Package thinking keeps long searches to a few cores, so that the others are free for people's moves.
package thinking

import (
	"context"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	// targetWait is how long a turn should wait for the hard bot, with room to spare for storing and showing its moves.
	targetWait = 1500 * time.Millisecond
	// MinTurnTime is the least that the hard bot thinks about a turn, however many are waiting.
	MinTurnTime = 10 * time.Millisecond
)

// Cores runs a fixed number of searches at once, in the order in which they come.
type Cores struct {
	count int
	free  *semaphore.Weighted
}

// NewCores returns that many cores.
func NewCores(count int) *Cores {
	return &Cores{count: count, free: semaphore.NewWeighted(int64(count))}
}

// Count is the number of cores.
func (c *Cores) Count() int { return c.count }

// TurnTime is how long to think about the oldest of some waiting turns, given how long that one has waited. The time
// that is left until targetWait is shared out among all of them.
func (c *Cores) TurnTime(turns int, waited time.Duration) time.Duration {
	share := (targetWait - waited) * time.Duration(c.count) / time.Duration(max(turns, 1))
	return min(max(share, MinTurnTime), bot.TurnTime)
}

// Run waits for a core and runs a search on it.
func (c *Cores) Run(ctx context.Context, search func()) error {
	if err := c.free.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.free.Release(1)
	search()
	return nil
}

// Play asks a bot for its moves on a core, with a new seed.
func (c *Cores) Play(ctx context.Context, player bot.Bot, view *otys.View) (moves []otys.Move, err error) {
	if waitErr := c.Run(ctx, func() { moves, err = player.Play(ctx, view, rand.Uint64()) }); waitErr != nil {
		return nil, waitErr
	}
	return moves, err
}
