package pairing

import (
	"slices"
	"testing"
)

// fewestGames counts the games that each player needs at least, and says whether all can then meet equally often.
func fewestGames(players, tableSize int) (games int, equal bool) {
	const sensible = 12
	fills := func(games int) bool { return players*games%tableSize == 0 }
	for games := 1; games <= sensible || tableSize == 2; games++ {
		if fills(games) && games*(tableSize-1)%(players-1) == 0 {
			return games, true
		}
	}
	games = 1
	for !fills(games) || games*(tableSize-1) < players-1 {
		games++
	}
	return games, games*(tableSize-1) == players-1
}

func TestBalancedKeepsItsPromisesAtEverySize(t *testing.T) {
	for fullSize := 2; fullSize <= maxTableSize; fullSize++ {
		for players := 2; players <= MaxBalanced; players++ {
			tableSize, history := min(fullSize, players), NewHistory(players)
			for _, round := range Balanced(players, fullSize) {
				seated := slices.Sorted(slices.Values(slices.Concat(round...)))
				if len(slices.Compact(seated)) != len(round)*tableSize {
					t.Errorf("%d at tables of %d: round %v seats somebody twice, or has a table that is not full", players, fullSize, round)
				}
				play(history, round)
			}
			want := Load{FewestMeetings: 1, MostMeetings: 2}
			var equal bool
			if want.Games, equal = fewestGames(players, tableSize); equal {
				want.FewestMeetings = want.Games * (tableSize - 1) / (players - 1)
				want.MostMeetings = want.FewestMeetings
			}
			if stated := BalancedLoad(players, fullSize); stated != want {
				t.Errorf("%d at tables of %d: the load is stated as %+v, want %+v", players, fullSize, stated, want)
			}
			for player := range players {
				seats, met := history.seatsTaken[player][:tableSize], slices.Delete(history.meetings[player], player, player+1)
				got := Load{FewestMeetings: slices.Min(met), MostMeetings: slices.Max(met)}
				for _, times := range seats {
					got.Games += times
				}
				if got != want || slices.Max(seats)-slices.Min(seats) > 1 {
					t.Errorf("%d at tables of %d: player %d has %+v in the seats %v, want %+v", players, fullSize, player, got, seats, want)
				}
			}
		}
	}
}

func TestSevenAtTablesOfFourMoveOnceBeforeEachRival(t *testing.T) {
	before := map[[2]Player]bool{}
	tables := slices.Concat(Balanced(7, 4)...)
	for _, table := range tables {
		for seat, player := range table {
			for _, later := range table[seat+1:] {
				before[[2]Player{player, later}] = true
			}
		}
	}
	if len(tables) != 7 || len(before) != 7*6 {
		t.Errorf("the tables are %v", tables)
	}
}
