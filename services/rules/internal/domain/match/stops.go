package match

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// A stop is a pause or a holiday. It lasts from one entry to another, whatever the time: the first entry only says
// when the second is due.

// stopped reports whether the seat to move is excused from moving.
func (m *Match) stopped() bool {
	return !m.Over() && (m.pausedUntil != 0 || m.seat(m.SeatToMove()).holidayUntil != 0)
}

// NextStopEnd is when a stop must next be ended, in milliseconds by the calendar, or 0 if there is none.
func (m *Match) NextStopEnd() int64 {
	if m.Over() {
		return 0
	}
	next := m.pausedUntil
	for _, seat := range m.seats {
		if seat.holidayUntil != 0 && (next == 0 || seat.holidayUntil < next) {
			next = seat.holidayUntil
		}
	}
	return next
}

// ProposeStopEnd returns the entry that ends one stop whose time has come, and otherwise none.
func (m *Match) ProposeStopEnd(now Moment) (Entry, error) {
	due := m.NextStopEnd()
	if due == 0 || due > now.Time.UnixMilli() {
		return Entry{}, nil
	}
	for s := range m.allSeats() {
		if m.seat(s).holidayUntil == due {
			return m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_HOLIDAY_ENDED, s, "", nil, now), nil
		}
	}
	return m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_RESUMED, 0, "", nil, now), nil
}

// StartsClockUnasked reports whether the next entry ends the stop of the seat to move, without its owner's doing.
func (m *Match) StartsClockUnasked(next Entry) bool {
	if !m.stopped() {
		return false
	}
	moverID, holidayUntil := m.owner(m.SeatToMove()), m.seat(m.SeatToMove()).holidayUntil
	switch next.Kind {
	case rulesv1.EntryKind_ENTRY_KIND_RESUMED:
		return holidayUntil == 0 && next.ActorID != moverID
	case rulesv1.EntryKind_ENTRY_KIND_HOLIDAY_ENDED:
		return m.pausedUntil == 0 && m.owner(next.Seat) == moverID && next.Time.UnixMilli() >= holidayUntil
	default:
		return false
	}
}

// HonoursHolidays reports whether a holiday stops anything here: a slow clock, or the limit on stalling.
func (m *Match) HonoursHolidays() bool {
	return !m.Over() && !m.Info.GetOptions().GetNoHolidays() && (m.timeControl().turn > 0 || m.MayStall())
}

// ProposeHoliday returns the entry that brings the match in line with the end of a player's latest holiday, which is
// past or zero if they are not on one. It returns none if the match is in line.
func (m *Match) ProposeHoliday(accountID string, end time.Time, now Moment) Entry {
	held := m.HeldSeats(accountID)
	if len(held) == 0 || !m.HonoursHolidays() {
		return Entry{}
	}
	switch known, away := m.seat(held[0]).holidayUntil, end.After(now.Time); {
	case away && known != end.UnixMilli():
		entry := m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_HOLIDAY_BEGAN, held[0], "", nil, now)
		entry.Millis = end.UnixMilli()
		return entry
	case !away && known != 0:
		return m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_HOLIDAY_ENDED, held[0], "", nil, now)
	}
	return Entry{}
}

// setHoliday marks all the seats that one seat's owner holds.
func (m *Match) setHoliday(of otys.Seat, until int64) {
	for _, s := range m.HeldSeats(m.owner(of)) {
		m.seat(s).holidayUntil = until
	}
}

func timestampOrNil(millis int64) *timestamppb.Timestamp {
	if millis == 0 {
		return nil
	}
	return timestamppb.New(time.UnixMilli(millis))
}

func (m *Match) pauseEnd() *timestamppb.Timestamp {
	if m.Over() {
		return nil
	}
	return timestampOrNil(m.pausedUntil)
}

func (m *Match) holidayEnd(s otys.Seat) *timestamppb.Timestamp {
	if m.Over() {
		return nil
	}
	return timestampOrNil(m.seat(s).holidayUntil)
}
