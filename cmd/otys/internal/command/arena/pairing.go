package arena

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/entrant"
	"github.com/otys-online/otys/cmd/otys/internal/linebot"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/bot/arena"
)

const (
	// faultsInARow is when a program is no longer started again, and forfeits the rest of a pairing.
	faultsInARow = 3
	// keptStderr is how many of the last bytes of a program's standard error come with its fault.
	keptStderr = 2048
)

var errGivenUp = fmt.Errorf("it had failed %d times in a row", faultsInARow)

// pairing is the games between two members of a league.
type pairing struct {
	sides [2]*standing
	// first is the number of its first game, which is odd.
	first int
	trial bool
}

// outcome is a pairing's game, played out or forfeited.
type outcome struct {
	number int
	seats  [2]*standing
	// game is nil if it never began.
	game  *arena.Game
	fault *fault
}

// seatOf gives the index of a side's seat in a game, and also the side in a seat.
func seatOf(side, number int) int { return (side + number - 1) % 2 }

func (p pairing) outcome(number int, game *arena.Game) *outcome {
	return &outcome{number: number, game: game, seats: [2]*standing{p.sides[seatOf(0, number)], p.sides[seatOf(1, number)]}}
}

func (o *outcome) players() []string { return []string{o.seats[0].name, o.seats[1].name} }

func (o *outcome) places() []int {
	if o.fault == nil {
		return o.game.End.Places()
	}
	places := []int{1, 1}
	places[o.fault.Seat-1] = 2
	return places
}

// startError is that of a program that could not be started.
type startError struct {
	error
	side int
}

func (l *league) entrants(p pairing, stderr [2]io.Writer) (entrants []arena.Entrant, err error) {
	for side, s := range p.sides {
		parsed, err := entrant.ParseWith(s.bot, bot.Budget{}, linebot.Options{Timeout: l.timeout, Messages: stderr[side], Dir: s.dir})
		if err != nil {
			return nil, err
		}
		entrants = append(entrants, arena.Entrant{Name: s.name, New: func() (bot.Bot, error) {
			started, err := parsed.New()
			if err != nil {
				return nil, startError{err, side}
			}
			return started, nil
		}})
	}
	return entrants, nil
}

// playPairing tells the outcome of each game, in their order. After a fault, both programs start afresh.
func (l *league) playPairing(ctx context.Context, p pairing, tell func(*outcome) error) error {
	config := l.config
	config.Games, config.Threads = p.first+l.games-1, 1
	next, faults := p.first, [2]int{}
	config.Played = func(game *arena.Game) error {
		next, faults = next+1, [2]int{}
		return tell(p.outcome(game.Number, game))
	}
	forfeit := func(side int, game *arena.Game, cause error, stderr string) error {
		o := p.outcome(next, game)
		o.fault = l.archive.newFault(next, o.players(), seatOf(side, next)+1, cause)
		o.fault.Stderr = stderr
		next++
		faults[side]++
		return tell(o)
	}
	for next <= config.Games {
		var err error
		var stderr [2]tail
		if config.Entrants, err = l.entrants(p, [2]io.Writer{&stderr[0], &stderr[1]}); err != nil {
			return err
		}
		config.Skip = next - 1
		_, err = arena.Run(ctx, config)
		var side int
		if broken, ok := errors.AsType[*arena.Fault](err); ok {
			side = broken.Game.Entrants[broken.Seat-1]
			err = forfeit(side, broken.Game, broken.Err, stderr[side].String())
		} else if unstarted, ok := errors.AsType[startError](err); ok {
			side = unstarted.side
			err = forfeit(side, nil, unstarted, "")
		}
		for err == nil && faults[side] >= faultsInARow && next <= config.Games {
			err = forfeit(side, nil, errGivenUp, "")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// tail keeps the end of what is written to it.
type tail struct{ kept []byte }

func (t *tail) Write(text []byte) (int, error) {
	t.kept = append(t.kept, text[max(len(text)-keptStderr, 0):]...)
	if extra := len(t.kept) - keptStderr; extra > 0 {
		t.kept = t.kept[:copy(t.kept, t.kept[extra:])]
	}
	return len(text), nil
}

func (t *tail) String() string { return strings.TrimSpace(strings.ToValidUTF8(string(t.kept), "?")) }
