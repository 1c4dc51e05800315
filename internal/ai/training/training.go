// Package training teaches the models of the hard and master bots by temporal-difference learning from self-play.
package training

import (
	"context"
	"math/rand/v2"

	"golang.org/x/sync/errgroup"

	"github.com/otys-online/otys/pkg/otys"
)

// batchGames are played with the same weights, on any number of threads.
const batchGames = 64

// The numbers of players that games are drawn from.
var (
	hardTables   = []int{2, 2, 2, 2, 3, 4}
	masterTables = []int{2, 2, 2, 2, 2, 2, 2, 2, 3, 4}
)

// Config describes a run. The weights depend on all of it but Threads and Report.
type Config struct {
	Edition *otys.Edition
	Games   int
	Seed    uint64
	// Rate is the learning rate, which falls in the course of the run.
	Rate float32
	// Lambda weighs a game's later positions against the next one.
	Lambda  float32
	Threads int
	// Report is called after each batch of games.
	Report func(Progress)
}

// Progress is the state of a run.
type Progress struct {
	Games int
	// Rounds is the mean length of the last batch's games. It falls as the model learns.
	Rounds float64
}

// playBatch deals the next games, and has play finish each. It returns their mean length.
func (c *Config) playBatch(ctx context.Context, played, games int, tables []int, play func(thread, game int, s *otys.State, rng *rand.Rand)) (float64, error) {
	var group errgroup.Group
	var lengths [batchGames]uint8
	for thread := range c.Threads {
		group.Go(func() error {
			for i := thread; i < games && ctx.Err() == nil; i += c.Threads {
				rng := rand.New(rand.NewPCG(c.Seed, uint64(1+played+i)))
				s, err := otys.NewRandomGame(c.Edition, randomTable(tables, rng), rng)
				if err != nil {
					return err
				}
				play(thread, i, &s, rng)
				lengths[i] = s.Round
			}
			return ctx.Err()
		})
	}
	err, rounds := group.Wait(), 0
	for _, length := range lengths {
		rounds += int(length)
	}
	return float64(rounds) / float64(games), err
}

// randomTable draws the options of a game, with the common ones more often.
func randomTable(players []int, rng *rand.Rand) otys.Options {
	options := otys.Options{Players: players[rng.IntN(len(players))], DesignerVariant: rng.IntN(8) == 0}
	if rng.IntN(2) == 0 {
		options.Sides = otys.AllSides(otys.RandomSide)
	}
	return options
}
