package arena

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
)

// Game is a finished game, or in a [Fault] the part that was played.
type Game struct {
	// Number counts from 1.
	Number int
	// Entrants has the index of the entrant in each seat.
	Entrants []int
	End      otys.State
	// Thinking is by seat.
	Thinking []Thinking

	deal  otys.Deal
	moves []otys.Move
	// prestige is all players' together, by its source.
	prestige [len(sourceNames)]int
	// divers is by seat.
	divers [otys.MaxPlayers]diverCounts
}

// Thinking is the time that passed while a bot was asked for moves. A decision in another's turn counts with its own last turn.
type Thinking struct {
	Turns int
	Total time.Duration
	// Longest is the most for one turn.
	Longest time.Duration
}

// Record writes the game down.
func (g *Game) Record() otys.Record {
	return otys.NewRecord(g.End.Edition, g.deal, g.End.DesignerVariant, g.moves)
}

// table is one thread's bots, and the game that they are playing.
type table struct {
	config *Config
	bots   []bot.Bot
	game   *Game
	view   otys.View
	log    otys.Log
	// turns has each seat's latest turn.
	turns   [otys.MaxPlayers]turn
	pending []otys.PendingEffect
}

type turn struct {
	round int
	took  time.Duration
	// diverActed is set once the diver that the key chose has done something.
	diverActed bool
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
	const usualMoves = 128 // for each seat
	c, seats := t.config, len(t.bots)
	g := &Game{Number: number, Thinking: make([]Thinking, seats), moves: make([]otys.Move, 0, usualMoves*seats)}
	t.game, t.turns = g, [otys.MaxPlayers]turn{}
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
	return &Fault{Game: t.game, Seat: seat, Err: err, name: t.config.Entrants[t.game.Entrants[seat-1]].Name}
}

// ask gets a bot's moves, and holds them to what a server would accept.
func (t *table) ask(ctx context.Context, seat otys.Seat, seed uint64) error {
	s := &t.game.End
	t.view = s.View(seat)
	began := time.Now()
	moves, err := t.botIn(seat).Play(ctx, &t.view, seed)
	t.clock(seat, time.Since(began))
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
		if err := t.apply(seat, move); err != nil {
			return fmt.Errorf("move %d (%q) is illegal: %w", len(t.game.moves)+1, s.Edition.FormatMove(move), err)
		}
	}
	return nil
}

func (t *table) clock(seat otys.Seat, took time.Duration) {
	s, thinking, latest := &t.game.End, &t.game.Thinking[seat-1], &t.turns[seat-1]
	if s.Turn.Seat == seat && latest.round != int(s.Round) {
		*latest = turn{round: int(s.Round)}
		thinking.Turns++
	}
	latest.took += took
	thinking.Total, thinking.Longest = thinking.Total+took, max(thinking.Longest, latest.took)
}

// apply plays a move, and counts what it does for the balance.
func (t *table) apply(seat otys.Seat, move otys.Move) error {
	g := t.game
	t.log, t.pending = t.log[:0], t.pending[:0]
	if g.End.Turn.Step == otys.StepEffect && move.Verb() != otys.Skip {
		t.pending = g.End.AppendPending(t.pending)
	}
	if err := g.End.Play(move, &t.log); err != nil {
		return err
	}
	g.moves = append(g.moves, move)
	if latest := &t.turns[seat-1]; len(t.pending) > 0 && t.pending[0].Source.Type == otys.FromDiver && !latest.diverActed {
		diver, _ := otys.ParseDiver(t.pending[0].Source.ID)
		g.divers[seat-1][diver].acted++
		latest.diverActed = true
	}
	for i := range t.log {
		switch happening := &t.log[i]; happening.Code {
		case otys.Gained:
			g.prestige[happening.Source.Type] += happening.Amounts.Prestige
		case otys.KeyPlayed:
			diver, _ := otys.ParseDiver(happening.Diver)
			g.divers[seat-1][diver].keyed++
		}
	}
	return nil
}
