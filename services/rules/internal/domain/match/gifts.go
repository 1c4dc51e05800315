package match

import (
	"time"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
)

const (
	liveGift    = time.Minute
	maxSlowGift = 24 * time.Hour
	// maxGifts to one seat bounds the log, and how long friends can hold up a tournament.
	maxGifts = 30
	// maxClock still fits a view's time_left_ms.
	maxClock = 24 * 24 * time.Hour
)

// giftSize is the milliseconds that one player can give another, or 0.
func (h *Header) giftSize() int64 {
	switch control := h.timeControl(); {
	case h.Info.GetOptions().GetNoMoreTime():
		return 0
	case control.bank > 0:
		return liveGift.Milliseconds()
	default:
		return min(control.turn, maxSlowGift.Milliseconds())
	}
}

// ProposeGift returns the entry in which a player gives a seat its gift of a number, or none if it has had that one.
func (m *Match) ProposeGift(accountID string, named, number int32, now Moment) (Entry, error) {
	if _, err := m.playingSeat(accountID); err != nil {
		return Entry{}, err
	}
	if named < 1 || named > int32(m.state.Players) {
		return Entry{}, refusal.OutOfRange("seat", int(named), 1, int(m.state.Players))
	}
	to := otys.Seat(named)
	switch had := int32(m.seat(to).gifts); {
	case !m.Timed():
		return Entry{}, refusal.NoClock()
	case m.giftSize() == 0:
		return Entry{}, refusal.CourtesyOff()
	case number < 1 || number > had+1:
		return Entry{}, refusal.OutOfRange("number", int(number), 1, int(had+1))
	case m.owner(to) == accountID || housebot.Is(m.controller(to)):
		return Entry{}, refusal.CannotGetTime()
	case number <= had:
		return Entry{}, nil
	case had == maxGifts || m.timeLeft(to, now.Uptime)+m.giftSize() > maxClock.Milliseconds():
		return Entry{}, refusal.TooMuchTimeGiven()
	}
	entry := m.nextEntry(rulesv1.EntryKind_ENTRY_KIND_TIME_GIVEN, to, accountID, nil, now)
	entry.Millis = m.giftSize()
	return entry, nil
}
