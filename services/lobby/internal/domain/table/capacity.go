package table

import (
	"slices"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// How long a full bot waits for an opponent's move, before their game is ended to make room for others.
const (
	firstMovePatience = 3 * time.Minute
	laterMovePatience = time.Hour
)

// Reservation is one unit of a remote bot's capacity. A match holds it from its start to its end.
type Reservation struct {
	BotID, MatchID string
	// OpponentIDs are the people against whose share it counts. It is empty for a tournament's game.
	OpponentIDs []string
	// Waiting marks a tournament's match that has no room yet, and is next in line.
	Waiting bool
	// CheckAt is when to look whether the match still needs the reservation. Zero is never.
	CheckAt time.Time
}

// Capacity is how many matches a remote bot plays at once, and the reservations that are in use.
type Capacity struct {
	BotName      string
	Size         int
	Reservations []Reservation
}

// CheckRoom refuses a bot that has no room left.
func (c Capacity) CheckRoom() error {
	if len(c.Reservations) >= c.Size {
		return refusal.BotBusy(c.BotName, c.Size)
	}
	return nil
}

// CheckShare refuses a game that would let one of the opponents keep the bot from everybody else.
func (c Capacity) CheckShare(opponentIDs []string, options *rulesv1.MatchOptions) error {
	for _, id := range opponentIDs {
		if c.Size == 1 && IsSlow(options) {
			return refusal.BotTakesNoSlowGames(c.BotName)
		}
		if slices.Contains(c.SharesTaken(), id) {
			return refusal.BotShareTaken(c.BotName, c.share())
		}
	}
	return nil
}

func (c Capacity) share() int { return max(1, c.Size/2) }

// SharesTaken returns the people who, with their bots, hold as much of the capacity as one person may.
func (c Capacity) SharesTaken() (ownerIDs []string) {
	held := map[string]int{}
	for _, reservation := range c.Reservations {
		for _, id := range slices.Compact(slices.Sorted(slices.Values(reservation.OpponentIDs))) {
			if held[id]++; held[id] == c.share() {
				ownerIDs = append(ownerIDs, id)
			}
		}
	}
	return ownerIDs
}

// AdmitsTournamentGame reports whether a tournament's match may start. It need not give way to others that wait.
func (c Capacity) AdmitsTournamentGame(matchID string) bool {
	return c.count(func(p Reservation) bool { return !p.Waiting }) < c.Size ||
		c.count(func(p Reservation) bool { return !p.Waiting && p.MatchID == matchID }) > 0
}

func (c Capacity) count(counts func(Reservation) bool) (n int) {
	for _, reservation := range c.Reservations {
		if counts(reservation) {
			n++
		}
	}
	return n
}

// OpponentsOf returns the people behind the other accounts at a bot's table. known must have those accounts.
// An author's bots may fill each other in the queue, since the author put them there.
func (t *Table) OpponentsOf(botID string, known map[string]account.Account) []string {
	var ownerIDs []string
	for _, id := range t.AccountIDs(Taken) {
		queuedSibling := t.FromQueue() && OwnerID(known[id]) == OwnerID(known[botID])
		if id != botID && !known[id].IsHouseBot() && !queuedSibling {
			ownerIDs = append(ownerIDs, OwnerID(known[id]))
		}
	}
	return ownerIDs
}

// Abandoned reports whether a player has kept a full bot waiting for too long. A slow game is left to its clock, and
// so is a live game once the player has moved.
func Abandoned(options *rulesv1.MatchOptions, hasMoved bool, awaited time.Duration) bool {
	switch {
	case IsSlow(options):
		return false
	case !hasMoved:
		return awaited >= firstMovePatience
	default:
		return !HasLiveClock(options) && awaited >= laterMovePatience
	}
}
