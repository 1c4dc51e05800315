package otys

import (
	"math/bits"
	"slices"
)

// In random play, most of the time goes to branches that the processor guesses wrong.
// So moves are listed from sets and tables, in steps that do not depend on how many there are.

// setMembers lists the bits of each set of eight.
var setMembers = func() (lists [256][8]Move) {
	for set := range lists {
		for i, rest := 0, uint8(set); rest != 0; i, rest = i+1, rest&(rest-1) {
			lists[set][i] = Move(bits.TrailingZeros8(rest))
		}
	}
	return lists
}()

// appendEach appends base+n for each bit n of a set. It always writes eight moves, and keeps those that count.
func appendEach(dst []Move, base Move, set uint8) []Move {
	length := len(dst)
	dst = slices.Grow(dst, 8)
	out, n := (*[8]Move)(dst[length:length+8]), &setMembers[set]
	out[0], out[1], out[2], out[3] = base+n[0], base+n[1], base+n[2], base+n[3]
	out[4], out[5], out[6], out[7] = base+n[4], base+n[5], base+n[6], base+n[7]
	return dst[:length+bits.OnesCount8(set)]
}

// onlyIf is a set if a condition holds, and else the empty set.
func onlyIf(condition bool, set uint8) uint8 {
	var all uint8
	if condition {
		all = 1
	}
	return set & -all
}

// propelling is a propel move that lacks its diver, and the position to read that from.
type propelling struct {
	move Move
	from uint8
}

// propellings lists the ways to propel, by the Mechanic's range (rule 3.1).
var propellings = func() (lists [maxRange + 1][]propelling) {
	for reach := range lists {
		for from := 1; from <= Divers; from++ {
			for to := max(from-reach, 1); to <= min(from+reach, Divers); to++ {
				if to != from {
					lists[reach] = append(lists[reach], propelling{moveOf(Propel).with(0, to), uint8(from)})
				}
			}
		}
	}
	return lists
}()

func appendPropels(dst []Move, column Column, reach int) []Move {
	ways, length := propellings[reach], len(dst)
	dst = slices.Grow(dst, len(ways))[:length+len(ways)]
	out := dst[length:]
	for i, way := range ways {
		out[i] = way.move + Move(column.At(int(way.from)))
	}
	return dst
}
