package pairing

import (
	"fmt"
	"slices"
	"testing"
)

func TestFirstRounds(t *testing.T) {
	for bracket, want := range map[Bracket]string{
		{2, 4}: "[[0 1]]",
		{5, 2}: "[[0] [3 4] [1] [2]]",
		{8, 2}: "[[0 7] [3 4] [1 6] [2 5]]",
		{4, 3}: "[[0] [1] [2 3]]",
		{9, 3}: "[[0 5 6] [1 4 7] [2 3 8]]",
		{5, 4}: "[[0 1] [2 3 4]]",
		{8, 4}: "[[0 3 4 7] [1 2 5 6]]",
	} {
		if got := fmt.Sprint(bracket.FirstRound()); got != want {
			t.Errorf("%+v starts with %s, want %s", bracket, got, want)
		}
	}
}

func TestEveryBracketSeatsAllGivesByesToTheBestAndKeepsThemApart(t *testing.T) {
	for tableSize := 2; tableSize <= maxTableSize; tableSize++ {
		for players := 2; players <= 512; players++ {
			b := Bracket{players, tableSize}
			round := b.FirstRound()
			if !seatsEveryoneOnce(round, field(players)) || len(round) != b.Tables(0) {
				t.Fatalf("%+v starts with %v", b, round)
			}
			var sizes []int
			var byes Round
			for _, table := range round {
				if sizes = append(sizes, len(table)); len(table) <= b.Advancing() && len(round) > 1 {
					byes = append(byes, table)
				}
			}
			if least, most := slices.Min(sizes), slices.Max(sizes); least < b.Advancing() || most > min(least+1, tableSize) || len(byes) == len(round) {
				t.Fatalf("%+v has tables of %v", b, sizes)
			}
			if !seatsEveryoneOnce(byes, field(len(slices.Concat(byes...)))) {
				t.Fatalf("%+v gives byes to %v", b, byes)
			}
			for range b.Rounds() - 1 {
				round = favouritesGoOn(b, round)
				if slices.ContainsFunc(round, func(table Table) bool { return len(table) != tableSize }) {
					t.Fatalf("%+v goes on with %v", b, round)
				}
			}
			if len(round) != 1 || !slices.Contains(round[0], 0) || !slices.Contains(round[0], 1) {
				t.Fatalf("%+v ends with %v", b, round)
			}
		}
	}
}

func favouritesGoOn(b Bracket, round Round) Round {
	next := make(Round, len(round)/b.Feeders())
	for i, table := range round {
		next[i/b.Feeders()] = append(next[i/b.Feeders()], slices.Sorted(slices.Values(table))[:b.Advancing()]...)
	}
	return next
}
