package table

import (
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

const highestBound = 4000

// Admission is what a table asks of those who seat themselves. The zero value asks nothing, and a bound of 0 is none.
type Admission struct {
	MinRating, MaxRating int32
	MembersOnly          bool
}

// NewAdmission checks what a host asks for.
func NewAdmission(asked *lobbyv1.Admission) (Admission, error) {
	a := Admission{MinRating: asked.GetMinRating(), MaxRating: asked.GetMaxRating(), MembersOnly: asked.GetMembersOnly()}
	if min(a.MinRating, a.MaxRating) < 0 || max(a.MinRating, a.MaxRating) > highestBound || a.MaxRating > 0 && a.MinRating > a.MaxRating {
		return a, refusal.BadRatingRange(highestBound)
	}
	return a, nil
}

// Proto returns nil if it asks nothing.
func (a Admission) Proto() *lobbyv1.Admission {
	if a == (Admission{}) {
		return nil
	}
	return &lobbyv1.Admission{MinRating: a.MinRating, MaxRating: a.MaxRating, MembersOnly: a.MembersOnly}
}

// AsksRating reports whether CheckRating can refuse anyone.
func (a Admission) AsksRating() bool { return a.MinRating > 0 || a.MaxRating > 0 }

// CheckKind refuses a guest or a bot at a table for members.
func (a Admission) CheckKind(newcomer account.Account) error {
	if a.MembersOnly && newcomer.Kind != account.Member {
		return refusal.MembersOnly()
	}
	return nil
}

// CheckRating refuses a rating outside the range.
func (a Admission) CheckRating(rating int32) error {
	switch {
	case a.MinRating > 0 && rating < a.MinRating:
		return refusal.RatingTooLow(int(rating), int(a.MinRating))
	case a.MaxRating > 0 && rating > a.MaxRating:
		return refusal.RatingTooHigh(int(rating), int(a.MaxRating))
	}
	return nil
}

// Screens reports whether an account must meet the table's admission. One whose name is on a seat need not: the host
// chose it, or it has met it before.
func (t *Table) Screens(accountID string) bool {
	return t.State == Open && t.Admission != (Admission{}) && len(t.SeatsOf(accountID, Taken, Invited, Declined)) == 0
}
