package match

import (
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
)

// KeepsDrafts reports whether a turn may well be begun on one device and ended on another: with a slow clock, or
// with none between people.
func (h *Header) KeepsDrafts() bool {
	if h.Timed() {
		return h.timeControl().turn > 0
	}
	personID := ""
	for s := range h.allSeats() {
		if !h.isPerson(s) {
			continue
		}
		if personID != "" && personID != h.owner(s) {
			return true
		}
		personID = h.owner(s)
	}
	return false
}

// CheckDraft refuses a draft that its player could not preview.
func (m *Match) CheckDraft(accountID string, draft *rulesv1.Draft, now Moment) error {
	if !m.KeepsDrafts() {
		return refusal.NoDrafts()
	}
	if len(draft.GetSteps()) > maxMoves {
		return refusal.TooManyValues("steps", maxMoves)
	}
	var texts []string
	for _, step := range draft.GetSteps() {
		texts = append(texts, step.GetMoves()...)
	}
	moves, err := m.ParseMoves(texts, 0)
	if err == nil {
		err = m.check(Play{ActorID: accountID, Seq: draft.GetSeq(), Moves: moves}, now, false)
	}
	return err
}

// DraftStands reports whether the match still waits for a draft's player, in the position that it starts from.
func (m *Match) DraftStands(accountID string, draft *rulesv1.Draft) bool {
	return m.Wait().AccountID == accountID && m.Seq() == draft.GetSeq()
}
