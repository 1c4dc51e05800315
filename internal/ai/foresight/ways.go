package foresight

import "github.com/otys-online/otys/pkg/otys"

const (
	places = 14
	// outOfReach stands for more batteries than a seat has, or than are worth spending.
	outOfReach = 3
	// The longest way is from the top of the column to its bottom.
	longestWay = otys.Divers - 1
)

// way is where a diver is as seen from a level, and the batteries that would bring it there.
type way struct{ place, batteries uint8 }

// ways is what a seat's propellers can do.
type ways struct {
	// to is by level and by position, both from 0.
	to [levels][otys.Divers]way
	// levels has, by position, a bit for each level within reach.
	levels [otys.Divers]uint8
}

// allWays is by the Mechanic's range and the batteries held.
var allWays = func() (all [longestWay + 1][outOfReach]ways) {
	for reach := 1; reach < len(all); reach++ {
		for held := range all[reach] {
			w := &all[reach][held]
			for level := range w.to {
				for at := range w.levels {
					if w.to[level][at] = wayOf(at-surfacePositions-level, reach, held); w.to[level][at].batteries < outOfReach {
						w.levels[at] |= 1 << level
					}
				}
			}
		}
	}
	return all
}()

func waysOf(e *otys.Edition, b *otys.Board) *ways {
	return &allWays[min(e.Mechanic[b.Mechanic], longestWay)][min(int(b.Batteries), outOfReach-1)]
}

func wayOf(offset, reach, held int) way {
	batteries := (max(offset, -offset) + reach - 1) / reach
	if batteries > held {
		batteries = outOfReach
	}
	// The divers just above come down by themselves, so their places are told apart more finely.
	var place int
	switch {
	case offset == -1:
		place = 1 + batteries/outOfReach
	case offset == 1:
		place = 3 + batteries/outOfReach
	case offset == -2:
		place = 4 + batteries
	case offset > 1:
		place = 7 + batteries
	case offset < -2:
		place = 10 + batteries
	}
	return way{uint8(place), uint8(batteries)}
}
