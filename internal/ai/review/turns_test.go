package review

import (
	"testing"

	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/pkg/otys"
)

func TestTheHardBotAgreesWithItselfMoreThanAnotherDoes(t *testing.T) {
	var agreed, free [2]int
	eachGame(t, 2, []string{"hard", "easy"}, func(record otys.Record, entrants []int) {
		for i, entrant := range entrants {
			seat := int32(i + 1)
			turns, err := Turns(&record, nil, []int32{seat}, search.Limit{Effort: 1000})
			if err != nil {
				t.Fatal(err)
			}
			for _, turn := range turns {
				if turn.GetSeat() != seat {
					t.Errorf("seat %d has the turn %v", seat, turn)
				}
				if !turn.GetForced() {
					free[entrant]++
					if turn.GetAgreed() {
						agreed[entrant]++
					}
				}
			}
		}
	})
	if agreed[0]*free[1] < 2*agreed[1]*free[0] || agreed[0] == 0 {
		t.Errorf("hard agrees in %d of %d turns, and easy in %d of %d", agreed[0], free[0], agreed[1], free[1])
	}
}
