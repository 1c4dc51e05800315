// Package thinking keeps long searches to a few cores, so that the others are free for people's moves.
package thinking

import (
	"context"
	"math/rand/v2"

	"golang.org/x/sync/semaphore"

	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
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
