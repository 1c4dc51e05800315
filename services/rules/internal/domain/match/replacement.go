package match

import (
	"slices"
	"time"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	// WorkerPatience is the uptime for which a match waits for each decision of an added house bot, which has no clock.
	// It is the same whether its workers are gone, hang or give illegal moves.
	WorkerPatience = 30 * time.Second
	// LongestWorkerPatience is for slow games, which must outlast a night without workers, and for a long queue.
	LongestWorkerPatience = 24 * time.Hour
)

// workerPatience is in milliseconds. With a slow clock it is the time for a turn.
func (h *Header) workerPatience() int64 {
	return min(max(h.timeControl().turn, WorkerPatience.Milliseconds()), LongestWorkerPatience.Milliseconds())
}

// NeedsUptime reports whether a match can have deadlines, so that its entries must have the uptime.
func NeedsUptime(info *rulesv1.MatchInfo) bool {
	return info.GetOptions().GetTimeControl() != nil ||
		slices.ContainsFunc(info.GetPlayers(), func(p *rulesv1.Player) bool { return housebot.IsAdded(p.GetAccountId()) })
}

// AwaitsWorker reports whether the patience for an added house bot is running out.
func (m *Match) AwaitsWorker() bool {
	return !m.Over() && housebot.IsAdded(m.controller(m.SeatToMove())) && !m.stopped()
}

// KeptWaiting reports whether an answer at an uptime has taken longer than a bot that keeps up would.
func (m *Match) KeptWaiting(uptime int64) bool {
	return uptime-m.Last.Uptime >= WorkerPatience.Milliseconds()
}

// Overtook reports whether a play is an added house bot's answer to a turn that has gone, as when its opponent has
// resigned. Its workers cannot know that while the turn is in their queue. It is false once the bot has been replaced.
func (m *Match) Overtook(play Play) bool {
	return housebot.IsAdded(play.ActorID) && (m.Over() || play.Seq < m.Seq()) && len(m.HeldSeats(play.ActorID)) > 0
}

// replacement is the entry in which a built-in bot takes over from a seat's owner. The entry names that bot,
// since a later release may choose another.
func (m *Match) replacement(s otys.Seat, now Moment) Entry {
	builtIn := housebot.Replacement(m.Info.GetPlayers()[s-1].GetFixedRating())
	return m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_BOT_REPLACED, s, builtIn.ID(), nil, now)
}

func (m *Match) replace(ownerID, builtInID string) {
	for _, s := range m.HeldSeats(ownerID) {
		m.seat(s).replacedBy = builtInID
	}
}

func (m *Match) replacedSeats() (seats []int32) {
	for s := range m.allSeats() {
		if m.seat(s).replacedBy != "" {
			seats = append(seats, int32(s))
		}
	}
	return seats
}

// seesOnlyMover reports whether an account is shown no seat but the one that it must decide for. So it is for a
// built-in bot, and for an added one whose seats are rivals.
func (m *Match) seesOnlyMover(accountID string) bool {
	if housebot.IsAdded(accountID) {
		return !m.Over() && len(m.HeldSeats(accountID)) > 1
	}
	return housebot.IsBuiltIn(accountID)
}
