package tournament

import (
	"time"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/services/internal/refusal"
)

// awaitsCheckIn is false from the start time on: if a pause or an outage kept check-in shut, nobody can be blamed.
func (s Summary) awaitsCheckIn(now time.Time) bool {
	return s.Settings.GetCheckInSeconds() > 0 && !s.CheckInOpen && s.NextRound.After(now)
}

func (s Summary) checkInOpensAt() time.Time {
	return s.NextRound.Add(-time.Duration(s.Settings.GetCheckInSeconds()) * time.Second)
}

// openCheckIn opens it if its time has come.
func (s *Summary) openCheckIn(now time.Time) {
	if s.awaitsCheckIn(now) && !s.checkInOpensAt().After(now) {
		s.CheckInOpen = true
	}
}

// MustCheckIn reports whether an entrant would be taken off the list if the tournament started now.
func (s Summary) MustCheckIn(entrant Entrant) bool {
	return s.CheckInOpen && !entrant.CheckedIn && !housebot.Is(entrant.AccountID)
}

// NotCheckedIn lists the accounts for which MustCheckIn holds.
func (t *Tournament) NotCheckedIn() (accountIDs []string) {
	for _, entrant := range t.Entrants {
		if t.MustCheckIn(entrant) {
			accountIDs = append(accountIDs, entrant.AccountID)
		}
	}
	return accountIDs
}

// CheckIn notes that an entrant is there. At its own or its author's request, that also accepts its entry.
func (t *Tournament) CheckIn(accountID string, own bool) error {
	switch i := t.entrantIndex(accountID); {
	case !t.isActive(accountID):
		return refusal.NotEntered()
	case t.CheckInOpen:
		t.Entrants[i].CheckedIn, t.Entrants[i].Unconfirmed = true, t.Entrants[i].Unconfirmed && !own
	case !t.Entrants[i].CheckedIn:
		return refusal.CheckInClosed()
	}
	return nil
}

func (t *Tournament) closeCheckIn() {
	for _, id := range t.NotCheckedIn() {
		_ = t.Withdraw(id) // It refuses only when the tournament is over.
	}
	t.CheckInOpen = false
}

func (t *Tournament) noShows() map[string]int {
	counts := map[string]int{}
	for _, table := range t.Tables {
		if len(table.Places) > 0 {
			for _, id := range table.NoShowIDs {
				counts[id]++
			}
		}
	}
	return counts
}

// absentees lists the entrants who have reached the limit of no-shows, and are yet to be withdrawn.
func (t *Tournament) absentees() (accountIDs []string) {
	limit := int(t.Settings.GetNoShowLimit())
	if limit == 0 {
		return nil
	}
	counts := t.noShows()
	for _, entrant := range t.Entrants {
		if !entrant.Withdrawn && counts[entrant.AccountID]-entrant.Forgiven >= limit {
			accountIDs = append(accountIDs, entrant.AccountID)
		}
	}
	return accountIDs
}
