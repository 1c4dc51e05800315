package arena

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
)

// Game is a finished game. It is valid only during the call that it is passed to.
type Game struct {
	// Number counts from 1.
	Number int
	// Entrants has the index of the entrant in each seat.
	Entrants []int
	End      otys.State

	deal  otys.Deal
	moves []otys.Move
	// prestige is all players' together, by its source.
	prestige [len(sourceNames)]int
}

// Record writes the game down.
func (g *Game) Record() otys.Record {
	return otys.NewRecord(g.End.Edition, g.deal, g.End.DesignerVariant, g.moves)
}

// table is one thread's bots, and the game that they are playing.
type table struct {
	config *Config
	bots   []bot.Bot
	game   Game
	view   otys.View
	log    otys.Log
}

func (t *table) seatBots() error {
	for _, entrant := range t.config.Entrants {
		player, err := entrant.New()
		if err != nil {
			return fmt.Errorf("%s: %w", entrant.Name, err)
		}
		t.bots = append(t.bots, player)
	}
	return nil
}

func (t *table) close() (err error) {
	for _, player := range t.bots {
		if closer, ok := player.(io.Closer); ok {
			err = errors.Join(err, closer.Close())
		}
	}
	return err
}

func (t *table) play(ctx context.Context, number int) error {
	if err := t.deal(number); err != nil {
		return err
	}
	s := &t.game.End
	err := t.eachSeat(func(player bot.Bot, _ otys.Seat) error {
		if starter, ok := player.(Starter); ok {
			return starter.Start(s.Edition)
		}
		return nil
	})
	// These seeds have nothing to do with the deal's, so that a bot cannot work out the cards from them.
	seeds := rand.New(rand.NewPCG(^t.config.Seed, uint64(number)))
	for err == nil && !s.Over() {
		if err = ctx.Err(); err == nil {
			seat := s.SeatToMove()
			err = t.blame(seat, t.ask(ctx, seat, seeds.Uint64()))
		}
	}
	if err != nil {
		return err
	}
	return t.eachSeat(func(player bot.Bot, seat otys.Seat) error {
		if finisher, ok := player.(Finisher); ok {
			t.view = s.FinalView(seat)
			return finisher.Finish(&t.view, s.Places())
		}
		return nil
	})
}

func (t *table) deal(number int) (err error) {
	c, g, seats := t.config, &t.game, len(t.bots)
	*g = Game{Number: number, Entrants: g.Entrants[:0], moves: g.moves[:0]}
	for seat := range seats {
		g.Entrants = append(g.Entrants, (seat+number-1)%seats)
	}
	rng := rand.New(rand.NewPCG(c.Seed, uint64((number-1)/seats)))
	if g.deal, err = otys.RandomDeal(c.Edition, otys.Options{Players: seats, Sides: c.Sides}, rng); err != nil {
		return err
	}
	g.End, err = otys.NewGame(c.Edition, g.deal, c.DesignerVariant)
	return err
}

func (t *table) botIn(seat otys.Seat) bot.Bot { return t.bots[t.game.Entrants[seat-1]] }

func (t *table) eachSeat(tell func(bot.Bot, otys.Seat) error) error {
	for seat := otys.Seat(1); int(seat) <= len(t.bots); seat++ {
		if err := tell(t.botIn(seat), seat); err != nil {
			return t.blame(seat, err)
		}
	}
	return nil
}

func (t *table) blame(seat otys.Seat, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s in seat %d: %w", t.config.Entrants[t.game.Entrants[seat-1]].Name, seat, err)
}

// ask gets a bot's moves, and holds them to what a server would accept.
func (t *table) ask(ctx context.Context, seat otys.Seat, seed uint64) error {
	s := &t.game.End
	t.view = s.View(seat)
	moves, err := t.botIn(seat).Play(ctx, &t.view, seed)
	if err != nil {
		return err
	}
	if len(moves) == 0 {
		return errors.New("it gave no move")
	}
	for i, move := range moves {
		if i < len(moves)-1 && s.MustBeLast(move) {
			return fmt.Errorf("it gave more moves after %q, which must be the last", s.Edition.FormatMove(move))
		}
		t.log = t.log[:0]
		if err := s.Play(move, &t.log); err != nil {
			return fmt.Errorf("move %d (%q) is illegal: %w", len(t.game.moves)+1, s.Edition.FormatMove(move), err)
		}
		t.game.moves = append(t.game.moves, move)
		for i := range t.log {
			if happening := &t.log[i]; happening.Code == otys.Gained {
				t.game.prestige[happening.Source.Type] += happening.Amounts.Prestige
			}
		}
	}
	return nil
}
