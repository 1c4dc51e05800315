package puzzle

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/otys-online/otys/pkg/otys"
)

// Verdict says how an attempt stands.
type Verdict int

// The verdicts, with the numbers of PuzzleVerdict in puzzle_service.proto.
const (
	// Open is an attempt before the end of its first turn.
	Open Verdict = iota
	// OnTrack is one whose first of two turns can still lead to the goal.
	OnTrack
	Solved
	Failed
)

// The errors of [Attempt.Play], beside those of the engine.
var (
	ErrHidden = errors.New("the move needs a hidden card or token")
	ErrEnded  = errors.New("the attempt has ended")
)

// Attempt is somebody's way through a puzzle. Each turn is judged by where it ends, so every line that is as good
// as the solution counts.
type Attempt struct {
	Scene
	Solver  otys.Seat
	Verdict Verdict
	// Refutation is the turn with which the rival wins after a failed Stop.
	Refutation []otys.Move

	kind Kind
	// target is the prestige to end two turns with.
	target int
	round  uint8
}

// Begin replays the puzzle's record.
func (p *Puzzle) Begin() (*Attempt, error) {
	state, err := p.Record.Replay(nil)
	if err != nil {
		return nil, fmt.Errorf("replay puzzle %s: %w", p.ID, err)
	}
	a := &Attempt{Scene: sceneOf(&state), Solver: state.Turn.Seat, kind: p.Kind, round: state.Round}
	a.target = a.prestige(a.Solver) + p.Goal
	return a, nil
}

// Ended reports whether the verdict is final.
func (a *Attempt) Ended() bool { return a.Verdict == Solved || a.Verdict == Failed }

// Legal lists the moves that the solver may make.
func (a *Attempt) Legal() []otys.Move {
	if a.Ended() {
		return nil
	}
	return slices.DeleteFunc(a.State.AppendLegal(nil), func(m otys.Move) bool { return !a.Allows(m) })
}

// Play makes a move from outside. One that is refused changes nothing.
func (a *Attempt) Play(m otys.Move) error {
	if a.Ended() {
		return ErrEnded
	}
	// A contract out of sight gets the same answer wherever it is.
	if m.Verb() == otys.Fulfil && !a.Allows(m) {
		return ErrHidden
	}
	if err := a.State.Check(m); err != nil {
		return err
	}
	if !a.Allows(m) {
		return ErrHidden
	}
	a.Apply(m)
	if m.EndsTurn() {
		a.Verdict = a.judge()
	}
	return nil
}

// judge searches at most one turn, of a size that the puzzle's proof has been through.
func (a *Attempt) judge() Verdict {
	unlimited := budget(math.MaxInt)
	switch {
	case a.kind == Win:
		return verdictIf(a.wonBy(a.Solver), Solved)
	case a.kind == Stop:
		a.Refutation = newWalker(&unlimited).winningTurn(&a.Scene)
		return verdictIf(a.Refutation == nil, Solved)
	case a.Verdict == OnTrack:
		return verdictIf(a.prestige(a.Solver) >= a.target, Solved)
	default:
		a.giveTurn(a.Solver)
		a.State.Round = a.round + 1
		most, _ := newWalker(&unlimited).richestTurn(&a.Scene)
		return verdictIf(most >= a.target, OnTrack)
	}
}

func verdictIf(right bool, verdict Verdict) Verdict {
	if right {
		return verdict
	}
	return Failed
}
