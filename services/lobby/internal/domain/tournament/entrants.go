package tournament

import (
	"crypto/subtle"
	"slices"
	"strings"
	"time"
	"unicode"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// Entrant is an account's entry in a tournament.
type Entrant struct {
	AccountID string
	Withdrawn bool
	// Unconfirmed is set from when the organiser enters the account until the account, or its author, accepts.
	Unconfirmed bool
}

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

// Join enters an account at its own or its author's request, or accepts the entry that the organiser made for it.
func (t *Tournament) Join(entrant account.Account, invitationCode string, now time.Time) error {
	switch {
	case t.isActive(entrant.ID):
		t.Entrants[t.entrantIndex(entrant.ID)].Unconfirmed = false
		return nil
	case t.hasBegun(now) && !t.isOver():
		return refusal.SignUpClosed()
	case t.Settings.GetInvitationOnly() && subtle.ConstantTimeCompare([]byte(codeIn(invitationCode)), []byte(t.InvitationCode)) != 1:
		return refusal.TournamentByInvitation()
	}
	return t.enter(entrant, false)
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
	own := organiserID != "" && (entrant.ID == organiserID || entrant.AuthorID == organiserID)
	return t.enter(entrant, !own && !entrant.IsHouseBot())
}

// enter adds an account, or brings it back. After the start it has no score for the rounds that it missed.
func (t *Tournament) enter(entrant account.Account, unconfirmed bool) error {
	field, i := t.Settings.GetField(), t.entrantIndex(entrant.ID)
	entry := Entrant{AccountID: entrant.ID, Unconfirmed: unconfirmed}
	switch {
	case t.isOver():
		return refusal.TournamentOver()
	case !entrant.Active():
		return refusal.OpponentUnavailable(entrant.ID)
	case entrant.IsBot() && field == lobbyv1.TournamentField_TOURNAMENT_FIELD_PEOPLE:
		return refusal.TournamentForPeople()
	case !entrant.IsBot() && field == lobbyv1.TournamentField_TOURNAMENT_FIELD_BOTS:
		return refusal.TournamentForBots()
	case t.ActiveEntrants >= int(t.Settings.GetMaxEntrants()):
		return refusal.TournamentFull(int(t.Settings.GetMaxEntrants()))
	case i < 0 && len(t.Entrants) >= int(mostEntrants(t.Settings.GetFormat())):
		return refusal.TournamentFull(int(mostEntrants(t.Settings.GetFormat())))
	case i < 0:
		t.Entrants = append(t.Entrants, entry)
	default:
		t.Entrants[i] = entry
	}
	t.entrantsChanged(+1)
	return nil
}

// Withdraw takes an account out of the matches that have not started. Before round 1 its entry is deleted.
func (t *Tournament) Withdraw(accountID string) error {
	switch i := t.entrantIndex(accountID); {
	case !t.isActive(accountID):
		return nil
	case t.isOver():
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

// MatchRequest describes a table's match, without those who have withdrawn since the draw. It is not
// playable if that leaves too few, and Advance then awards a walkover.
func (t *Tournament) MatchRequest(table Table, accounts map[string]account.Account) (request *rulesv1.CreateMatchRequest, playable bool) {
	request = &rulesv1.CreateMatchRequest{MatchId: table.MatchID, TournamentId: t.ID, Options: t.Settings.GetOptions(), Rated: t.Settings.GetRated()}
	for _, id := range table.AccountIDs {
		if t.isActive(id) && accounts[id].Active() {
			player := accounts[id].Player()
			player.Unasked = t.Entrants[t.entrantIndex(id)].Unconfirmed
			request.Players = append(request.Players, player)
		}
	}
	return request, len(request.GetPlayers()) >= minTableSize
}
