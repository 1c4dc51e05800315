package pairing

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func field(count int) []Player {
	players := make([]Player, count)
	for i := range players {
		players[i] = Player(i)
	}
	return players
}

// play records a round, and returns how many meetings it repeats.
func play(history *History, round Round) int {
	repeated := 0
	for _, table := range round {
		for seat, player := range table {
			repeated += history.repeats(player, table[:seat])
		}
		history.Add(table)
	}
	return repeated
}

func seatsEveryoneOnce(round Round, players []Player) bool {
	return slices.Equal(slices.Sorted(slices.Values(slices.Concat(round...))), slices.Sorted(slices.Values(players)))
}

func TestSwissSeatsNeighboursWithSmallerTablesOrAByeAtTheBottom(t *testing.T) {
	for _, test := range []struct {
		players, tableSize int
		want               Round
	}{
		{5, 2, Round{{0, 1}, {2, 3}, {4}}},
		{4, 3, Round{{0, 1}, {2, 3}}},
		{2, 4, Round{{0, 1}}},
		{5, 4, Round{{0, 1, 2}, {3, 4}}},
		{13, 4, Round{{0, 1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {10, 11, 12}}},
	} {
		if got := Swiss(field(test.players), test.tableSize, NewHistory(test.players)); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%d players at tables of %d: got %v, want %v", test.players, test.tableSize, got, test.want)
		}
	}
}

// canAvoidRepeats tries every way to seat the players at tables of the given sizes.
func canAvoidRepeats(players []Player, tableSize int, history *History) bool {
	possible := false
	permute(slices.Clone(players), 0, func(order Table) {
		repeated := 0
		for _, size := range tableSizes(len(order), tableSize) {
			for seat, player := range order[:size] {
				repeated += history.repeats(player, order[:seat])
			}
			if size == 1 && history.byes[order[0]] > slices.Min(history.byes) {
				repeated++
			}
			order = order[size:]
		}
		possible = possible || repeated == 0
	})
	return possible
}

func TestSwissRepeatsAMeetingOnlyWhenItMust(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count, tableSize := rapid.IntRange(2, 7).Draw(t, "players"), rapid.IntRange(2, 4).Draw(t, "table size")
		history := NewHistory(count)
		for repeated := 0; repeated == 0; {
			ranking := rapid.Permutation(field(count)).Draw(t, "ranking")
			avoidable := canAvoidRepeats(ranking, tableSize, history)
			round := Swiss(ranking, tableSize, history)
			repeated = play(history, round)
			if !seatsEveryoneOnce(round, ranking) || avoidable && repeated > 0 {
				t.Fatalf("round %v repeats %d meetings", round, repeated)
			}
			if slices.Max(history.byes)-slices.Min(history.byes) > 1 {
				t.Fatalf("byes are uneven: %v", history.byes)
			}
		}
	})
}

func TestSwissAvoidsRepeatsInLargeFields(t *testing.T) {
	for _, test := range []struct{ players, tableSize, rounds int }{{511, 2, 12}, {512, 4, 12}, {40, 4, 6}, {31, 3, 8}, {21, 2, 10}} {
		history, ranking := NewHistory(test.players), field(test.players)
		random := rand.New(rand.NewPCG(7, 7))
		for number := range test.rounds {
			round := Swiss(ranking, test.tableSize, history)
			if repeated := play(history, round); repeated > 0 || !seatsEveryoneOnce(round, ranking) {
				t.Fatalf("%+v: round %d repeats %d meetings: %v", test, number+1, repeated, round)
			}
			// A ranking that changes little is the hard case: neighbours have met.
			for range test.players {
				i := random.IntN(test.players - 1)
				ranking[i], ranking[i+1] = ranking[i+1], ranking[i]
			}
		}
	}
}

func TestRoundRobinLetsEveryoneMeet(t *testing.T) {
	for _, test := range []struct{ players, tableSize, mostRounds int }{
		{2, 2, 1}, {8, 2, 7}, {13, 2, 13}, {32, 2, 31},
		{3, 4, 1}, {4, 3, 3}, {9, 3, 4}, {8, 4, 3}, {16, 4, 5}, {13, 4, 7}, {32, 4, 14}, {32, 3, 19},
	} {
		players, history := field(test.players), NewHistory(test.players)
		rounds := RoundRobin(players, test.tableSize, history)
		if len(rounds) > test.mostRounds {
			t.Errorf("%+v: %d rounds", test, len(rounds))
		}
		for _, round := range rounds {
			repeated := play(history, round)
			if test.tableSize == 2 && repeated > 0 || test.tableSize > 2 && !seatsEveryoneOnce(round, players) {
				t.Errorf("%+v: round %v repeats %d meetings", test, round, repeated)
			}
		}
		for _, player := range players {
			if met := slices.Delete(slices.Clone(history.meetings[player]), int(player), int(player)+1); slices.Contains(met, 0) {
				t.Errorf("%+v: player %d met the others %v times", test, player, met)
			}
			if balance := history.seatBalance[player]; max(balance, -balance) > 2*test.tableSize-3 {
				t.Errorf("%+v: player %d had the seats %v times", test, player, history.seatsTaken[player])
			}
		}
	}
}

func TestRoundRobinFitsInALateEntrant(t *testing.T) {
	for tableSize := 2; tableSize <= 4; tableSize++ {
		history := NewHistory(7)
		play(history, RoundRobin(field(6), tableSize, history)[0])
		for _, round := range RoundRobin(field(7), tableSize, history) {
			if repeated := play(history, round); tableSize == 2 && repeated > 0 {
				t.Errorf("round %v repeats a meeting", round)
			}
		}
		if left := RoundRobin(field(7), tableSize, history); left != nil {
			t.Errorf("tables of %d: still to play: %v", tableSize, left)
		}
	}
}

func TestSeatsGoRound(t *testing.T) {
	for size := 2; size <= 4; size++ {
		history := NewHistory(size)
		for range 2 * size {
			history.Add(history.seat(field(size)))
		}
		for player, taken := range history.seatsTaken {
			if slices.Min(taken[:size]) != 2 {
				t.Errorf("at a table of %d, player %d had the seats %v times", size, player, taken)
			}
		}
	}
}
