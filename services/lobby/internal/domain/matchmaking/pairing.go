// Package matchmaking groups the tickets of one queue by rating. It has no store and no clock.
package matchmaking

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/otys-online/otys/pkg/otys"
)

const (
	// The gap in mu that a ticket accepts. One mu is 25 rating points.
	firstGap     = 3.0
	gapPerSecond = 0.4

	// rematchWait is how long two tickets from one table wait for other opponents before they meet again.
	rematchWait = 5 * time.Second
)

// Ticket is one account that waits.
type Ticket struct {
	AccountID string
	// Mu has its strength at each player count that it accepts.
	Mu     map[int]float64
	Waited time.Duration
	// Earned is a wait that a bot on the ladder has behind it. It need not sit that out again for each of its games.
	Earned time.Duration
	// HasSpareRoom marks a bot that plays several games at once. It takes its last opponent again if there is no other.
	HasSpareRoom bool
	// LastTableID is the table that a repeating ticket came from.
	LastTableID string
	// OwnerID is the person behind the account. BarredIDs are the people whom a person shuns, or whose bots a bot has no more room for.
	OwnerID   string
	BarredIDs []string
}

func (t *Ticket) gap() float64 {
	return firstGap + gapPerSecond*max(t.Waited, t.Earned).Seconds()
}

// avoids reports whether two tickets must not meet now. As a last resort, bots with room to spare meet again at once.
func (t *Ticket) avoids(other *Ticket, lastResort bool) bool {
	switch {
	case slices.Contains(t.BarredIDs, other.OwnerID) || slices.Contains(other.BarredIDs, t.OwnerID):
		return true
	case lastResort && t.HasSpareRoom && other.HasSpareRoom:
		return false
	}
	return t.LastTableID != "" && t.LastTableID == other.LastTableID && min(t.Waited, other.Waited) < rematchWait
}

// Pair returns the groups that should play now, each ticket in at most one. Whoever has waited longest
// chooses first: the largest table that the nearest ratings can fill. A group's ratings may differ by the
// mean of its gaps, so a long wait helps, but does not hand a newcomer any opponent at all.
func Pair(tickets []*Ticket) [][]*Ticket {
	var lines []*line
	for players := otys.MaxPlayers; players >= otys.MinPlayers; players-- {
		lines = append(lines, newLine(tickets, players))
	}
	byWait := slices.SortedStableFunc(slices.Values(tickets), func(a, b *Ticket) int { return cmp.Compare(b.Waited, a.Waited) })

	var groups [][]*Ticket
	for _, lastResort := range []bool{false, true} {
		for _, ticket := range byWait {
			if lastResort && !ticket.HasSpareRoom {
				continue
			}
			for _, line := range lines {
				if group := line.groupAround(ticket, lastResort); group != nil {
					groups = append(groups, group)
					removeFromAll(lines, group)
					break
				}
			}
		}
	}
	return groups
}

func removeFromAll(lines []*line, group []*Ticket) {
	for _, line := range lines {
		for _, ticket := range group {
			line.remove(ticket)
		}
	}
}

// line links the unpaired tickets that accept one player count, in order of rating.
type line struct {
	players int
	places  map[*Ticket]*place
}

type place struct {
	ticket       *Ticket
	mu           float64
	below, above *place
}

func newLine(tickets []*Ticket, players int) *line {
	l := &line{players: players, places: map[*Ticket]*place{}}
	var ordered []*place
	for _, ticket := range tickets {
		if mu, ok := ticket.Mu[players]; ok {
			l.places[ticket] = &place{ticket: ticket, mu: mu}
			ordered = append(ordered, l.places[ticket])
		}
	}
	slices.SortStableFunc(ordered, func(a, b *place) int { return cmp.Compare(a.mu, b.mu) })
	for i := 1; i < len(ordered); i++ {
		ordered[i-1].above, ordered[i].below = ordered[i], ordered[i-1]
	}
	return l
}

func (l *line) remove(ticket *Ticket) {
	p, ok := l.places[ticket]
	if !ok {
		return
	}
	delete(l.places, ticket)
	if p.below != nil {
		p.below.above = p.above
	}
	if p.above != nil {
		p.above.below = p.below
	}
}

// groupAround returns the ticket with its nearest neighbours, or nil if they are too few or too far apart.
func (l *line) groupAround(ticket *Ticket, lastResort bool) []*Ticket {
	centre, ok := l.places[ticket]
	if !ok {
		return nil
	}
	group := []*Ticket{ticket}
	below, above := centre.below, centre.above
	low, high, gaps := centre.mu, centre.mu, ticket.gap()
	for len(group) < l.players {
		var next *place
		switch {
		case below == nil && above == nil:
			return nil
		case centre.distanceTo(below) <= centre.distanceTo(above):
			next, below = below, below.below
		default:
			next, above = above, above.above
		}
		if !slices.ContainsFunc(group, func(member *Ticket) bool { return next.ticket.avoids(member, lastResort) }) {
			group = append(group, next.ticket)
			low, high, gaps = min(low, next.mu), max(high, next.mu), gaps+next.ticket.gap()
		}
	}
	if high-low > gaps/float64(l.players) {
		return nil
	}
	return group
}

func (p *place) distanceTo(other *place) float64 {
	if other == nil {
		return math.Inf(1)
	}
	return math.Abs(other.mu - p.mu)
}
