package match

import (
	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// timeOutsToLeave is how many time-outs cost a player their seat.
const timeOutsToLeave = 3

// timeControl is a time control in milliseconds: a bank and an increment, or a time for each turn, or neither.
type timeControl struct{ bank, increment, turn int64 }

func (h *Header) timeControl() timeControl {
	control := h.Info.GetOptions().GetTimeControl()
	const second = 1000
	return timeControl{
		bank:      second * int64(control.GetBankSeconds()),
		increment: second * int64(control.GetIncrementSeconds()),
		turn:      second * int64(control.GetTurnSeconds()),
	}
}

func (p timeControl) start() int64 { return p.bank + p.turn }

// Timed reports whether the match has a clock.
func (h *Header) Timed() bool { return h.timeControl().start() > 0 }

// clockRunning reports whether the seat to move is using up its time. House bots have none to use.
func (m *Match) clockRunning() bool {
	return m.Timed() && !m.Over() && !m.stopped() && !housebot.Is(m.controller(m.SeatToMove()))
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

// Overdue reports whether the seat to move has run out of time.
func (m *Match) Overdue(uptime int64) bool {
	wait := m.Wait()
	return wait.Timed && uptime >= wait.Deadline
}

// passClock settles the clocks when a seat has surfaced or stayed, in its own turn or in another's (rule 7.2).
func (m *Match) passClock(from otys.Seat, ownTurn bool) {
	control, seat := m.timeControl(), m.seat(from)
	switch {
	case control.turn > 0:
		seat.bank = control.turn
	case ownTurn:
		seat.bank += control.increment
	}
	if !m.state.Over() {
		// A seat that ran out of time in another's turn (rule 7.2) needs some time for its next decision.
		next := m.seat(m.state.SeatToMove())
		if next.bank == 0 || m.state.Turn.Step == otys.StepKey {
			next.bank = max(next.bank, control.increment)
		}
	}
}

// forfeitTurn applies the penalty for running out of time in one's own turn, or of stalling a match that has no clock.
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
