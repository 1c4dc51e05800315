package pairing

import "slices"

// RoundRobin plans rounds after which every two of the players have met. At tables of two nobody meets
// twice, and a player with no opponent in a round is left out of it. At larger tables everyone
// plays in every round, and there are as few rounds as the search finds.
func RoundRobin(players []Player, tableSize int, history *History) []Round {
	unmet, mostUnmet := unmetPairs(players, history, nil)
	if unmet == 0 {
		return nil
	}
	if tableSize == 2 {
		return circle(players, history)
	}
	opponentsPerRound := tableSizes(len(players), tableSize)[0] - 1
	for count := (mostUnmet + opponentsPerRound - 1) / opponentsPerRound; ; count++ {
		rounds := make([]Round, count)
		for i := range rounds {
			rounds[i] = deal(players, tableSize)
		}
		rounds = anneal(rounds, history, unmetCost, -unmet)
		if left, _ := unmetPairs(players, history, rounds); left == 0 {
			return history.seatAhead(rounds)
		}
	}
}

func unmetCost(meetings int) int {
	if meetings == 0 {
		return 1
	}
	return 0
}

// unmetPairs counts the pairs that meet neither in the history nor in the rounds,
// and the most of them that one player is part of.
func unmetPairs(players []Player, history *History, rounds []Round) (pairs, mostOfOne int) {
	planned := NewHistory(len(history.meetings))
	for _, table := range slices.Concat(rounds...) {
		planned.Add(table)
	}
	for _, player := range players {
		own := 0
		for _, opponent := range players {
			if opponent != player && history.meetings[player][opponent]+planned.meetings[player][opponent] == 0 {
				own++
			}
		}
		pairs += own
		mostOfOne = max(mostOfOne, own)
	}
	return pairs / 2, mostOfOne
}

// circle is the classic schedule, in which one player stays put and the others move round,
// less the meetings that have taken place.
func circle(players []Player, history *History) []Round {
	const nobody Player = -1
	ring := slices.Clone(players)
	if len(ring)%2 == 1 {
		ring = append(ring, nobody)
	}
	var rounds []Round
	for range len(ring) - 1 {
		var round Round
		for i := range len(ring) / 2 {
			a, b := ring[i], ring[len(ring)-1-i]
			if a != nobody && b != nobody && history.meetings[a][b] == 0 {
				round = append(round, seatPair(a, b))
			}
		}
		if round != nil {
			rounds = append(rounds, round)
		}
		ring = slices.Concat(ring[:1], ring[2:], ring[1:2])
	}
	return rounds
}

// OnlyNewMeetings drops the tables at which all have met before, in the history or at an earlier table of the rounds.
// It adds the others to the history.
func OnlyNewMeetings(rounds []Round, history *History) []Round {
	for i, round := range rounds {
		rounds[i] = nil
		for _, table := range round {
			if history.hasStrangers(table) {
				history.Add(table)
				rounds[i] = append(rounds[i], table)
			}
		}
	}
	return rounds
}

func (h *History) hasStrangers(table Table) bool {
	for seat, player := range table {
		if slices.ContainsFunc(table[:seat], func(other Player) bool { return h.meetings[player][other] == 0 }) {
			return true
		}
	}
	return false
}
