package otys

import "math/bits"

// Column is a player's divers from position 1 to 8 (rule 1.3): four bits each, position 1 lowest.
type Column uint32

// ColumnOf packs the divers, position 1 first.
func ColumnOf(divers [Divers]Diver) (c Column) {
	for i, diver := range divers {
		c |= Column(diver) << (4 * i)
	}
	return c
}

// At is the diver at a position, 1 to 8.
func (c Column) At(position int) Diver { return Diver(c >> shiftOf(position) % Divers) }

// OnLevel is the diver on a level.
func (c Column) OnLevel(level Level) Diver { return c.At(positionOf(level)) }

// Find is a diver's position, 1 to 8.
func (c Column) Find(d Diver) int {
	// The diver's four bits become zero, and they are the lowest that borrow when 1 is taken from each.
	others := uint32(c) ^ uint32(d)*0x11111111
	return bits.TrailingZeros32((others-0x11111111)&0x88888888)/4 + 1
}

// moved lifts a diver out and puts it back at another position. Those in between close up.
func (c Column) moved(from, to int) Column {
	diver := Column(c.At(from))
	above := Column(1)<<shiftOf(from) - 1
	rest := c&above | c>>4&^above
	above = Column(1)<<shiftOf(to) - 1
	return rest&above | diver<<shiftOf(to) | rest&^above<<4
}

func positionOf(level Level) int { return int(level) + surfacePositions }

func shiftOf(position int) uint { return uint(position-1) % Divers * 4 }
