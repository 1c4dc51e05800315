package policy

import (
	"slices"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/scoring/internal/domain/rating"
)

// Absent reports whether the owner of a seat, counted from 0, made no move. Results from before rules recorded that
// have no absentees, so that a rebuild gives them the numbers that they had.
func Absent(result *rulesv1.Result, seat int) bool {
	return seat < len(result.GetMoved()) && !result.GetMoved()[seat]
}

func nobodyMoved(result *rulesv1.Result) bool {
	return len(result.GetMoved()) > 0 && !slices.Contains(result.GetMoved(), true)
}

// notEntered reports whether the owner never took part: entered by an organiser, it neither accepted nor moved.
func (s Seat) notEntered() bool {
	return s.Absent && s.GetUnasked()
}

// DenyAbsentees takes all weight from the seats that made no move and would gain. Even a loss can be a gain, since it
// makes a new rating more certain. players has each seat's skill and place.
func DenyAbsentees(seats []Seat, players []rating.Player, weights []Weight) {
	for i, after := range rating.Update(players) {
		if seats[i].Absent && after.Score() > players[i].Skill.Score() {
			weights[i] = noWeight(len(seats), scoringv1.Discount_DISCOUNT_NO_MOVE)
		}
	}
}

func noWeight(seats int, why scoringv1.Discount) Weight {
	return Weight{Duels: make([]float64, seats), Discounts: []scoringv1.Discount{why}}
}
