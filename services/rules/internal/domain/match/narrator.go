package match

import (
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Narrator describes past moves, and hides what one seat may not know.
type Narrator struct {
	seat otys.Seat
	// over is set when the game has no secrets left.
	over bool
}

// OpenNarrator returns a narrator who hides nothing, for a game that is not being played here.
func OpenNarrator() Narrator { return Narrator{over: true} }

// Narrator returns a narrator of this match's past, for what a viewer may know now.
func (m *Match) Narrator(viewer Viewer) Narrator {
	return Narrator{seat: m.SeatOf(viewer), over: m.isOpen(viewer.Now)}
}

// Position shows a state.
func (t Narrator) Position(state *otys.State) *rulesv1.Position {
	return position(state, t.seat, t.over)
}

// PositionOf shows an earlier state of the match.
func (t Narrator) PositionOf(m *Match) *rulesv1.Position { return t.Position(&m.state) }

// Step makes a legal move in a state, and describes it.
func (t Narrator) Step(state *otys.State, move otys.Move, withPosition bool) *rulesv1.MoveStep {
	mover := state.SeatToMove()
	step := wire.Step(state, move)
	if !t.over && t.seat != mover {
		step.Move = state.Edition.FormatMoveForOthers(move)
	}
	if withPosition {
		step.Position = t.Position(state)
	}
	return step
}

// Entries describes the entries that followed an earlier state of the match. The last steps get their positions.
func (t Narrator) Entries(from *Match, entries []Entry, positions int) []*rulesv1.Entry {
	state, stepsLeft := from.state, 0
	for _, entry := range entries {
		stepsLeft += len(entry.Moves)
	}
	out := make([]*rulesv1.Entry, len(entries))
	for i, entry := range entries {
		out[i] = entry.heading()
		for _, move := range entry.Moves {
			out[i].Steps = append(out[i].Steps, t.Step(&state, move, stepsLeft <= positions))
			stepsLeft--
		}
	}
	return out
}

// LastForEvents describes the last entry for a spectator, with its moves but not their happenings.
func (m *Match) LastForEvents() *rulesv1.Entry {
	out := m.Last.heading()
	if moves := m.Last.Moves; m.Day() != "" && len(moves) > 0 {
		// Moves name the cards and divers of the daily deal. The bots only need to know whether the turn goes on.
		out.Steps = []*rulesv1.MoveStep{{Seat: out.Seat, EndsTurn: moves[len(moves)-1].EndsTurn()}}
		return out
	}
	for _, move := range m.Last.Moves {
		out.Steps = append(out.Steps, &rulesv1.MoveStep{Seat: out.Seat, Move: m.Edition.FormatMoveForOthers(move), EndsTurn: move.EndsTurn()})
	}
	return out
}

func (e Entry) heading() *rulesv1.Entry {
	switch e.Kind {
	case kindNoShow:
		e.Kind = rulesv1.EntryKind_ENTRY_KIND_TIME_OUT
	case kindTakenBack:
		e.Kind = rulesv1.EntryKind_ENTRY_KIND_ABORT
	}
	out := &rulesv1.Entry{Version: e.Version, Kind: e.Kind, Seat: int32(e.Seat), ActorId: e.ActorID, Time: timestamppb.New(e.Time), Seq: e.Seq}
	if e.Kind == rulesv1.EntryKind_ENTRY_KIND_TIME_GIVEN {
		out.SecondsGiven = int32(e.Millis / 1000)
	}
	return out
}
