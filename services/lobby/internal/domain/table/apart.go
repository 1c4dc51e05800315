package table

// No table has two players of whom one shuns the other, and the one who is shunned is never told why.

import (
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/guard"
)

// PartyIDs has the accounts that sit at the table, or know that they are invited.
func (t *Table) PartyIDs() (accountIDs []string) {
	for _, seat := range t.seatsIn(Taken, Invited) {
		if !seat.Unheard {
			accountIDs = append(accountIDs, seat.AccountID)
		}
	}
	return accountIDs
}

// KeepApart follows Place or Accept. company must have all who sit at the table or are invited.
// After a refusal the table must be thrown away.
func (t *Table) KeepApart(callerID string, newcomers []Newcomer, company guard.Company) error {
	if err := company.CheckApproach(callerID, t.PartyIDs()); err != nil {
		return err
	}
	for _, n := range newcomers {
		if len(company.Shunned(n.Account.ID, t.PartyIDs())) > 0 {
			t.leaveUnheard(n.Account.ID)
		}
	}
	isShunned := func(accountID string) bool {
		return slices.ContainsFunc(t.PartyIDs(), func(id string) bool { return company.Shuns(id, accountID) })
	}
	if isShunned(callerID) {
		return refusal.SeatHeld()
	}
	for _, n := range newcomers {
		switch {
		case !isShunned(n.Account.ID):
		case n.Challenged:
			t.leaveUnheard(n.Account.ID)
		default:
			t.DropBot(n.Account.ID, lobbyv1.DeclineReason_DECLINE_REASON_BUSY)
		}
	}
	return nil
}

func (t *Table) leaveUnheard(accountID string) {
	for _, seat := range t.SeatsOf(accountID, Invited) {
		seat.Unheard = true
	}
}

// Part separates a person from those at an open table whom they have come to shun. It does only what that person could
// have done by hand: decline, clear the seats as the host, or leave.
func (t *Table) Part(personID string, shunnedIDs []string) error {
	// A cleared seat must not bring a table into the public list that was never there.
	if t.HostID != personID || t.isRematch() || !t.Private && !t.WasListed {
		t.Decline(personID, lobbyv1.DeclineReason_DECLINE_REASON_UNSPECIFIED)
		t.Leave(personID)
		return nil
	}
	for i, seat := range t.Seats {
		if seat.State != Declined && slices.Contains(shunnedIDs, seat.AccountID) {
			if err := t.Clear(i + 1); err != nil {
				return err
			}
		}
	}
	return nil
}
