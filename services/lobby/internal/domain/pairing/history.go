// Package pairing draws the tables of tournament rounds. It does no I/O, and the same input gives the same draw.
package pairing

// Player numbers an entrant, from 0.
type Player int

// Table lists the players who meet, in seat order. A table of one is a bye.
type Table []Player

// Round is a set of tables at which nobody sits twice.
type Round []Table

const maxTableSize = 4

// History is what earlier rounds mean for the next draw.
type History struct {
	meetings [][]int
	byes     []int
	// seatsTaken counts how often each player had each seat.
	seatsTaken [][maxTableSize]int
	// seatBalance is below zero for a player who has more often moved early than late.
	seatBalance []int
}

// NewHistory starts the history of players numbered below count.
func NewHistory(count int) *History {
	history := &History{
		meetings:    make([][]int, count),
		byes:        make([]int, count),
		seatsTaken:  make([][maxTableSize]int, count),
		seatBalance: make([]int, count),
	}
	for player := range history.meetings {
		history.meetings[player] = make([]int, count)
	}
	return history
}

// Add records a table.
func (h *History) Add(table Table) {
	if len(table) == 1 {
		h.byes[table[0]]++
		return
	}
	for seat, player := range table {
		h.seatsTaken[player][seat]++
		h.seatBalance[player] += lateness(seat, len(table))
		for _, opponent := range table[:seat] {
			h.AddMeeting(player, opponent)
		}
	}
}

// AddMeeting records that two players need not meet again.
func (h *History) AddMeeting(a, b Player) {
	h.meetings[a][b]++
	h.meetings[b][a]++
}

// repeats counts the earlier meetings of a player with those at a table.
func (h *History) repeats(player Player, table Table) int {
	count := 0
	for _, opponent := range table {
		count += h.meetings[player][opponent]
	}
	return count
}

// tableSizes spreads players evenly over as few tables as hold them, the larger tables first.
// Only an odd number at tables of two leaves somebody alone.
func tableSizes(players, fullSize int) []int {
	sizes := make([]int, (players+fullSize-1)/fullSize)
	for i := range players {
		sizes[i%len(sizes)]++
	}
	return sizes
}

// deal seats players at tables in the order given.
func deal(players []Player, fullSize int) Round {
	var round Round
	for _, size := range tableSizes(len(players), fullSize) {
		round = append(round, append(Table(nil), players[:size]...))
		players = players[size:]
	}
	return round
}
