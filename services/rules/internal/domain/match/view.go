package match

import (
	"math"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/housebot"
	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
)

// Viewer is who looks at a match, and how. The zero value is a spectator.
type Viewer struct {
	AccountID string
	// Seat is the one of its seats that the account names, or 0.
	Seat          int32
	DescribeMoves bool
	// Now is when they look. Without it, a daily try stays secret.
	Now time.Time
}

// CheckViewer refuses a viewer who names a seat that is not theirs, and a spectator of the daily deal.
func (h *Header) CheckViewer(viewer Viewer) error {
	if viewer.Seat != 0 && h.CheckSeat(viewer.AccountID, viewer.Seat) != nil {
		return refusal.NotYourSeat(int(viewer.Seat))
	}
	if err := h.checkDayClosed(viewer.Now); err != nil && h.CheckSeat(viewer.AccountID, 0) != nil {
		return err
	}
	return nil
}

// SeatOf is the seat whose secrets a viewer may see, or the spectator's.
func (m *Match) SeatOf(viewer Viewer) otys.Seat {
	mover := m.SeatToMove()
	if m.seesOnlyMover(viewer.AccountID) {
		if m.Wait().AccountID == viewer.AccountID && (viewer.Seat == 0 || viewer.Seat == int32(mover)) {
			return mover
		}
		return otys.Spectator
	}
	if viewer.Seat == 0 && m.holds(viewer.AccountID, mover) {
		return mover
	}
	for s := range m.allSeats() {
		if m.holds(viewer.AccountID, s) && (viewer.Seat == 0 || viewer.Seat == int32(s)) {
			return s
		}
	}
	return otys.Spectator
}

// position hides what a seat may not see. Until a match ends, its state leaves this service through here alone.
func position(state *otys.State, seat otys.Seat, over bool) *rulesv1.Position {
	view := state.View(seat)
	if over {
		view = state.FinalView(seat)
	}
	return wire.Position(&view)
}

// View is the match as a viewer may see it at an uptime.
func (m *Match) View(viewer Viewer, uptime int64) *rulesv1.View {
	return m.viewOf(&m.state, m.SeatOf(viewer), viewer, uptime)
}

// viewOf shows this match with a state that may be some staged moves ahead of its own.
func (m *Match) viewOf(state *otys.State, seat otys.Seat, viewer Viewer, uptime int64) *rulesv1.View {
	view := &rulesv1.View{
		MatchId:  m.ID(),
		Seq:      m.Seq(),
		Version:  m.Version(),
		YourSeat: int32(seat),
		Info:     m.Info,
		Seats:    m.seatStatuses(uptime),
		Position: position(state, seat, m.isOpen(viewer.Now)),
		Result:   m.Result(),

		Offer:       m.openOffer(),
		PausedUntil: m.pauseEnd(),
		CanTakeBack: m.canTakeBack(viewer.AccountID),
	}
	if !m.Over() {
		view.SeatToMove = int32(state.SeatToMove())
	}
	if !m.Over() && m.holds(viewer.AccountID, seat) {
		view.PossibleOffers, view.TimeGiftSeconds = m.possibleOffers(seat), int32(m.giftSize()/1000)
	}
	if seat != otys.Spectator && view.SeatToMove == int32(seat) && m.controller(seat) == viewer.AccountID {
		wire.AddLegalMoves(view, state, viewer.DescribeMoves)
	}
	return view
}

func (m *Match) seatStatuses(uptime int64) []*rulesv1.SeatStatus {
	statuses := make([]*rulesv1.SeatStatus, 0, m.state.Players)
	for s := range m.allSeats() {
		statuses = append(statuses, &rulesv1.SeatStatus{
			ControllerId: m.controller(s),
			Left:         m.seat(s).left > 0,
			TimeOuts:     int32(m.seat(s).timeOuts),
			TimeLeftMs:   int32(min(m.timeLeft(s, uptime), math.MaxInt32)),
			ClockRunning: s == m.SeatToMove() && m.clockRunning(),
			HolidayUntil: m.holidayEnd(s),
			TimeGifts:    int32(m.seat(s).gifts),
			Replaced:     m.seat(s).replacedBy != "",
		})
	}
	return statuses
}

// Summary is the match as a list shows it.
func (m *Match) Summary(now Moment) *rulesv1.MatchSummary {
	summary := &rulesv1.MatchSummary{
		Info:       m.Info,
		Round:      int32(m.state.Round),
		Prestige:   wire.Prestige(&m.state.Position),
		SeatToMove: int32(m.SeatToMove()),
		Result:     m.Result(),

		Offer:       m.openOffer(),
		PausedUntil: m.pauseEnd(),
	}
	if !m.Over() {
		summary.Seats = m.seatStatuses(now.Uptime)
	}
	if wait := m.Wait(); m.clockRunning() {
		summary.Deadline = timestamppb.New(now.Time.Add(time.Duration(wait.Deadline-now.Uptime) * time.Millisecond))
	} else if m.MayStall() && !wait.Stopped && !housebot.Is(wait.AccountID) {
		summary.Deadline = timestamppb.New(m.StallTime(now.Time))
	}
	return summary
}
