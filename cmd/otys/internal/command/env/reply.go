package env

import (
	"fmt"
	"slices"
	"strconv"

	"google.golang.org/protobuf/encoding/protojson"

	"github.com/otys-online/otys/internal/wire"
	"github.com/otys-online/otys/pkg/otys"
)

// asAPI writes JSON as the server does.
var asAPI = protojson.MarshalOptions{EmitDefaultValues: true}

// viewer is the seat whose view a reply gives.
func (r *request) viewer(state *otys.State) otys.Seat {
	if r.Seat != nil {
		return *r.Seat
	}
	return state.SeatToMove()
}

// describe writes the reply about some games. It is nearly all small numbers, which encoding/json writes slowly.
func (s *session) describe(ids []int, r *request) (reply []byte, err error) {
	size := 128
	if r.Observation && !s.binary {
		size += 2 * observationLength
	}
	reply = append(make([]byte, 0, len(ids)*size), `{"games":[`...)
	for i, id := range ids {
		if i > 0 {
			reply = append(reply, ',')
		}
		state := &s.games[id].state
		view := state.View(r.viewer(state))
		reply = s.appendStatus(fmt.Appendf(reply, `{"game":%d`, id), state, view.Viewer)
		if r.Observation && s.binary {
			s.data = s.observer.appendBytes(s.data, &view)
		} else if r.Observation {
			numbers := s.observer.numbers(&view)
			reply = appendNumbers(append(reply, `,"observation":`...), numbers[:])
		}
		if r.Position {
			if reply, err = asAPI.MarshalAppend(append(reply, `,"position":`...), wire.Position(&view)); err != nil {
				return nil, err
			}
		}
		reply = append(reply, '}')
	}
	return append(reply, "]}"...), nil
}

func (s *session) appendStatus(reply []byte, state *otys.State, viewer otys.Seat) []byte {
	var legal, prestige []int
	// The legal moves can name cards in the hand, so another seat's view has none.
	if viewer == state.SeatToMove() {
		s.legal = state.AppendLegal(s.legal[:0])
		legal = s.numbersOf(s.legal)
		slices.Sort(legal)
	}
	for _, b := range state.Boards[:state.Players] {
		prestige = append(prestige, int(b.Prestige))
	}
	reply = strconv.AppendInt(append(reply, `,"seat":`...), int64(state.SeatToMove()), 10)
	reply = appendNumbers(append(reply, `,"legal":`...), legal)
	reply = appendNumbers(append(reply, `,"prestige":`...), prestige)
	if state.Over() {
		reply = appendNumbers(append(reply, `,"places":`...), state.Places())
	}
	return reply
}

func appendNumbers(text []byte, numbers []int) []byte {
	text = append(text, '[')
	for _, n := range numbers {
		if n >= 0 && n <= 9 {
			text = append(text, '0'+byte(n), ',')
		} else {
			text = append(strconv.AppendInt(text, int64(n), 10), ',')
		}
	}
	return append(text[:len(text)-min(len(numbers), 1)], ']')
}
