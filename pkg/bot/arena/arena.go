// Package arena plays bots against each other, with no server, and measures them and the edition.
package arena

import (
	"fmt"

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
	// Skip leaves out that many of the first games. The others are as they would have been.
	Skip int
	Seed uint64
	// Edition is the built-in one if nil.
	Edition         *otys.Edition
	Sides           [otys.Sponsors]otys.Side
	DesignerVariant bool
	// Threads is the number of cores if 0.
	Threads int
	// Played is called after each game, for one at a time and in the order of their numbers. If it fails,
	// the run stops, and that game is the last in the report. It may be nil.
	Played func(*Game) error
}

// Total is the number of the last game, and so, without Skip, how many will be played.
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
	case c.Skip < 0 || c.Skip >= c.Total():
		return fmt.Errorf("the games to skip must be 0 to %d, not %d", c.Total()-1, c.Skip)
	case c.Threads < 0 || c.Threads > MaxThreads:
		return fmt.Errorf("the threads must be 1 to %d, not %d", MaxThreads, c.Threads)
	default:
		return nil
	}
}

// Fault is the error of a run in which a bot failed during a game.
type Fault struct {
	// Game is as far as it got.
	Game *Game
	Seat otys.Seat
	// Err is what the bot did wrong.
	Err error

	name string
}

func (f *Fault) Error() string {
	return fmt.Sprintf("game %d: %s in seat %d: %v", f.Game.Number, f.name, f.Seat, f.Err)
}

func (f *Fault) Unwrap() error { return f.Err }
