package reason

import (
	"slices"

	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

// story is a line from the side of its first mover, as far as it rests on what they can see.
type story struct {
	seat  otys.Seat
	first search.Leg
	// turns has what happens in each of the seat's turns, from the present one on.
	turns []otys.Log
	// after is the position at the end of the present turn, or, unless ended is set, where the story stops in it.
	after otys.State
	ended bool
	// takenBy has the rivals who fulfil a public contract, by its id.
	takenBy map[string]otys.Seat
}

func read(line search.Line) *story {
	first := line.Legs[0]
	s := &story{seat: first.State.SeatToMove(), first: first, turns: make([]otys.Log, 1), takenBy: map[string]otys.Seat{}}
	known := turn.KnownIn(&first.State)
	for _, leg := range line.Legs {
		state := leg.State
		for _, move := range leg.Moves {
			if state.SeatToMove() == s.seat && isGuess(&state, move, known, &first.State) {
				return s
			}
			s.play(&state, move)
		}
	}
	return s
}

// isGuess reports whether a move uses a card or a token that the search has dealt itself.
func isGuess(state *otys.State, move otys.Move, known turn.Known, start *otys.State) bool {
	switch move.Verb() {
	case otys.Keep, otys.Fulfil:
		card := move.Card()
		for seat := range otys.Seat(start.Players) {
			if seat+1 != start.SeatToMove() && start.Hand(seat+1).Has(card) {
				return true
			}
		}
		return !known.Cards.Has(card)
	case otys.Explore, otys.Claim:
		level := state.Turn.Level - 1
		return !slices.Contains(known.Tokens[level][:], state.Colony.Rewards[level][move.Space()-1])
	}
	return false
}

func (s *story) play(state *otys.State, move otys.Move) {
	// To follow a spy (rule 7.2) is no turn, unless that is the decision being explained.
	own := state.SeatToMove() == s.seat && (state.Turn.Seat == s.seat || !s.ended)
	var log otys.Log
	if err := state.Play(move, &log); err != nil {
		panic("reason: a move that was searched is illegal: " + err.Error())
	}
	if !own {
		for _, h := range log {
			if h.Code == otys.Fulfilled && h.Space > 0 {
				s.takenBy[h.Contract] = h.Seat
			}
		}
		return
	}
	now := &s.turns[len(s.turns)-1]
	*now = append(*now, log...)
	if !s.ended {
		s.after, s.ended = *state, move.EndsTurn()
	}
	if move.EndsTurn() {
		s.turns = append(s.turns, nil)
	}
}

// happenings lists those of some kinds in one of the seat's turns; 0 is the present one.
func (s *story) happenings(turn int, codes ...otys.Code) (found []otys.Happening) {
	if turn < len(s.turns) {
		for _, h := range s.turns[turn] {
			if h.Seat == s.seat && slices.Contains(codes, h.Code) {
				found = append(found, h)
			}
		}
	}
	return found
}

func (s *story) boardBefore() *otys.Board { return s.first.State.Board(s.seat) }
func (s *story) boardAfter() *otys.Board  { return s.after.Board(s.seat) }

func (s *story) worth(contract string) int32 {
	card, _ := s.after.Edition.Card(contract)
	return int32(s.after.Edition.Contracts[card].Gain.Prestige)
}
