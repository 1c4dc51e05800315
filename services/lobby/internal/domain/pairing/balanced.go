package pairing

import "slices"

// MaxBalanced is the largest field that Balanced has a schedule for.
const MaxBalanced = 32

// Balanced plans a whole round-robin for 2 to MaxBalanced players, numbered from 0. Its rounds need not seat
// everyone, so it suits games that do not wait for each other. It promises that:
//
//   - every table is full, unless there are too few players for one;
//   - everyone plays the same number of games, and has each seat equally often, give or take one;
//   - every two players meet equally often, if that can be done in twelve games each;
//   - otherwise every two meet once or twice, in the fewest games that allow it.
func Balanced(players, tableSize int) []Round {
	everyone := make(Table, players)
	for i := range everyone {
		everyone[i] = Player(i)
	}
	switch {
	case players <= tableSize:
		return []Round{{everyone}}
	case tableSize == 2:
		return circle(everyone, NewHistory(players))
	}
	return packRounds(evenSeats(designs[tableSize][players].tables(players)))
}

// BalancedTables counts the tables that Balanced gives at tables of three or four.
func BalancedTables(players, tableSize int) int {
	return max(1, len(designs[tableSize][players].tables(players)))
}

// Load is what a balanced schedule asks of each player.
type Load struct {
	Games int
	// FewestMeetings and MostMeetings bound how often two players share a table.
	FewestMeetings, MostMeetings int
}

// BalancedLoad sums up the schedule that Balanced gives.
func BalancedLoad(players, tableSize int) Load {
	var load Load
	for _, table := range slices.Concat(Balanced(players, tableSize)...) {
		if slices.Contains(table, 0) {
			load.Games++
		}
	}
	meetings, rivals := load.Games*(min(players, tableSize)-1), players-1
	load.FewestMeetings, load.MostMeetings = meetings/rivals, (meetings+rivals-1)/rivals
	return load
}

// packRounds puts each table in the first round in which its players are free.
func packRounds(tables []Table) (rounds []Round) {
	for _, table := range tables {
		i := slices.IndexFunc(rounds, func(round Round) bool { return sharedPlayers(table, slices.Concat(round...)) == 0 })
		if i < 0 {
			i, rounds = len(rounds), append(rounds, nil)
		}
		rounds[i] = append(rounds[i], table)
	}
	return rounds
}

// lap is a run of one player's games, as many as a table has seats, in which they have no seat twice.
type lap struct {
	player Player
	number int
}

// seating is a colouring of the edges between laps and tables, with a seat as the colour.
type seating struct {
	lapAt   []map[int]lap       // by table and seat
	tableOf map[lap]map[int]int // by lap and seat
}

// evenSeats orders tables of one size so that everyone has each seat once in each lap. By Kőnig's theorem that is
// always possible. Tables that are in such an order already stay as they are.
func evenSeats(tables []Table) []Table {
	s, games := seating{tableOf: map[lap]map[int]int{}}, map[Player]int{}
	for number, table := range tables {
		s.lapAt = append(s.lapAt, map[int]lap{})
		for _, player := range table {
			s.add(lap{player, games[player] / len(table)}, number)
			games[player]++
		}
	}
	for number, table := range tables {
		for seat := range table {
			table[seat] = s.lapAt[number][seat].player
		}
	}
	return tables
}

// add gives a lap the table's first free seat. If the lap has had that one, it first exchanges it for one it has not.
func (s seating) add(l lap, table int) {
	if s.tableOf[l] == nil {
		s.tableOf[l] = map[int]int{}
	}
	seat := firstFree(s.lapAt[table])
	s.exchange(l, seat, firstFree(s.tableOf[l]))
	s.lapAt[table][seat], s.tableOf[l][seat] = l, table
}

// exchange moves a lap from one seat to another that it has not had. Whoever has that seat at the table swaps with
// it, and so must give up the first seat elsewhere, and so on.
func (s seating) exchange(l lap, from, to int) {
	table, had := s.tableOf[l][from]
	if !had {
		return
	}
	delete(s.tableOf[l], from)
	delete(s.lapAt[table], from)
	if other, taken := s.lapAt[table][to]; taken {
		delete(s.tableOf[other], to)
		s.exchange(other, from, to)
		s.lapAt[table][from], s.tableOf[other][from] = other, table
	}
	s.lapAt[table][to], s.tableOf[l][to] = l, table
}

func firstFree[V any](bySeat map[int]V) int {
	for seat := 0; ; seat++ {
		if _, taken := bySeat[seat]; !taken {
			return seat
		}
	}
}
