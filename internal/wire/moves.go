package wire

import (
	"sync"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Step makes a legal move in a state, and describes it as its player knows it, without the position.
func Step(state *otys.State, move otys.Move) *rulesv1.MoveStep {
	step := &rulesv1.MoveStep{Seat: int32(state.SeatToMove()), Move: state.Edition.FormatMove(move), EndsTurn: move.EndsTurn()}
	if move.Verb() == otys.Skip {
		step.SkipReason = SkipReason(state)
	}
	step.Happenings = playLogged(state, move)
	return step
}

// OpenSteps describes legal moves from a state, each with the position after it and every hand open.
func OpenSteps(state otys.State, moves []otys.Move) (steps []*rulesv1.MoveStep) {
	for _, move := range moves {
		step := Step(&state, move)
		step.Position = OpenPosition(&state)
		steps = append(steps, step)
	}
	return steps
}

// OpenPosition shows a state to the seat to move with every hand open, for a game that has no secrets.
func OpenPosition(state *otys.State) *rulesv1.Position {
	view := state.FinalView(state.SeatToMove())
	return Position(&view)
}

// AddLegalMoves puts the decision of the seat to move in its view, and with describe also what each move would do.
func AddLegalMoves(view *rulesv1.View, state *otys.State, describe bool) {
	var room [128]otys.Move
	moves := state.AppendLegal(room[:0])
	view.SkipReason = SkipReason(state)
	view.LegalMoves = make([]string, len(moves))
	for i, move := range moves {
		text, reveals := state.Edition.FormatMove(move), state.Reveals(move)
		view.LegalMoves[i] = text
		if reveals {
			view.RevealingMoves = append(view.RevealingMoves, text)
		}
		if move.EndsTurn() {
			view.TurnEndingMoves = append(view.TurnEndingMoves, text)
		}
		if describe {
			outlook := &rulesv1.Outlook{Move: text}
			if !reveals {
				trial := *state
				outlook.Happenings = playLogged(&trial, move)
			}
			view.Outlooks = append(view.Outlooks, outlook)
		}
	}
}

var logs = sync.Pool{New: func() any { return new(otys.Log) }}

// playLogged makes a move that is known to be legal.
func playLogged(state *otys.State, move otys.Move) []*rulesv1.Happening {
	log := logs.Get().(*otys.Log)
	defer logs.Put(log)
	if *log = (*log)[:0]; state.Play(move, log) != nil {
		panic("a move that was checked is illegal")
	}
	return Happenings(*log)
}
