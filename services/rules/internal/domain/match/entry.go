package match

import (
	"errors"
	"fmt"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Entry is one change to a match: a whole play, a resignation, a time-out, an abort or a courtesy.
type Entry struct {
	// Version is the match's after it, and Seq the number of moves before it.
	Version, Seq int32
	Kind         rulesv1.EntryKind
	Seat         otys.Seat
	ActorID      string
	Moves        []otys.Move
	// Millis is the time that a gift adds, or when by the calendar a pause or a holiday is due to end.
	// For a take-back it is the seq at which the game goes on.
	Millis int64
	// BotVersion is the label of the worker that sent a bot's play. It is stored beside the log, and not read back.
	BotVersion string
	Moment
}

// kindNoShow is stored for a time-out before a first turn in a tournament, and shown as a time-out.
// Earlier releases stored a plain time-out there, which keeps its meaning: it gives the last player the win at once.
const kindNoShow rulesv1.EntryKind = 100

// kindTakenBack ends a practice game that goes on as another match, and is shown as an abort.
const kindTakenBack rulesv1.EntryKind = 101

// isCourtesy reports whether an entry is about more time, an offer, a pause, a holiday or a bot's replacement.
// The turn goes on after it.
func (e Entry) isCourtesy() bool {
	return e.Kind >= rulesv1.EntryKind_ENTRY_KIND_TIME_GIVEN && e.Kind < kindNoShow
}

// Moment is when something happens: by the calendar, and in the milliseconds of uptime that clocks run on.
type Moment struct {
	Time   time.Time
	Uptime int64
}

// After returns the match after some entries. It fails only if they do not belong here.
func (m *Match) After(entries ...Entry) (*Match, error) {
	if len(entries) == 0 {
		return m, nil
	}
	next := *m
	for _, entry := range entries {
		if err := next.apply(entry); err != nil {
			return nil, fmt.Errorf("entry %d of match %s is damaged: %w", entry.Version, m.ID(), err)
		}
	}
	return &next, nil
}

func (m *Match) apply(e Entry) error {
	if e.Version != m.Version()+1 || e.Seq != m.Seq() || m.Over() || e.Seat > otys.Seat(m.state.Players) {
		return fmt.Errorf("it does not follow entry %d", m.Version())
	}
	mover := m.SeatToMove()
	ownTurn := mover == m.state.Turn.Seat
	m.seat(mover).bank = m.timeLeft(mover, e.Uptime)
	m.countCalendarTime(e)
	m.Last = e
	if e.isCourtesy() {
		return m.applyCourtesy(e)
	}

	switch e.Kind {
	case rulesv1.EntryKind_ENTRY_KIND_PLAY:
		if e.BotVersion != "" {
			m.seat(mover).botVersion = e.BotVersion
		}
		if seat := m.seat(mover); m.holds(m.owner(mover), mover) && !seat.standIn && e.Seq >= m.Info.GetPractice().GetStartSeq() {
			seat.moved, seat.hadTurn = true, seat.hadTurn || ownTurn
			if m.unclaimed {
				m.ending = rulesv1.Ending_ENDING_ABANDONED
			}
		}
	case kindNoShow:
		m.noShow(mover)
	case rulesv1.EntryKind_ENTRY_KIND_RESIGNATION:
		m.leave(e.Seat)
	case rulesv1.EntryKind_ENTRY_KIND_TIME_OUT:
		if ownTurn || !m.Timed() {
			m.forfeitTurn(mover)
		}
	case rulesv1.EntryKind_ENTRY_KIND_ABORT, kindTakenBack:
		m.ending = rulesv1.Ending_ENDING_ABORTED
	default:
		return fmt.Errorf("its kind %d is unknown", e.Kind)
	}

	for _, move := range e.Moves {
		if m.state.Play(move, nil) != nil {
			// The engine's reason could name a hidden card, and this error goes to the log.
			return errors.New("it has an illegal move")
		}
		if move.EndsTurn() {
			m.seat(mover).standIn = false
			m.passClock(mover, ownTurn)
		}
	}
	if m.state.Over() {
		m.ending = rulesv1.Ending_ENDING_PLAYED_OUT
	}
	return nil
}

// countCalendarTime accounts for the time between the last entry and the next.
func (m *Match) countCalendarTime(next Entry) {
	passed := max(next.Time.UnixMilli()-m.lastTime(), 0)
	if m.pausedUntil != 0 {
		m.pausedFor += passed
	}
	if !next.isCourtesy() {
		m.waitBegan, m.excused = next.Time.UnixMilli(), 0
	} else if m.stopped() {
		m.excused += passed
	}
}

// lastTime is when the match last changed, in milliseconds by the calendar.
func (m *Match) lastTime() int64 {
	if m.Version() == 0 {
		return m.waitBegan
	}
	return m.Last.Time.UnixMilli()
}

func (m *Match) applyCourtesy(e Entry) error {
	if e.Seat == 0 && e.Kind != rulesv1.EntryKind_ENTRY_KIND_RESUMED {
		return errors.New("it has no seat")
	}
	switch e.Kind {
	case rulesv1.EntryKind_ENTRY_KIND_TIME_GIVEN:
		m.seat(e.Seat).bank += e.Millis
		m.seat(e.Seat).gifts++
	case rulesv1.EntryKind_ENTRY_KIND_PAUSE_OFFERED:
		m.makeOffer(pause, e.Seat)
	case rulesv1.EntryKind_ENTRY_KIND_CALL_OFF_OFFERED:
		m.makeOffer(callOff, e.Seat)
	case rulesv1.EntryKind_ENTRY_KIND_OFFER_ACCEPTED:
		m.accept(e.Seat)
	case rulesv1.EntryKind_ENTRY_KIND_OFFER_DECLINED, rulesv1.EntryKind_ENTRY_KIND_OFFER_WITHDRAWN:
		m.offer.closed, m.offer.declined = true, e.Seat
		// A withdrawn offer may never have been seen, so it must not shorten the pause.
		if m.offer.kind == resume && e.Kind == rulesv1.EntryKind_ENTRY_KIND_OFFER_WITHDRAWN {
			m.pausedUntil = m.offer.pauseEndBefore
		}
	case rulesv1.EntryKind_ENTRY_KIND_PAUSED:
		m.agree(pause, e.Seat)
		m.pausedUntil = e.Millis
	case rulesv1.EntryKind_ENTRY_KIND_RESUME_OFFERED:
		m.offerResumption(e)
	case rulesv1.EntryKind_ENTRY_KIND_RESUMED:
		m.endPause(e.Seat)
	case rulesv1.EntryKind_ENTRY_KIND_CALLED_OFF:
		m.agree(callOff, e.Seat)
		m.ending = rulesv1.Ending_ENDING_ABORTED
	case rulesv1.EntryKind_ENTRY_KIND_HOLIDAY_BEGAN:
		m.setHoliday(e.Seat, e.Millis)
	case rulesv1.EntryKind_ENTRY_KIND_HOLIDAY_ENDED:
		m.setHoliday(e.Seat, 0)
	case rulesv1.EntryKind_ENTRY_KIND_BOT_REPLACED:
		m.replace(m.owner(e.Seat), e.ActorID)
	default:
		return fmt.Errorf("its kind %d is unknown", e.Kind)
	}
	return nil
}
