package match

import (
	"errors"
	"fmt"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Entry is one change to a match: a whole play, a resignation, a time-out or an abort.
type Entry struct {
	// Version is the match's after it, and Seq the number of moves before it.
	Version, Seq int32
	Kind         rulesv1.EntryKind
	Seat         otys.Seat
	ActorID      string
	Moves        []otys.Move
	Moment
}

// kindNoShow is stored for a time-out before a first turn in a tournament, and shown as a time-out.
// Earlier releases stored a plain time-out there, which keeps its meaning: it gives the last player the win at once.
const kindNoShow rulesv1.EntryKind = 100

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
	m.Last = e

	switch e.Kind {
	case rulesv1.EntryKind_ENTRY_KIND_PLAY:
		if seat := m.seat(mover); seat.left == 0 && !seat.standIn {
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
	case rulesv1.EntryKind_ENTRY_KIND_ABORT:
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
