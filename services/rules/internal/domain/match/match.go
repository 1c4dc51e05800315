// Package match is a hosted game: its deal, who holds its seats, their clocks, and the entries that change it.
// It has no I/O and no clock. A Match never changes once made, so any goroutine may keep one.
//
// Stored logs are replayed by this code, so what an entry means must stay the same in every release.
package match

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Header is what is fixed about a match.
type Header struct {
	Info    *rulesv1.MatchInfo
	Edition *otys.Edition
	// Deal is the JSON of an otys.Deal. It and Salt are secret until the end.
	Deal string
	Salt string
	// StartUptime is when the first clock began.
	StartUptime int64
}

// ID is the match's id.
func (h *Header) ID() string { return h.Info.GetMatchId() }

func (h *Header) deal() (deal otys.Deal, err error) {
	if err := json.Unmarshal([]byte(h.Deal), &deal); err != nil {
		return deal, fmt.Errorf("the deal of match %s is damaged: %w", h.ID(), err)
	}
	return deal, nil
}

// HasLabels reports whether a seat has a label. Labels are the one part of a header that can change: they are erased.
func (h *Header) HasLabels() bool {
	return slices.ContainsFunc(h.Info.GetPlayers(), func(p *rulesv1.Player) bool { return p.GetLabel() != "" })
}

// WithInfo returns the match with a newer copy of its info.
func (m *Match) WithInfo(info *rulesv1.MatchInfo) *Match {
	next, header := *m, *m.Header
	next.Header, header.Info = &header, info
	return &next
}

// Match is a match after some of its entries.
type Match struct {
	*Header
	// Last is the entry that led here; before the first, it has version 0.
	Last Entry

	state  otys.State
	seats  [otys.MaxPlayers]seat
	ending rulesv1.Ending
	// unclaimed is set while the one player left in a tournament's match has yet to show up with a move.
	unclaimed bool
	offer     offer

	// These are milliseconds by the calendar. pausedUntil is 0 unless the match is paused, and pausedFor sums its pauses.
	pausedUntil, pausedFor int64
	// waitBegan is when the seat to move was last waited for afresh, and excused how long it has been stopped since.
	waitBegan, excused int64
}

// Start returns a match before its first entry.
func Start(h *Header) (*Match, error) {
	deal, err := h.deal()
	if err != nil {
		return nil, err
	}
	state, err := otys.NewGame(h.Edition, deal, h.Info.GetOptions().GetDesignerVariant())
	if err != nil {
		return nil, fmt.Errorf("the deal of match %s is damaged: %w", h.ID(), err)
	}
	m := &Match{Header: h, state: state, waitBegan: h.Info.GetStartTime().AsTime().UnixMilli()}
	m.Last.Uptime = h.StartUptime
	for seat := range m.allSeats() {
		m.seat(seat).bank = m.timeControl().start()
	}
	return m, nil
}

// Version is the number of entries so far.
func (m *Match) Version() int32 { return m.Last.Version }

// Seq is the number of moves so far.
func (m *Match) Seq() int32 { return m.Last.Seq + int32(len(m.Last.Moves)) }

// Over reports whether the match has ended, by the rules or otherwise.
func (m *Match) Over() bool { return m.ending != rulesv1.Ending_ENDING_UNSPECIFIED }

// SeatToMove is the seat that must decide, or 0 when the match is over.
func (m *Match) SeatToMove() otys.Seat {
	if m.Over() {
		return 0
	}
	return m.state.SeatToMove()
}

// Wait is whom a match awaits, and until when. It is zero when the match is over.
type Wait struct {
	AccountID string
	// Timed is set while a clock runs, or the patience for an added house bot.
	Timed bool
	// Deadline is in uptime.
	Deadline int64
	// Stopped and Excused are about the stall limit: whether it stands still, and the milliseconds for which it has.
	Stopped bool
	Excused int64
}

// Wait returns whom the match awaits.
func (m *Match) Wait() Wait {
	if m.Over() {
		return Wait{}
	}
	wait := Wait{AccountID: m.controller(m.SeatToMove()), Timed: m.clockRunning()}
	if wait.Timed {
		wait.Deadline = m.Last.Uptime + m.seat(m.SeatToMove()).bank
	} else if m.AwaitsWorker() {
		wait.Timed, wait.Deadline = true, m.Last.Uptime+m.workerPatience()
	} else if m.MayStall() {
		wait.Stopped, wait.Excused = m.stopped(), m.excused
	}
	return wait
}

// Result is the outcome, or nil while the match is in progress.
func (m *Match) Result() *rulesv1.Result {
	if !m.Over() {
		return nil
	}
	result := wire.Result(&m.state.Position, m.ending, m.leavers())
	result.CalledOff, result.ContinuedIn, result.ReplacedSeats = m.calledOff(), m.continuedIn(), m.replacedSeats()
	for s := range m.allSeats() {
		result.Moved = append(result.Moved, m.seat(s).moved)
		if m.seat(s).timeOuts > 0 && !m.seat(s).hadTurn {
			result.NoShows = append(result.NoShows, int32(s))
		}
	}
	return result
}
