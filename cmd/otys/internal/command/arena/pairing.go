package arena

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/entrant"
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
	// order has the side in each seat of a deal's first game.
	order []int
	// first is the number of its first game, which begins a deal.
	first int
	trial bool
}

func (p pairing) memberOn(side int) member {
	if side == none {
		return filler
	}
	return p.sides[side].member
}

// outcome is a pairing's game, played out or forfeited.
type outcome struct {
	pairing
	number int
	// game is nil if it never began.
	game  *arena.Game
	fault *fault
}

// seats has the side in each seat, as the arena rotates them.
func (o *outcome) seats() []int {
	turned := (o.number - 1) % len(o.order)
	return slices.Concat(o.order[turned:], o.order[:turned])
}

// seatOf gives the index of a side's seat.
func (o *outcome) seatOf(side int) int { return slices.Index(o.seats(), side) }

func (o *outcome) players() (names []string) {
	for _, side := range o.seats() {
		names = append(names, o.memberOn(side).name)
	}
	return names
}

// places puts the one who forfeited behind all the others.
func (o *outcome) places() []int {
	if o.fault == nil {
		return o.game.End.Places()
	}
	places := slices.Repeat([]int{1}, len(o.order))
	places[o.fault.Seat-1] = len(places)
	return places
}

// duelPlaces gives first place to the side that finished ahead of the other, wherever the fillers did.
func (o *outcome) duelPlaces() []int {
	places, duel := o.places(), slices.Repeat([]int{2}, len(o.order))
	for side := range o.sides {
		if seat := o.seatOf(side); places[seat] <= places[o.seatOf(1-side)] {
			duel[seat] = 1
		}
	}
	return duel
}

// startError is that of a program that could not be started.
type startError struct {
	error
	side int
}

func (l *league) entrants(p pairing, stderr [2]io.Writer) (entrants []arena.Entrant, err error) {
	for _, side := range p.order {
		m, options := p.memberOn(side), l.programs
		if m.isProgram() {
			options.Messages, options.Dir, options.File = stderr[side], m.dir, m.file
		}
		parsed, err := entrant.ParseWith(m.bot, bot.Budget{}, options)
		if err != nil {
			return nil, err
		}
		entrants = append(entrants, arena.Entrant{Name: m.name, New: func() (bot.Bot, error) {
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
		return tell(&outcome{pairing: p, number: game.Number, game: game})
	}
	forfeit := func(side int, game *arena.Game, cause error, stderr string) error {
		o := &outcome{pairing: p, number: next, game: game}
		o.fault = l.archive.newFault(next, o.players(), o.seatOf(side)+1, cause)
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
			if side = p.order[broken.Game.Entrants[broken.Seat-1]]; side == none {
				return err
			}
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
