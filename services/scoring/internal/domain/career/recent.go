package career

import (
	"slices"
	"sort"
	"time"
)

// MaxRecent bounds the search for repeated opponents, for a bot that plays thousands of games a day.
const MaxRecent = 500

// Meeting is a rated game as one account sees it.
type Meeting struct {
	Cursor
	// Opponents has each other account once.
	Opponents []string
}

// Recent is an account's latest rated games after a moment, the earliest first. It can be kept up to date in memory,
// so that a run of results of one player does not read the same games again for each.
type Recent struct {
	Since    time.Time
	Meetings []Meeting
}

// Add notes a rated game of the account.
func (r *Recent) Add(accountID string, game Game) {
	added := Meeting{Cursor: game.Cursor()}
	for _, seat := range game.Seats {
		if seat.AccountID != accountID && !slices.Contains(added.Opponents, seat.AccountID) {
			added.Opponents = append(added.Opponents, seat.AccountID)
		}
	}
	// Results come in almost, but not exactly, in the order of their times.
	at := sort.Search(len(r.Meetings), func(i int) bool { return added.Follows(r.Meetings[i].Cursor) })
	r.Meetings = slices.Insert(r.Meetings, at, added)
	r.Meetings = r.Meetings[max(len(r.Meetings)-MaxRecent, 0):]
}

// Count tells how often the account has met an opponent after a moment, which must not be before r.Since.
func (r *Recent) Count(opponentID string, since time.Time) (games int) {
	after := since.UnixMilli()
	for _, meeting := range r.Meetings {
		if meeting.Time > after && slices.Contains(meeting.Opponents, opponentID) {
			games++
		}
	}
	return games
}
