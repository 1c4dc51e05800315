// Package training teaches the model of the hard bot by temporal-difference learning from self-play.
package training

import (
	"context"
	"math/rand/v2"

	"golang.org/x/sync/errgroup"

	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	// batchGames are played with the same weights, on any number of threads.
	batchGames = 64
	// memory is how many of the latest lessons are kept, and repeats how often each is learned on average.
	memory  = 60_000
	repeats = 3
	// averagedBatches is about how many of the latest models make up the one that plays and is kept.
	averagedBatches = 16
)

// Config describes a run. The weights depend on all of it but Threads and Report.
type Config struct {
	Edition *otys.Edition
	// From is the model to go on from; nil starts from random weights.
	From  *learned.Model
	Games int
	Seed  uint64
	// Rate is the learning rate, which falls to a tenth in the course of the run.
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
	Model  *learned.Model
}

type trainer struct {
	Config
	rng *rand.Rand
	// student takes every step. Its running average is steadier, and so plays better.
	student, average *learned.Model
	players          []*player
	games            [batchGames]game
	lessons          []lesson
	seen             int
}

type game struct {
	lessons []lesson
	rounds  int
}

// Run trains a model. If it is stopped, it returns the error and what it has learned so far.
func Run(ctx context.Context, config Config) (*learned.Model, error) {
	t := &trainer{Config: config, rng: rand.New(rand.NewPCG(config.Seed, 0))}
	if t.From == nil {
		t.From = learned.NewModel(t.rng)
	}
	t.student, t.average = t.From.Clone(), t.From.Clone()
	for range t.Threads {
		t.players = append(t.players, newPlayer(t.average))
	}
	for played := 0; played < t.Games; {
		batch := t.games[:min(batchGames, t.Games-played)]
		if err := t.play(ctx, batch, played); err != nil {
			return t.average, err
		}
		rounds := t.learn(batch, t.Rate*(1-float32(0.9*float32(played)/float32(t.Games))))
		played += len(batch)
		t.average.Approach(t.student, 1/min(averagedBatches, 1+float32(played)/(8*batchGames)))
		t.Report(Progress{Games: played, Rounds: rounds, Model: t.average})
	}
	return t.average, nil
}

func (t *trainer) play(ctx context.Context, batch []game, played int) error {
	var group errgroup.Group
	for first, player := range t.players {
		group.Go(func() error {
			for i := first; i < len(batch) && ctx.Err() == nil; i += len(t.players) {
				rng := rand.New(rand.NewPCG(t.Seed, uint64(1+played+i)))
				s, err := otys.NewRandomGame(t.Edition, randomTable(rng), rng)
				if err != nil {
					return err
				}
				batch[i].lessons = player.play(batch[i].lessons[:0], &s, t.Lambda, rng)
				batch[i].rounds = int(s.Round)
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

// learn adds a batch to the memory and learns from all of that. It returns the games' mean length.
func (t *trainer) learn(batch []game, rate float32) (rounds float64) {
	before := t.seen
	for _, game := range batch {
		rounds += float64(game.rounds) / float64(len(batch))
		for i := range game.lessons {
			if t.seen < memory {
				t.lessons = append(t.lessons, lesson{})
			}
			t.lessons[t.seen%memory] = game.lessons[i]
			t.seen++
		}
	}
	for range repeats * (t.seen - before) {
		lesson := &t.lessons[t.rng.IntN(len(t.lessons))]
		lesson.sample.Teach(t.student, &lesson.target, rate)
	}
	return rounds
}
