package tournaments

import (
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

type entrant struct {
	accountID string
	withdrawn bool
}

func (t *tournament) entrantIndex(accountID string) int {
	return slices.IndexFunc(t.entrants, func(e entrant) bool { return e.accountID == accountID })
}

func (t *tournament) isActive(accountID string) bool {
	i := t.entrantIndex(accountID)
	return i >= 0 && !t.entrants[i].withdrawn
}

// enter adds an account, or brings it back. After the start it has no score for the rounds that it missed.
func (t *tournament) enter(account account.Account) error {
	field, i := t.settings.GetField(), t.entrantIndex(account.ID)
	switch {
	case t.isActive(account.ID):
		return nil
	case t.isOver():
		return refusal.TournamentOver()
	case !account.Active():
		return refusal.OpponentUnavailable(account.ID)
	case account.IsBot() && field == lobbyv1.TournamentField_TOURNAMENT_FIELD_PEOPLE:
		return refusal.TournamentForPeople()
	case !account.IsBot() && field == lobbyv1.TournamentField_TOURNAMENT_FIELD_BOTS:
		return refusal.TournamentForBots()
	case t.activeEntrants >= int(t.settings.GetMaxEntrants()):
		return refusal.TournamentFull(int(t.settings.GetMaxEntrants()))
	case i < 0 && len(t.entrants) >= int(mostEntrants(t.settings.GetFormat())):
		return refusal.TournamentFull(int(mostEntrants(t.settings.GetFormat())))
	case i < 0:
		t.entrants = append(t.entrants, entrant{accountID: account.ID})
	default:
		t.entrants[i].withdrawn = false
	}
	t.fieldChanged(+1)
	return nil
}

// withdraw takes an account out of the rounds to come. Before the start it leaves no trace.
func (t *tournament) withdraw(accountID string) error {
	switch i := t.entrantIndex(accountID); {
	case !t.isActive(accountID):
		return nil
	case t.isOver():
		return refusal.TournamentOver()
	case t.round == 0:
		t.entrants = slices.Delete(t.entrants, i, i+1)
	default:
		t.entrants[i].withdrawn = true
	}
	t.fieldChanged(-1)
	return nil
}

func (t *tournament) fieldChanged(activeEntrants int) {
	t.activeEntrants += activeEntrants
	t.schedule = nil
	if t.round == 0 {
		t.plannedRounds = expectedRounds(t.settings, t.activeEntrants)
	}
}
