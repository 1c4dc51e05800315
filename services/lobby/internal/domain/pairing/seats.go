package pairing

import (
	"math"
	"slices"
)

// Seat puts every table of a round in seat order.
func (h *History) Seat(round Round) Round {
	for i, table := range round {
		round[i] = h.seat(table)
	}
	return round
}

// seatAhead does the same for rounds to come, each as if those before it had been played.
func (h *History) seatAhead(rounds []Round) []Round {
	ahead := NewHistory(len(h.meetings))
	copy(ahead.seatsTaken, h.seatsTaken)
	copy(ahead.seatBalance, h.seatBalance)
	for _, round := range rounds {
		for _, table := range ahead.Seat(round) {
			ahead.Add(table)
		}
	}
	return rounds
}

// seatPair orders two players so that one who meets everyone begins half of the games.
func seatPair(a, b Player) Table {
	if (a < b) == ((a+b)%2 == 1) {
		return Table{a, b}
	}
	return Table{b, a}
}

// seat puts a table in the seat order that best evens out who has moved early and who has had which seat.
func (h *History) seat(table Table) Table {
	best, leastCost := table, math.MaxInt
	permute(slices.Clone(table), 0, func(order Table) {
		cost := 0
		for seat, player := range order {
			balance := h.seatBalance[player] + lateness(seat, len(order))
			cost += balance*balance + len(order)*len(order)*h.seatsTaken[player][seat]
		}
		if cost < leastCost {
			best, leastCost = slices.Clone(order), cost
		}
	})
	return best
}

// lateness is below zero for the early seats of a table, and as far above it for the late ones.
func lateness(seat, tableSize int) int {
	return 2*seat - (tableSize - 1)
}

func permute(table Table, from int, visit func(Table)) {
	if from == len(table) {
		visit(table)
		return
	}
	for i := from; i < len(table); i++ {
		table[from], table[i] = table[i], table[from]
		permute(table, from+1, visit)
		table[from], table[i] = table[i], table[from]
	}
}
