package env

import (
	"encoding/binary"
	"fmt"

	"github.com/otys-online/otys/pkg/otys"
)

// describeBatch writes the arrays that docs/env.md lists, and returns the reply's JSON. The wide numbers come first, so they are aligned.
func (s *session) describeBatch() []byte {
	rows, data := s.batch.rows, s.data
	var ended []*row
	for i := range rows {
		data = appendPrestige(data, &rows[i].state)
		if rows[i].justEnded {
			ended = append(ended, &rows[i])
		}
	}
	for _, row := range ended {
		data = appendPrestige(data, &row.last.state)
	}

	for i := range rows {
		data = append(data, byte(rows[i].state.SeatToMove()))
	}
	for i := range rows {
		data = append(data, flag(rows[i].justEnded))
	}
	for i := range rows {
		data = s.appendMask(data, &rows[i].state)
	}
	for i := range rows {
		view := rows[i].state.View(rows[i].state.SeatToMove())
		data = s.observer.appendBytes(data, &view)
	}

	for _, row := range ended {
		for _, place := range row.last.state.Places() {
			data = append(data, byte(place))
		}
	}
	for _, row := range ended {
		data = append(data, byte(row.actor))
	}
	for _, row := range ended {
		view := row.last.state.View(row.actor)
		data = s.observer.appendBytes(data, &view)
	}
	s.data = data
	return fmt.Appendf(nil, `{"ended":%d}`, len(ended))
}

func appendPrestige(data []byte, state *otys.State) []byte {
	for i := range state.Players {
		data = binary.LittleEndian.AppendUint32(data, uint32(state.Boards[i].Prestige))
	}
	return data
}

// appendMask appends a bit for each move, the lowest first, which is set if the move is legal.
func (s *session) appendMask(data []byte, state *otys.State) []byte {
	start := len(data)
	data = append(data, make([]byte, (len(s.moves)+7)/8)...)
	s.legal = state.AppendLegal(s.legal[:0])
	mask := data[start:]
	for _, m := range s.legal {
		number := s.numbers[m]
		mask[number/8] |= 1 << (number % 8)
	}
	return data
}
