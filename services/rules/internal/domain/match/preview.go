package match

import (
	"errors"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
)

// maxWhyNot bounds the moves that a preview only checks.
const maxWhyNot = 8

// Preview shows a player what some moves would lead to, and why some others could not follow them.
func (m *Match) Preview(play Play, asked *rulesv1.PreviewRequest, now Moment) (*rulesv1.PreviewResponse, error) {
	whyNot := asked.GetWhyNot()
	if len(whyNot) > maxWhyNot {
		return nil, refusal.MoveCount(len(whyNot), 0, maxWhyNot)
	}
	state, err := m.previewStart(play, asked.GetAhead(), now)
	if err != nil {
		return nil, err
	}
	staged, err := m.stageFrom(state, play.Moves, false)
	if err != nil {
		return nil, err
	}
	mover := state.SeatToMove()
	// Checking the next seat's moves would tell the mover what is in that seat's hand.
	if len(whyNot) > 0 && staged.SeatToMove() != mover {
		return nil, refusal.MoveMustBeLast(m.Edition.FormatMove(play.Moves[len(play.Moves)-1]))
	}
	preview := &rulesv1.PreviewResponse{
		View: m.viewOf(&staged, mover, Viewer{AccountID: play.ActorID, DescribeMoves: asked.GetDescribeMoves()}, now.Uptime),
	}
	preview.View.Seq += int32(len(play.Moves))
	narrator := Narrator{seat: mover}
	for _, move := range play.Moves {
		preview.Steps = append(preview.Steps, narrator.Step(&state, move, false))
	}
	for _, text := range whyNot {
		move, err := m.Edition.ParseMove(text)
		if err == nil {
			err = staged.Check(move)
		}
		if reason, ok := errors.AsType[*otys.MoveError](err); ok {
			preview.Refusals = append(preview.Refusals, &rulesv1.Refusal{Move: text, Reason: reason.Reason, Arguments: reason.Args, Message: reason.Message})
		}
	}
	return preview, nil
}

// previewStart is the stored game, or for a player who looks ahead while waiting, one in which their turn begins.
func (m *Match) previewStart(play Play, ahead bool, now Moment) (otys.State, error) {
	seat := m.SeatOf(Viewer{AccountID: play.ActorID, Seat: play.Seat})
	if !ahead || m.Over() || play.Seq != m.Seq() || seat == otys.Spectator || seat == m.SeatToMove() {
		return m.state, m.checkTurn(play, now)
	}
	// It is made from the seat's view, so it holds no secret to give away. The turn in progress stops where it is.
	view := m.state.View(seat)
	view.Colony.DeckCount += view.Turn.DrawnCount
	view.Turn = otys.Turn{Seat: seat, Step: otys.StepKey}
	view, err := otys.NewView(view, nil)
	if err != nil {
		return m.state, err
	}
	return view.Sample(0), nil
}
