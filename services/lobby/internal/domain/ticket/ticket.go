// Package ticket says what a place in the quick-match queue is, and how long it lasts.
package ticket

import (
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
)

// The states of a ticket.
const (
	Waiting   = lobbyv1.TicketState_TICKET_STATE_WAITING
	Matched   = lobbyv1.TicketState_TICKET_STATE_MATCHED
	Cancelled = lobbyv1.TicketState_TICKET_STATE_CANCELLED
	Dropped   = lobbyv1.TicketState_TICKET_STATE_DROPPED
)

const (
	// DropAfter is how long a ticket outlives the last sign of its holder.
	DropAfter = 20 * time.Second
	// DropRepeatingAfter lets a bot keep its place on the ladder through a restart.
	DropRepeatingAfter = 24 * time.Hour
	// DropLastingAfter is how long a person's slow ticket waits after they last asked for it.
	DropLastingAfter = 7 * 24 * time.Hour
	// SeenPrecision spares the store a write for each sign of a holder.
	SeenPrecision = 4 * time.Second
)

// Paces has every pace, fastest first.
var Paces = []lobbyv1.Pace{lobbyv1.Pace_PACE_FAST, lobbyv1.Pace_PACE_NORMAL, lobbyv1.Pace_PACE_RELAXED, lobbyv1.Pace_PACE_SLOW}

// ClockOf returns a pace's clock, or nil for a pace that does not exist.
func ClockOf(pace lobbyv1.Pace) *rulesv1.TimeControl {
	const minute, day = 60, 24 * 60 * 60
	switch pace {
	case lobbyv1.Pace_PACE_FAST:
		return &rulesv1.TimeControl{BankSeconds: 5 * minute, IncrementSeconds: 10}
	case lobbyv1.Pace_PACE_NORMAL:
		return &rulesv1.TimeControl{BankSeconds: 10 * minute, IncrementSeconds: 20}
	case lobbyv1.Pace_PACE_RELAXED:
		return &rulesv1.TimeControl{BankSeconds: 20 * minute, IncrementSeconds: 40}
	case lobbyv1.Pace_PACE_SLOW:
		return &rulesv1.TimeControl{TurnSeconds: 2 * day}
	default:
		return nil
	}
}

// Pool is a kind of game. Only the tickets of one pool can meet.
type Pool struct {
	Bots  bool
	Pace  lobbyv1.Pace
	Rated bool
}

// Lasts reports whether its new tickets are lasting ones.
func (p Pool) Lasts() bool { return !p.Bots && p.Pace == lobbyv1.Pace_PACE_SLOW }

// Preferences are what a ticket's holder asked for.
type Preferences struct {
	Pool
	// Counts has bit n set if a table of n players will do.
	Counts  int64
	Repeats bool
}

// NewPreferences checks a request. No pace means the normal one, and no player counts mean all.
func NewPreferences(pool Pool, playerCounts []int32, repeats bool) (Preferences, error) {
	p := Preferences{Pool: pool, Repeats: repeats}
	if p.Pace == lobbyv1.Pace_PACE_UNSPECIFIED {
		p.Pace = lobbyv1.Pace_PACE_NORMAL
	}
	if ClockOf(p.Pace) == nil {
		return p, refusal.UnknownValue("pace")
	}
	if repeats && !pool.Bots {
		return p, refusal.BotsOnly()
	}
	for _, players := range playerCounts {
		if players < otys.MinPlayers || players > otys.MaxPlayers {
			return p, refusal.BadPlayerCount(int(players))
		}
		p.Counts |= 1 << players
	}
	if p.Counts == 0 {
		p.Counts = 1<<(otys.MaxPlayers+1) - 1<<otys.MinPlayers
	}
	return p, nil
}

// Players returns the accepted player counts, in rising order.
func (p Preferences) Players() []int32 {
	var counts []int32
	for players := int32(otys.MinPlayers); players <= otys.MaxPlayers; players++ {
		if p.Counts&(1<<players) != 0 {
			counts = append(counts, players)
		}
	}
	return counts
}

// Ticket is an account's place in the queue.
type Ticket struct {
	Preferences
	AccountID string
	State     lobbyv1.TicketState
	// Lasting marks a ticket that waits while its holder is away. A person can hold one beside a live ticket.
	Lasting bool
	// Away marks a holder whose stream has ended. Such a ticket is not paired, but a reload finds it again.
	Away bool
	// OtherGameBegan is why the server cancelled it.
	OtherGameBegan bool
	TableID        string
	Joined         time.Time
	// Seen is the last sign of its holder, or when it stopped waiting. For a lasting ticket only joining is such a sign.
	Seen time.Time
}

// Choose returns the one of an account's tickets that a request means: the lasting one if it asks for that or there is
// no other. If there is none, the state is unspecified.
func Choose(held []Ticket, lasting bool) (chosen Ticket) {
	for _, t := range held {
		if t.Lasting {
			chosen = t
		} else if !lasting {
			return t
		}
	}
	return chosen
}

// Expires returns when it is dropped, unless its holder shows another sign.
func (t Ticket) Expires() time.Time {
	switch {
	case t.Repeats:
		return t.Seen.Add(DropRepeatingAfter)
	case t.Lasting:
		return t.Seen.Add(DropLastingAfter)
	default:
		return t.Seen.Add(DropAfter)
	}
}

// Silent reports whether its holder has shown no sign for so long that it must be dropped.
func (t Ticket) Silent(now time.Time) bool { return now.After(t.Expires()) }

// NeedsPresence reports whether it is paired only while its holder watches or polls it.
func (t Ticket) NeedsPresence() bool { return !t.Bots && !t.Lasting }

// SeatedAt returns the ticket once it has a table. A repeating one begins to wait again.
func (t Ticket) SeatedAt(tableID string, now time.Time) Ticket {
	t.TableID, t.Seen = tableID, now
	if t.Repeats {
		t.Joined = now
	} else {
		t.State = Matched
	}
	return t
}

// Demand is how many tickets with the same preferences wait to be paired.
type Demand struct {
	Preferences
	Tickets int32
}

// OthersWaiting counts the other tickets that this one could meet.
func (t Ticket) OthersWaiting(demands []Demand) (others int32) {
	for _, demand := range demands {
		if demand.Pool == t.Pool && demand.Counts&t.Counts != 0 {
			others += demand.Tickets
		}
	}
	if !t.Away {
		others--
	}
	return max(0, others)
}
