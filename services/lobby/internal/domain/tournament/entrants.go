package tournament

import (
	"cmp"
	"crypto/subtle"
	"slices"
	"strings"
	"time"
	"unicode"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// Entrant is an account's entry in a tournament.
type Entrant struct {
	AccountID string
	// AuthorID is set for a remote bot.
	AuthorID  string
	Withdrawn bool
	// Unconfirmed is set from when the organiser enters the account until the account, or its author, accepts.
	Unconfirmed bool
	CheckedIn   bool
	// Seed is its number in the knockout's draw, from 1, or else 0.
	Seed int
	// Forgiven counts the no-shows from before the organiser brought it back.
	Forgiven int
}

// ownerID is the person behind the entry. A house bot is its own.
func (e Entrant) ownerID() string { return cmp.Or(e.AuthorID, e.AccountID) }

// AccountIDs lists the entrants, also those who have withdrawn.
func (t *Tournament) AccountIDs() (accountIDs []string) {
	for _, entrant := range t.Entrants {
		accountIDs = append(accountIDs, entrant.AccountID)
	}
	return accountIDs
}

func (t *Tournament) entrantIndex(accountID string) int {
	return slices.IndexFunc(t.Entrants, func(e Entrant) bool { return e.AccountID == accountID })
}

func (t *Tournament) isActive(accountID string) bool {
	i := t.entrantIndex(accountID)
	return i >= 0 && !t.Entrants[i].Withdrawn
}

// activeIDs is isActive for many questions.
func (t *Tournament) activeIDs() map[string]bool {
	active := make(map[string]bool, len(t.Entrants))
	for _, entrant := range t.Entrants {
		active[entrant.AccountID] = !entrant.Withdrawn
	}
	return active
}

// Join enters an account at its own or its author's request, or accepts the entry that the organiser made for it.
func (t *Tournament) Join(entrant account.Account, invitationCode string, now time.Time) error {
	switch {
	case t.isActive(entrant.ID):
		entry := &t.Entrants[t.entrantIndex(entrant.ID)]
		entry.Unconfirmed, entry.CheckedIn = false, entry.CheckedIn || t.CheckInOpen
		return nil
	case t.hasBegun(now) && !t.IsOver():
		return refusal.SignUpClosed()
	case t.Settings.GetInvitationOnly() && !HasCode(invitationCode, t.InvitationCode):
		return refusal.TournamentByInvitation()
	}
	return t.enter(entrant, false)
}

// HasCode reports whether what a person pasted has an invitation code.
func HasCode(pasted, code string) bool {
	return subtle.ConstantTimeCompare([]byte(codeIn(pasted)), []byte(code)) == 1
}

// codeIn finds an invitation code in what a person pasted: the code, or the link that has it after a "#".
func codeIn(pasted string) string {
	pasted = strings.ReplaceAll(pasted, "%23", "#")
	words := strings.FieldsFunc(pasted[strings.LastIndex(pasted, "#")+1:], func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return ""
	}
	return ids.Tidy(words[0])
}

// hasBegun is true from the start time on, even before round 1 is drawn. A change of entrants discards a draw in
// progress, so somebody who kept entering and withdrawing could otherwise delay the start for ever.
func (s Summary) hasBegun(now time.Time) bool {
	return s.Round > 0 || s.State == SignUp && !s.NextRound.IsZero() && !s.NextRound.After(now)
}

// Add enters an account at the request of an organiser, whose id is empty for the operator.
func (t *Tournament) Add(entrant account.Account, organiserID string) error {
	if t.isActive(entrant.ID) {
		return nil
	}
	if t.LeagueID != "" && t.entrantIndex(entrant.ID) < 0 {
		return refusal.NotInDivision()
	}
	own := organiserID != "" && (entrant.ID == organiserID || entrant.AuthorID == organiserID)
	return t.enter(entrant, !own && !entrant.IsHouseBot())
}

// Fill enters accounts that have signed up elsewhere, and makes the start due unless it has a time.
func (t *Tournament) Fill(entrants []account.Account, now time.Time) error {
	for _, entrant := range entrants {
		if entrant.Active() && !t.isActive(entrant.ID) {
			if err := t.enter(entrant, false); err != nil {
				return err
			}
		}
	}
	if t.NextRound.IsZero() {
		t.NextRound = now
	}
	return nil
}

// enter adds an account, or brings it back. After the start it has no score for the rounds that it missed.
func (t *Tournament) enter(entrant account.Account, unconfirmed bool) error {
	i, wrongKind := t.entrantIndex(entrant.ID), t.checkField(entrant.IsBot())
	entry := Entrant{AccountID: entrant.ID, AuthorID: entrant.AuthorID, Unconfirmed: unconfirmed, CheckedIn: t.CheckInOpen && !unconfirmed}
	switch {
	case t.IsOver():
		return refusal.TournamentOver()
	case !entrant.Active():
		return refusal.OpponentUnavailable(entrant.ID)
	case wrongKind != nil:
		return wrongKind
	case t.ActiveEntrants >= int(t.Settings.GetMaxEntrants()):
		return refusal.TournamentFull(int(t.Settings.GetMaxEntrants()))
	case i < 0 && len(t.Entrants) >= int(mostEntrants(t.Settings)):
		return refusal.TournamentFull(int(mostEntrants(t.Settings)))
	case t.KnockoutFrom > 0 && (i < 0 || t.Entrants[i].Seed == 0):
		return refusal.BracketDrawn()
	case t.lacksRoomToPlanAgain():
		return refusal.TooManyTournamentGames(maxGames)
	case t.Settings.GetOnePerAuthor() && t.entriesOf(entry.ownerID()) > 0:
		return refusal.AuthorHasEntry()
	case i < 0:
		t.Entrants = append(t.Entrants, entry)
	default:
		entry.Seed, entry.Forgiven = t.Entrants[i].Seed, t.noShows()[entrant.ID]
		t.Entrants[i] = entry
	}
	t.entrantsChanged(+1)
	return nil
}

// lacksRoomToPlanAgain is about a round-robin at larger tables, where a late entrant can bring as many games as a whole new schedule.
func (t *Tournament) lacksRoomToPlanAgain() bool {
	return t.Round > 0 && t.KnockoutFrom == 0 && t.isRoundRobin() && t.Settings.GetTableSize() > minTableSize &&
		len(t.Tables)+mostGames(t.Settings, t.ActiveEntrants+1, false) > maxGames
}

func (s Summary) checkField(isBot bool) error {
	switch field := s.Settings.GetField(); {
	case isBot && field == lobbyv1.TournamentField_TOURNAMENT_FIELD_PEOPLE:
		return refusal.TournamentForPeople()
	case !isBot && field == lobbyv1.TournamentField_TOURNAMENT_FIELD_BOTS:
		return refusal.TournamentForBots()
	}
	return nil
}

func (t *Tournament) entriesOf(ownerID string) (count int) {
	for _, entrant := range t.Entrants {
		if entrant.ownerID() == ownerID && !entrant.Withdrawn {
			count++
		}
	}
	return count
}

// Withdraw takes an account out of the matches that have not started. Before round 1 its entry is deleted.
func (t *Tournament) Withdraw(accountID string) error {
	switch i := t.entrantIndex(accountID); {
	case !t.isActive(accountID):
		return nil
	case t.IsOver():
		return refusal.TournamentOver()
	case t.Round == 0:
		t.Entrants = slices.Delete(t.Entrants, i, i+1)
	default:
		t.Entrants[i].Withdrawn = true
	}
	t.entrantsChanged(-1)
	return nil
}

// WithdrawInactive withdraws those of the accounts that are banned or deleted.
func (t *Tournament) WithdrawInactive(accounts map[string]account.Account) {
	for id, entrant := range accounts {
		if !entrant.Active() {
			_ = t.Withdraw(id) // It refuses only when the tournament is over, and then nobody waits for them.
		}
	}
}

func (t *Tournament) entrantsChanged(added int) {
	t.ActiveEntrants += added
	t.Schedule = nil
	if t.Round == 0 {
		t.PlannedRounds = expectedRounds(t.Settings, t.ActiveEntrants)
	}
}

// Audience lists the people who have asked to take part, themselves or with a bot.
func (t *Tournament) Audience() (accountIDs []string) {
	for _, entrant := range t.Entrants {
		if !entrant.Withdrawn && !entrant.Unconfirmed {
			accountIDs = append(accountIDs, entrant.ownerID())
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(accountIDs)))
}
