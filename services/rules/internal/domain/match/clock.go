package match

import (
	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// timeOutsToLeave is the time-out that costs a player their seat.
const timeOutsToLeave = 3

// pace is a time control in milliseconds: a bank and an increment, or a time for each turn, or neither.
type pace struct{ bank, increment, turn int64 }

func (h *Header) pace() pace {
	control := h.Info.GetOptions().GetTimeControl()
	const second = 1000
	return pace{
		bank:      second * int64(control.GetBankSeconds()),
		increment: second * int64(control.GetIncrementSeconds()),
		turn:      second * int64(control.GetTurnSeconds()),
	}
}

func (p pace) start() int64 { return p.bank + p.turn }

// Timed reports whether the match has a clock.
func (h *Header) Timed() bool { return h.pace().start() > 0 }

// clockRunning reports whether the seat to move is using up its time. House bots have none to use.
func (m *Match) clockRunning() bool {
	return m.Timed() && !m.Over() && !housebot.Is(m.controller(m.SeatToMove()))
}

// timeLeft is a seat's milliseconds at an uptime.
func (m *Match) timeLeft(s otys.Seat, uptime int64) int64 {
	bank := m.seat(s).bank
	if s == m.SeatToMove() && m.clockRunning() {
		// Replicas' clocks may differ a little, which must not add time.
		bank -= max(uptime-m.Last.Uptime, 0)
	}
	return max(bank, 0)
}

// overdue reports whether the seat to move has run out of time.
func (m *Match) overdue(uptime int64) bool {
	wait := m.Wait()
	return wait.Timed && uptime >= wait.Deadline
}

// passClock settles the clocks when a seat has surfaced or stayed, in its own turn or in another's (rule 7.2).
func (m *Match) passClock(from otys.Seat, ownTurn bool) {
	pace, seat := m.pace(), m.seat(from)
	switch {
	case pace.turn > 0:
		seat.bank = pace.turn
	case ownTurn:
		seat.bank += pace.increment
	}
	if !m.state.Over() {
		// A bank that a decision in another's turn has emptied must not forfeit the next decision as well.
		next := m.seat(m.state.SeatToMove())
		if next.bank == 0 || m.state.Turn.Step == otys.StepKey {
			next.bank = max(next.bank, pace.increment)
		}
	}
}

// forfeitTurn is what comes of running out of time in one's own turn, or of stalling a match that has no clock.
func (m *Match) forfeitTurn(s otys.Seat) {
	seat := m.seat(s)
	seat.timeOuts++
	switch {
	case seat.hadTurn && m.Timed() && seat.timeOuts < timeOutsToLeave:
		seat.standIn = true
	case seat.hadTurn || m.Info.GetTournamentId() != "":
		m.leave(s)
	default:
		m.leave(s)
		m.ending = rulesv1.Ending_ENDING_NO_SHOW
	}
}
