package bus

import "strings"

// Any stands for every match or every account in the subjects below.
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

// MatchID returns the match that an event on one of these subjects is about.
func (e Event) MatchID() string {
	id, _, _ := strings.Cut(strings.TrimPrefix(e.Subject, "otys.match."), ".")
	return id
}
