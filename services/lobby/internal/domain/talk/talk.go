// Package talk has the rules of what players say to each other: who takes part, who hears what, and what can be said.
package talk

import (
	"slices"
	"strings"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

// Kind is the kind of place that a talk has. Its numbers are stored.
type Kind int64

// The kinds.
const (
	AtTable Kind = iota + 1
	InTournament
	BetweenFriends
)

// Place is where a talk is held, and who is there now.
type Place struct {
	// ID names the talk.
	ID   string
	Kind Kind
	// MatchID is empty until the place has a match.
	MatchID string
	// PresentIDs may speak and listen. AwaitedIDs have a seat kept, and hear what is said now once they take it.
	PresentIDs, AwaitedIDs []string
	// BotIDs are those of both who are programs. They neither write nor get free text.
	BotIDs []string
	// Trusted says that free text is allowed without asking who are friends.
	Trusted bool
	// Live says that a table plays with a live clock.
	Live bool
	// Closed says that nothing more can be said.
	Closed bool
}

// OfTable returns a table's place.
func OfTable(t *table.Table) Place {
	return Place{
		ID: t.ID, Kind: AtTable, MatchID: t.ConfirmedMatchID(), Trusted: t.Private, Closed: t.State == table.Closed,
		Live:       t.State == table.Playing && table.HasLiveClock(t.Options),
		PresentIDs: distinct(t.AccountIDs(table.Taken)), AwaitedIDs: distinct(t.AccountIDs(table.Invited)), BotIDs: t.BotIDs(),
	}
}

// OfTournamentMatch returns the place of a tournament's match. Whoever was drawn and did not play is not there.
func OfTournamentMatch(t tournament.Table, known map[string]account.Account) Place {
	place := Place{ID: t.MatchID, Kind: InTournament, MatchID: t.MatchID, Trusted: true}
	for seat, id := range t.AccountIDs {
		if !t.IsNoShow(seat) {
			place.PresentIDs = append(place.PresentIDs, id)
		}
		if known[id].IsBot() {
			place.BotIDs = append(place.BotIDs, id)
		}
	}
	return place
}

// OfFriends returns the place of two friends.
func OfFriends(oneID, otherID string) Place {
	both := distinct([]string{oneID, otherID})
	return Place{ID: strings.Join(both, " "), Kind: BetweenFriends, PresentIDs: both, Trusted: true}
}

func distinct(accountIDs []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(accountIDs)))
}

// Name returns how an account that takes part names a talk in its requests.
func Name(kind Kind, talkID, accountID string) *lobbyv1.TalkPlace {
	switch kind {
	case AtTable:
		return &lobbyv1.TalkPlace{TableId: talkID}
	case InTournament:
		return &lobbyv1.TalkPlace{MatchId: talkID}
	default:
		oneID, otherID, _ := strings.Cut(talkID, " ")
		if otherID == accountID {
			otherID = oneID
		}
		return &lobbyv1.TalkPlace{FriendId: otherID}
	}
}

// Has reports whether an account may speak and listen.
func (p Place) Has(accountID string) bool { return slices.Contains(p.PresentIDs, accountID) }

// IsBot reports whether an account that is there is a program.
func (p Place) IsBot(accountID string) bool { return slices.Contains(p.BotIDs, accountID) }

// AudienceIDs are the accounts that a remark made now is for.
func (p Place) AudienceIDs() []string { return distinct(slices.Concat(p.PresentIDs, p.AwaitedIDs)) }

// PeopleIDs are those of AudienceIDs who would get free text.
func (p Place) PeopleIDs() []string { return slices.DeleteFunc(p.AudienceIDs(), p.IsBot) }

// AlertWithdrawal takes back some listeners' alerts of the remarks there.
func (p Place) AlertWithdrawal(accountIDs ...string) *lobbyv1.Alert {
	return &lobbyv1.Alert{Kind: lobbyv1.AlertKind_ALERT_KIND_MESSAGE, ConversationId: p.ID, AccountIds: accountIDs, Withdrawn: true}
}
