// Package arena plays bots against each other, with no server, and measures them and the edition.
package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
)

// The bounds of a run.
const (
	MaxGames   = 100_000_000
	MaxThreads = 256
)

// Entrant is one of the bots at the table.
type Entrant struct {
	Name string
	// New is called once for each thread. The bot may also be a [Starter], a [Finisher] or an io.Closer.
	New func() (bot.Bot, error)
}

// Starter is a bot that is told when a game begins.
type Starter interface {
	Start(edition *otys.Edition) error
}

// Finisher is a bot that is shown how a game ended, with every hand open. The places are by seat.
type Finisher interface {
	Finish(view *otys.View, places []int) error
}

// Config describes a run. With bots that depend only on view and seed, the report does not depend on Threads.
type Config struct {
	// Entrants are the 2 to 4 players of every game.
	Entrants []Entrant
	// Games is rounded up, so that each deal is played in every rotation of the seats.
	Games int
	Seed  uint64
	// Edition is the built-in one if nil.
	Edition         *otys.Edition
	Sides           [otys.Sponsors]otys.Side
	DesignerVariant bool
	// Threads is the number of cores if 0.
	Threads int
	// Played is called after each game, for one game at a time, and stops the run if it fails. It may be nil.
	Played func(*Game) error
}

// Total is the number of games that will be played.
func (c *Config) Total() int {
	seats := max(len(c.Entrants), 1)
	return (c.Games + seats - 1) / seats * seats
}

func (c *Config) check() error {
	switch {
	case len(c.Entrants) < otys.MinPlayers || len(c.Entrants) > otys.MaxPlayers:
		return fmt.Errorf("a game has %d to %d players, not %d", otys.MinPlayers, otys.MaxPlayers, len(c.Entrants))
	case c.Games < 1 || c.Games > MaxGames:
		return fmt.Errorf("the games must be 1 to %d, not %d", MaxGames, c.Games)
	case c.Threads < 0 || c.Threads > MaxThreads:
		return fmt.Errorf("the threads must be 1 to %d, not %d", MaxThreads, c.Threads)
	default:
		return nil
	}
}

type run struct {
	Config
	// dealt counts the games that a thread has taken.
	dealt atomic.Int64

	mu    sync.Mutex
	tally *tally
}

// Run plays the games. If it is stopped or a bot fails, the report covers those that were finished, if any.
func Run(ctx context.Context, config Config) (*Report, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	config.Edition = cmp.Or(config.Edition, otys.DefaultEdition())
	r := &run{Config: config, tally: &tally{}}
	group, ctx := errgroup.WithContext(ctx)
	for range min(cmp.Or(config.Threads, runtime.GOMAXPROCS(0)), config.Total()) {
		group.Go(func() error { return r.work(ctx) })
	}
	err := group.Wait()
	if r.tally.games == 0 {
		return nil, err
	}
	return r.tally.report(&r.Config), err
}

func (r *run) work(ctx context.Context) (err error) {
	t := &table{config: &r.Config}
	defer func() { err = errors.Join(err, t.close()) }()
	if err := t.seatBots(); err != nil {
		return err
	}
	for number := int(r.dealt.Add(1)); number <= r.Total(); number = int(r.dealt.Add(1)) {
		if err := t.play(ctx, number); err != nil {
			return fmt.Errorf("game %d: %w", number, err)
		}
		if err := r.count(&t.game); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) count(game *Game) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.tally.add(game)
	if r.Played == nil {
		return nil
	}
	return r.Played(game)
}
