package env

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	actionBytes = 4
	// usualMoves is room for the moves of most games.
	usualMoves = 512
)

// batch is many games that are stepped together. Each always waits for the caller: one that ends makes way for the next.
type batch struct {
	rows    []row
	options otys.Options
	// opponents play the seats after the caller's, in order. With none, the caller plays every seat.
	opponents []bot.Bot
	// seat is the caller's. With 0, it moves on by one with each row and each game.
	seat       otys.Seat
	skipForced bool
}

func (s *session) startBatch(r *request) ([]byte, error) {
	b, err := s.emptyBatch(r)
	if err != nil {
		return nil, err
	}
	var starts []game
	if r.Games != nil {
		if starts, err = s.startsOf(r); err != nil {
			return nil, err
		}
	}
	for i := range b.rows {
		row := &b.rows[i]
		row.seeds.Seed(r.Seeds[0], uint64(i))
		row.caller = otys.Seat(i % r.Players)
		if starts != nil {
			row.begin(starts[i].fork())
			row.caller, row.actor = row.state.SeatToMove(), row.state.SeatToMove()
		} else if err := s.dealNext(b, row); err != nil {
			return nil, err
		}
		if err := s.playOn(b, row); err != nil {
			return nil, err
		}
	}
	s.batch = b
	return s.describeBatch(), nil
}

func (s *session) emptyBatch(r *request) (*batch, error) {
	options, err := r.options()
	if err == nil {
		_, err = newGame(s.edition, options, 0)
	}
	switch {
	case !s.binary:
		return nil, badRequest("a batch needs otys env --binary")
	case err != nil:
		return nil, err
	case r.Size < 1:
		return nil, badRequest("size is %d, but must be 1 to %d", r.Size, maxBatch)
	case len(r.Seeds) != 1:
		return nil, badRequest("a batch needs seeds, with one seed")
	case len(r.Opponents) != 0 && len(r.Opponents) != r.Players-1:
		return nil, badRequest("%d players need %d opponents or none, not %d", r.Players, r.Players-1, len(r.Opponents))
	case r.Seat != nil && (len(r.Opponents) == 0 || *r.Seat < 1 || int(*r.Seat) > r.Players):
		return nil, badRequest("seat is the caller's among opponents: it needs those, and must be 1 to %d", r.Players)
	}
	b := &batch{rows: make([]row, r.Size), options: options, skipForced: r.SkipForced}
	if r.Seat != nil {
		b.seat = *r.Seat
	}
	for _, name := range r.Opponents {
		opponent, err := s.bot("opponents", name)
		if err != nil {
			return nil, err
		}
		b.opponents = append(b.opponents, opponent)
	}
	return b, nil
}

// startsOf is the games that a batch starts from.
func (s *session) startsOf(r *request) ([]game, error) {
	games, err := s.find(r)
	if err != nil {
		return nil, err
	}
	if len(games) != r.Size {
		return nil, badRequest("a batch of %d starts from as many games, not from %d", r.Size, len(games))
	}
	for i := range games {
		if state := &games[i].state; state.Over() {
			return nil, gameOver(r.Games[i])
		} else if int(state.Players) != r.Players {
			return nil, badRequest("game %d has %d players, but the batch has %d", r.Games[i], state.Players, r.Players)
		}
	}
	return games, nil
}

func (s *session) dealNext(b *batch, row *row) error {
	next, err := newGame(s.edition, b.options, row.seeds.Uint64())
	next.moves = make([]otys.Move, 0, usualMoves)
	row.begin(next)
	if row.caller = row.caller%otys.Seat(b.options.Players) + 1; b.seat != 0 {
		row.caller = b.seat
	}
	return err
}

// playOn plays until the caller has to decide. No two games end meanwhile, since each has every seat choose a key.
func (s *session) playOn(b *batch, row *row) error {
	for {
		switch seat := row.state.SeatToMove(); {
		case row.state.Over():
			row.last, row.justEnded = new(row.game), true
			if err := s.dealNext(b, row); err != nil {
				return err
			}
		case b.opponents != nil && seat != row.caller:
			moves, err := row.ask(b.opponents[(int(seat)-int(row.caller)+b.options.Players)%b.options.Players-1])
			if err != nil {
				return err
			}
			for _, m := range moves {
				row.play(m)
			}
		case b.skipForced:
			if s.legal = row.state.AppendLegal(s.legal[:0]); len(s.legal) > 1 {
				return nil
			}
			row.play(s.legal[0])
		default:
			return nil
		}
	}
}

var errNoBatch = badRequest("there is no batch; the op batch starts one")

func (s *session) advance(r *request) ([]byte, error) {
	b := s.batch
	if b == nil {
		return nil, errNoBatch
	}
	if len(r.data) != actionBytes*len(b.rows) {
		return nil, badRequest("advance needs %d bytes of data for each of %d games, but has %d in all", actionBytes, len(b.rows), len(r.data))
	}
	action := func(i int) uint32 { return binary.LittleEndian.Uint32(r.data[actionBytes*i:]) }
	for i := range b.rows {
		number := action(i)
		if number >= uint32(len(s.moves)) {
			return nil, failf("INVALID_MOVE_NUMBER", "game %d of the batch: %d is no action; they run from 0 to %d", i, int32(number), len(s.moves)-1)
		}
		if err := b.rows[i].state.Check(s.moves[number]); err != nil {
			return nil, fmt.Errorf("game %d of the batch: action %d (%s) is illegal: %w", i, number, s.edition.FormatMove(s.moves[number]), err)
		}
	}
	for i := range b.rows {
		row := &b.rows[i]
		row.actor, row.justEnded = row.state.SeatToMove(), false
		row.play(s.moves[action(i)])
		if err := s.playOn(b, row); err != nil {
			return nil, err
		}
	}
	return s.describeBatch(), nil
}

// advise gives a bot's next move in each row. It keeps to the bot's plan, so a caller who follows it plays as the bot does.
func (s *session) advise(r *request) ([]byte, error) {
	if s.batch == nil {
		return nil, errNoBatch
	}
	adviser, err := s.bot("bot", r.Bot)
	if err != nil {
		return nil, err
	}
	for i := range s.batch.rows {
		row := &s.batch.rows[i]
		if len(row.advice) == 0 || row.adviser != r.Bot {
			moves, err := row.ask(adviser)
			if err != nil {
				return nil, err
			}
			row.advice, row.adviser = slices.Clone(moves), r.Bot
		}
		s.data = binary.LittleEndian.AppendUint32(s.data, uint32(s.numbers[row.advice[0]]))
	}
	return []byte("{}"), nil
}

// extract copies games out of the batch, for the ops that take ids.
func (s *session) extract(r *request) ([]byte, error) {
	if s.batch == nil {
		return nil, errNoBatch
	}
	if r.Rows == nil {
		return nil, badRequest("extract needs rows")
	}
	games := make([]game, len(r.Rows))
	for i, number := range r.Rows {
		if number < 0 || number >= len(s.batch.rows) {
			return nil, badRequest("the batch has no row %d; they run from 0 to %d", number, len(s.batch.rows)-1)
		}
		switch row := &s.batch.rows[number]; {
		case !r.Ended:
			games[i] = row.game
		case row.last == nil:
			return nil, failf("UNKNOWN_GAME", "no game has ended in row %d yet", number)
		default:
			games[i] = *row.last
		}
	}
	return s.add(games, r)
}
