package match

import (
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/wire"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Teller tells of past moves as one seat may know them.
type Teller struct {
	seat otys.Seat
	// over is set when the game has no secrets left.
	over bool
}

// TellAll returns a teller who hides nothing, for a game that is not being played here.
func TellAll() Teller { return Teller{over: true} }

// Teller returns a teller of this match's past, for what a viewer may know now.
func (m *Match) Teller(viewer Viewer) Teller {
	return Teller{seat: m.seatOf(viewer), over: m.Over()}
}

// Position shows a state.
func (t Teller) Position(state *otys.State) *rulesv1.Position { return position(state, t.seat, t.over) }

// PositionOf shows an earlier state of the match.
func (t Teller) PositionOf(m *Match) *rulesv1.Position { return t.Position(&m.state) }

// Step makes a legal move in a state, and tells of it.
func (t Teller) Step(state *otys.State, move otys.Move, withPosition bool) *rulesv1.MoveStep {
	mover := state.SeatToMove()
	step := &rulesv1.MoveStep{Seat: int32(mover), Move: state.Edition.FormatMoveForOthers(move), EndsTurn: move.EndsTurn()}
	if move.Verb() == otys.Skip {
		step.SkipReason = wire.SkipReason(state)
	}
	if t.over || t.seat == mover {
		step.Move = state.Edition.FormatMove(move)
	}
	step.Happenings = playAndTell(state, move)
	if withPosition {
		step.Position = t.Position(state)
	}
	return step
}

// Entries tells of the entries that followed an earlier state of the match. The last steps get their positions.
func (t Teller) Entries(from *Match, entries []Entry, positions int) []*rulesv1.Entry {
	state, stepsLeft := from.state, 0
	for _, entry := range entries {
		stepsLeft += len(entry.Moves)
	}
	told := make([]*rulesv1.Entry, len(entries))
	for i, entry := range entries {
		told[i] = entry.heading()
		for _, move := range entry.Moves {
			told[i].Steps = append(told[i].Steps, t.Step(&state, move, stepsLeft <= positions))
			stepsLeft--
		}
	}
	return told
}

// LastForEvents tells a spectator of the last entry, with its moves but not their happenings.
func (m *Match) LastForEvents() *rulesv1.Entry {
	told := m.Last.heading()
	for _, move := range m.Last.Moves {
		told.Steps = append(told.Steps, &rulesv1.MoveStep{Seat: told.Seat, Move: m.Edition.FormatMoveForOthers(move), EndsTurn: move.EndsTurn()})
	}
	return told
}

func (e Entry) heading() *rulesv1.Entry {
	if e.Kind == kindNoShow {
		e.Kind = rulesv1.EntryKind_ENTRY_KIND_TIME_OUT
	}
	return &rulesv1.Entry{Version: e.Version, Kind: e.Kind, Seat: int32(e.Seat), ActorId: e.ActorID, Time: timestamppb.New(e.Time), Seq: e.Seq}
}

// playAndTell makes a move that is known to be legal.
func playAndTell(state *otys.State, move otys.Move) []*rulesv1.Happening {
	log := make(otys.Log, 0, 4)
	if state.Play(move, &log) != nil {
		panic("a move that was checked is illegal")
	}
	return wire.Happenings(log)
}
