// Package position cuts a record off at a move, and deals again what one seat had not seen by then.
package position

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
)

// maxMoves bounds what a new match takes over. Games among people have a few hundred.
const maxMoves = 10_000

// Position is a game in mid-play, and the seat that a person takes in it.
type Position struct {
	// Record leads up to it.
	Record otys.Record
	Seat   otys.Seat
}

// At returns the position after some of a record's moves, which must be legal. Seat 0 is the one to move.
func At(record otys.Record, seq, seat int) (Position, error) {
	if most := min(len(record.Moves), maxMoves); seq < 0 || seq > most {
		return Position{}, refusal.OutOfRange("seq", seq, 0, most)
	}
	if players := len(record.Deal.Seats); seat < 0 || seat > players {
		return Position{}, refusal.NoSuchSeat(seat, players)
	}
	record.Moves = record.Moves[:seq]
	state, err := record.Replay(nil)
	switch {
	case err != nil:
		return Position{}, fmt.Errorf("replay the first %d moves: %w", seq, err)
	case state.Over():
		return Position{}, refusal.NothingToPlay()
	case seat == 0:
		return Position{record, state.SeatToMove()}, nil
	}
	return Position{record, otys.Seat(seat)}, nil
}

// DealtAgain returns a position that has looked the same from the seat after every move. The contracts that it never
// saw change places in the deal, and so do the tokens in the bag, which makes the result a record like any other.
// A contract that the seat has seen go under the deck stays there.
func (p Position) DealtAgain(random *rand.Rand) (Position, error) {
	unseen := ^otys.CardSet(0)
	look := func(s *otys.State) {
		view := s.View(p.Seat)
		unseen &= view.UnseenCards()
	}
	var moves []otys.Move
	end, err := p.Record.Replay(func(s *otys.State, move otys.Move) {
		look(s)
		moves = append(moves, move)
	})
	if err != nil {
		return p, fmt.Errorf("replay the moves: %w", err)
	}
	look(&end)

	edition, deal := end.Edition, p.Record.Deal
	var hidden []string
	for card := range unseen.All() {
		hidden = append(hidden, edition.Contracts[card].ID)
	}
	replacement := map[string]string{}
	for i, j := range random.Perm(len(hidden)) {
		replacement[hidden[i]] = hidden[j]
	}
	deal.Contracts, deal.Rewards = slices.Clone(deal.Contracts), slices.Clone(deal.Rewards)
	for i, id := range deal.Contracts {
		if other, ok := replacement[id]; ok {
			deal.Contracts[i] = other
		}
	}
	bag := deal.Rewards[len(deal.Rewards)-int(end.Colony.BagCount):]
	random.Shuffle(len(bag), func(i, j int) { bag[i], bag[j] = bag[j], bag[i] })

	p.Record = otys.NewRecord(edition, deal, p.Record.DesignerVariant, moves)
	for i, move := range moves {
		// No other move can name a contract without showing it.
		if move.Verb() == otys.Keep && unseen.Has(move.Card()) {
			p.Record.Moves[i] = "keep " + replacement[edition.Contracts[move.Card()].ID]
		}
	}
	return p, nil
}
