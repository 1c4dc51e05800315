// Package thinking keeps long searches to a few cores, so that the others are free for people's moves.
package thinking

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	// targetWait is how long a turn should wait for a bot that searches, with room to spare for storing and showing its moves.
	targetWait = 1500 * time.Millisecond
	// MinTurnTime is the least that such a bot thinks about a turn, however many are waiting.
	MinTurnTime = 10 * time.Millisecond
)

// Priority says which work goes first.
type Priority int

// The priorities, the most urgent first.
const (
	// Turn is for running games: a house bot's turn, or a hint.
	Turn Priority = iota
	// Analysis is for a position that somebody is looking at.
	Analysis
	// Review is for a whole game that somebody has asked about.
	Review
	// Background is for work that can take as long as it must.
	Background

	priorities
)

// Cores runs a fixed number of searches at once: the most urgent first, and equals in the order in which they come.
type Cores struct {
	count int

	mu   sync.Mutex
	free int
	// waiting has a channel for each piece of work in the queue, which is closed to give it a core.
	waiting [priorities][]chan struct{}
}

// NewCores returns that many cores.
func NewCores(count int) *Cores { return &Cores{count: count, free: count} }

// Count is the number of cores.
func (c *Cores) Count() int { return c.count }

// TurnTime is how long to think about the oldest of some waiting turns, given how long that one has waited. The time
// that is left until targetWait is shared out among all of them.
func (c *Cores) TurnTime(turns int, waited time.Duration) time.Duration {
	share := (targetWait - waited) * time.Duration(c.count) / time.Duration(max(turns, 1))
	return min(max(share, MinTurnTime), bot.TurnTime)
}

// Run waits for a core and does the work on it. The work must call stop every few milliseconds, which lends the core
// to more urgent work for as long as there is any. Once stop reports that ctx has ended, the work must return.
func (c *Cores) Run(ctx context.Context, priority Priority, work func(stop func() bool)) error {
	held := c.await(ctx, priority, c.join(priority))
	defer func() {
		if held {
			c.release()
		}
	}()
	if held {
		work(func() bool {
			if held {
				held = c.giveWay(ctx, priority)
			}
			return ctx.Err() != nil
		})
	}
	return ctx.Err()
}

// Play asks a bot for its moves on a core, with a new seed.
func (c *Cores) Play(ctx context.Context, player bot.Bot, view *otys.View) (moves []otys.Move, err error) {
	if waitErr := c.Run(ctx, Turn, func(func() bool) { moves, err = player.Play(ctx, view, rand.Uint64()) }); waitErr != nil {
		return nil, waitErr
	}
	return moves, err
}

func (c *Cores) join(priority Priority) chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	given := make(chan struct{})
	if c.free > 0 {
		c.free--
		close(given)
	} else {
		c.waiting[priority] = append(c.waiting[priority], given)
	}
	return given
}

// await reports whether the work holds a core, which it may even if ctx has just ended.
func (c *Cores) await(ctx context.Context, priority Priority, given chan struct{}) bool {
	select {
	case <-given:
		return true
	case <-ctx.Done():
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	place := slices.Index(c.waiting[priority], given)
	if place >= 0 {
		c.waiting[priority] = slices.Delete(c.waiting[priority], place, place+1)
	}
	return place < 0
}

// giveWay reports whether the work holds a core again.
func (c *Cores) giveWay(ctx context.Context, priority Priority) bool {
	c.mu.Lock()
	if !c.handOver(priority) {
		c.mu.Unlock()
		return true
	}
	// It goes to the front, so that few searches hold their memory at once.
	given := make(chan struct{})
	c.waiting[priority] = slices.Insert(c.waiting[priority], 0, given)
	c.mu.Unlock()
	return c.await(ctx, priority, given)
}

func (c *Cores) release() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.handOver(priorities) {
		c.free++
	}
}

// handOver gives the caller's core to the first work that is more urgent than a priority, if there is any.
func (c *Cores) handOver(than Priority) bool {
	for priority, queue := range c.waiting[:than] {
		if len(queue) > 0 {
			close(queue[0])
			c.waiting[priority] = queue[1:]
			return true
		}
	}
	return false
}
