package pairing

import (
	"cmp"
	"slices"
)

// maxSearchSteps bounds the search for a round without repeats. It is far more than a small field
// needs to try everything, and a large field has a draw close to the first one tried.
const maxSearchSteps = 500_000

// Swiss draws a round for two or more players, given the best first. Neighbours in that order meet,
// as far as that repeats no meeting. A bye goes to the lowest of those who have had the fewest.
func Swiss(ranking []Player, tableSize int, history *History) Round {
	return history.Seat(groupNeighbours(ranking, tableSize, history))
}

func groupNeighbours(ranking []Player, tableSize int, history *History) Round {
	if tableSize > 2 || len(ranking)%2 == 0 {
		if round := searchRound(ranking, tableSize, history, maxSearchSteps); round != nil {
			return round
		}
		return fewestRepeats(ranking, tableSize, history)
	}
	candidates := byeCandidates(ranking, history)
	for i, resting := range candidates {
		// Later candidates get ever fewer steps, so that the whole draw stays bounded.
		if round := searchRound(without(ranking, resting), tableSize, history, maxSearchSteps/(i+1)); round != nil {
			return append(round, Table{resting})
		}
	}
	return append(fewestRepeats(without(ranking, candidates[0]), tableSize, history), Table{candidates[0]})
}

func byeCandidates(ranking []Player, history *History) []Player {
	candidates := slices.Clone(ranking)
	slices.Reverse(candidates)
	fewest := slices.MinFunc(candidates, func(a, b Player) int { return cmp.Compare(history.byes[a], history.byes[b]) })
	return slices.DeleteFunc(candidates, func(player Player) bool { return history.byes[player] > history.byes[fewest] })
}

func without(players []Player, left Player) []Player {
	return slices.DeleteFunc(slices.Clone(players), func(player Player) bool { return player == left })
}

// roundSearch fills tables from the top of the ranking, and backtracks when a meeting would repeat.
type roundSearch struct {
	history    *History
	ranking    []Player
	seated     []bool
	tablesLeft [maxTableSize + 1]int // by size
	stepsLeft  int
	round      Round
}

// searchRound returns nil if it finds no round without repeats.
func searchRound(ranking []Player, tableSize int, history *History, steps int) Round {
	search := roundSearch{history: history, ranking: ranking, seated: make([]bool, len(ranking)), stepsLeft: steps}
	for _, size := range tableSizes(len(ranking), tableSize) {
		search.tablesLeft[size]++
	}
	if !search.openTable() {
		return nil
	}
	slices.Reverse(search.round)
	return search.round
}

func (s *roundSearch) openTable() bool {
	first := slices.Index(s.seated, false)
	if first < 0 {
		return true
	}
	s.seated[first] = true
	for size := maxTableSize; size >= 2; size-- {
		if s.tablesLeft[size] == 0 {
			continue
		}
		s.tablesLeft[size]--
		if s.fillTable(append(make(Table, 0, size), s.ranking[first]), size, first+1) {
			return true
		}
		s.tablesLeft[size]++
	}
	s.seated[first] = false
	return false
}

func (s *roundSearch) fillTable(table Table, size, from int) bool {
	if len(table) == size {
		found := s.openTable()
		if found {
			s.round = append(s.round, table)
		}
		return found
	}
	for i := from; i < len(s.ranking) && s.stepsLeft > 0; i++ {
		if s.seated[i] {
			continue
		}
		s.stepsLeft--
		if s.history.repeats(s.ranking[i], table) > 0 {
			continue
		}
		s.seated[i] = true
		if s.fillTable(append(table, s.ranking[i]), size, i+1) {
			return true
		}
		s.seated[i] = false
	}
	return false
}

// fewestRepeats starts from the ranking, and swaps players to repeat as few meetings as it can.
func fewestRepeats(ranking []Player, tableSize int, history *History) Round {
	return anneal([]Round{deal(ranking, tableSize)}, history, repeatCost, 0)[0]
}

// repeatCost grows with each further meeting, so that repeats are spread over the pairs.
func repeatCost(meetings int) int {
	return meetings * (meetings - 1) / 2
}
