package daily

import "testing"

func TestTheOrderOfTheTable(t *testing.T) {
	best := []Try{
		{Outcome: Won, Rounds: 15, Prestige: 18, BotPrestige: 18},
		{Outcome: Won, Rounds: 16, Prestige: 25, BotPrestige: 2},
		{Outcome: Won, Rounds: 16, Prestige: 18, BotPrestige: 17},
		{Outcome: Won, Rounds: 900, Prestige: 18, BotPrestige: 17},
		{Outcome: Drawn, Rounds: 14, Prestige: 18, BotPrestige: 18},
		{Outcome: Lost, Rounds: 30, Prestige: 18, BotPrestige: 18},
		{Outcome: Lost, Rounds: 14, Prestige: 0, BotPrestige: 25},
		{Outcome: Resigned, Rounds: 14, Prestige: 17, BotPrestige: 0},
	}
	for i, try := range best[1:] {
		above, _ := best[i].Score()
		if score, ranked := try.Score(); !ranked || score >= above {
			t.Errorf("%+v is not below %+v", try, best[i])
		}
	}
	if _, ranked := (Try{Outcome: Unfinished}).Score(); ranked {
		t.Error("an unfinished try is on the table")
	}
}

func TestStreaks(t *testing.T) {
	const today = 10
	for _, c := range []struct {
		played        []Day
		present, best int
	}{
		{nil, 0, 0},
		{[]Day{10}, 1, 1},
		{[]Day{8, 9}, 2, 2},
		{[]Day{7, 8}, 0, 2},
		{[]Day{1, 2, 3, 9, 10}, 2, 3},
	} {
		if present, best := Streaks(c.played, today); present != c.present || best != c.best {
			t.Errorf("the days %d give %d and %d, want %d and %d", c.played, present, best, c.present, c.best)
		}
	}
}
