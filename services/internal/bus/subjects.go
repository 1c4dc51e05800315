package bus

import "strings"

// Any stands for every match, account, table, tournament or league in the subjects below.
const Any = "*"

// nobody is the awaited account of a match that has ended.
const nobody = "nobody"

// MatchStarted is the subject of a new match.
func MatchStarted(matchID, awaitedID string) string {
	return "otys.match." + matchID + ".started." + awaitedID
}

// MatchChanged is the subject of an entry in a match's log. awaitedID is empty at the end.
func MatchChanged(matchID, awaitedID string) string {
	if awaitedID == "" {
		awaitedID = nobody
	}
	return "otys.match." + matchID + ".changed." + awaitedID
}

// MatchFinished is the subject of a result.
func MatchFinished(matchID string) string { return "otys.match." + matchID + ".finished" }

// TurnsOf matches the starts and changes that leave an account to move.
func TurnsOf(accountID string) string { return "otys.match.*.*." + accountID }

// AccountChanged is the subject of a new or changed account.
func AccountChanged(accountID string) string { return "otys.lobby.account." + accountID }

// AccessChanged is the subject of a change to an account's tokens or rights.
func AccessChanged(accountID string) string { return "otys.lobby.access." + accountID }

// TableChanged is the subject of a new or changed table.
func TableChanged(tableID string) string { return "otys.lobby.table." + tableID }

// TournamentChanged is the subject of a new or changed tournament.
func TournamentChanged(tournamentID string) string { return "otys.lobby.tournament." + tournamentID }

// LeagueChanged is the subject of a new or changed league.
func LeagueChanged(leagueID string) string { return "otys.lobby.league." + leagueID }

// MatchRated is the subject of a result that has been applied to the ratings.
func MatchRated(matchID string) string { return "otys.rating.match." + matchID }

const (
	// RatingsRebuilt is the subject of a rebuild's end.
	RatingsRebuilt = "otys.rating.rebuilt"
	// AnyRating matches all that scoring publishes.
	AnyRating = "otys.rating.>"
	// AlertAdded is the subject of news in the lobby's feed for notify.
	AlertAdded = "otys.lobby.alert"
	// InboxesChanged is the subject of a change to any inbox or push subscription.
	InboxesChanged = "otys.notify.changed"
)

// MatchID returns the match that an event under "otys.match." is about.
func (e Event) MatchID() string {
	id, _, _ := strings.Cut(strings.TrimPrefix(e.Subject, "otys.match."), ".")
	return id
}
