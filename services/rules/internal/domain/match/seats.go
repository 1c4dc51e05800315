package match

import (
	"cmp"
	"iter"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
)

// seat is what the rules of the game do not know about a seat.
type seat struct {
	// bank is the milliseconds that the seat had left at the last entry.
	bank int64
	// left is 1 for the first leaver, 2 for the next, and 0 for an owner who is still there.
	left     uint8
	timeOuts uint8
	// standIn is set while a house bot finishes a turn in which the owner's time ran out.
	standIn bool
	// replacedBy is the built-in bot that has taken the seat from an added house bot.
	replacedBy string
	// moved is set by the owner's first move, and hadTurn by the first in a turn of their own (see rule 7.2).
	moved, hadTurn bool
	gifts          uint8
	offered        offered
	// holidayUntil is in milliseconds by the calendar, and 0 unless the owner is on holiday.
	holidayUntil int64
	// botVersion is the label that this replica last stored for the seat.
	botVersion string
}

// IsNewBotVersion reports whether the next entry has a label that may not be stored yet. Few plays have.
func (m *Match) IsNewBotVersion(next Entry) bool {
	return next.BotVersion != "" && next.BotVersion != m.seat(next.Seat).botVersion
}

func (m *Match) seat(s otys.Seat) *seat { return &m.seats[s-1] }

func (h *Header) allSeats() iter.Seq[otys.Seat] {
	return func(yield func(otys.Seat) bool) {
		for i := range h.Info.GetPlayers() {
			if !yield(otys.Seat(i + 1)) {
				return
			}
		}
	}
}

func (h *Header) owner(s otys.Seat) string { return h.Info.GetPlayers()[s-1].GetAccountId() }

func (h *Header) isRemoteBot(s otys.Seat) bool {
	return h.Info.GetPlayers()[s-1].GetKind() == rulesv1.AccountKind_ACCOUNT_KIND_BOT
}

func (h *Header) isPerson(s otys.Seat) bool { return !h.isRemoteBot(s) && !housebot.Is(h.owner(s)) }

func (m *Match) controller(s otys.Seat) string {
	seat := m.seat(s)
	if seat.left > 0 || seat.standIn {
		return housebot.StandInID
	}
	return cmp.Or(seat.replacedBy, m.owner(s))
}

// HeldSeats lists the seats that an account owns, and has neither left nor been replaced in.
func (m *Match) HeldSeats(accountID string) (held []otys.Seat) {
	for s := range m.allSeats() {
		if m.holds(accountID, s) {
			held = append(held, s)
		}
	}
	return held
}

func (m *Match) holds(accountID string, s otys.Seat) bool {
	return s != 0 && m.owner(s) == accountID && m.seat(s).left == 0 && m.seat(s).replacedBy == ""
}

// CheckSeat refuses an account that owns no seat here, or not the one that it names.
func (h *Header) CheckSeat(accountID string, named int32) error {
	owns := false
	for s := range h.allSeats() {
		if h.owner(s) == accountID {
			if named == 0 || named == int32(s) {
				return nil
			}
			owns = true
		}
	}
	if owns {
		return refusal.NotYourSeat(int(named))
	}
	return refusal.NotAPlayer()
}

// playingSeat returns the first seat that an account holds in a match in progress, or refuses the account.
func (m *Match) playingSeat(accountID string) (otys.Seat, error) {
	if err := m.CheckSeat(accountID, 0); err != nil {
		return 0, err
	}
	switch held := m.HeldSeats(accountID); {
	case m.Over():
		return 0, refusal.MatchOver()
	case len(held) == 0:
		return 0, refusal.YouLeft()
	default:
		return held[0], nil
	}
}

// leave hands a seat to a house bot for good, and ends the match if that leaves no contest.
func (m *Match) leave(leaver otys.Seat) {
	m.seat(leaver).left = uint8(len(m.leavers()) + 1)
	// An offer was made to other players than those who remain.
	m.seat(leaver).holidayUntil, m.offer.closed = 0, true
	staying, onlyHouseBots := 0, true
	for s := range m.allSeats() {
		if m.seat(s).left == 0 {
			staying++
			onlyHouseBots = onlyHouseBots && housebot.Is(m.owner(s))
		}
	}
	switch {
	case staying == 0:
		m.ending = rulesv1.Ending_ENDING_NO_SHOW
	case staying == 1 || onlyHouseBots:
		m.ending = rulesv1.Ending_ENDING_ABANDONED
	}
}

// noShow removes a tournament's player who never began. If that leaves one player, who may be just as absent,
// the match goes on until that one has moved or is a no-show too.
func (m *Match) noShow(absent otys.Seat) {
	m.seat(absent).timeOuts++
	m.leave(absent)
	for s := range m.allSeats() {
		if seat := m.seat(s); m.Over() && seat.left == 0 && !seat.moved && !housebot.Is(m.owner(s)) {
			m.ending, m.unclaimed = rulesv1.Ending_ENDING_UNSPECIFIED, true
		}
	}
}

// leavers lists the seats that have left, the earliest first.
func (m *Match) leavers() (seats []int32) {
	for order := range uint8(otys.MaxPlayers) {
		for s := range m.allSeats() {
			if m.seat(s).left == order+1 {
				seats = append(seats, int32(s))
			}
		}
	}
	return seats
}
