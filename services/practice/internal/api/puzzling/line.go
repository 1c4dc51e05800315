package puzzling

import (
	"errors"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/ai/puzzle"
	"github.com/otys-online/otys/internal/wire"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/refusal"
)

// playLine makes the moves and then the skips that leave no choice, and describes all that without what turns up.
func playLine(a *puzzle.Attempt, moves []string) (*practicev1.PlayPuzzleResponse, error) {
	reply := &practicev1.PlayPuzzleResponse{}
	play := func(move otys.Move) error {
		before := a.State
		err := a.Play(move)
		if err == nil {
			reply.Steps = append(reply.Steps, step(before, move, &a.Scene, a.Solver))
		}
		return err
	}
	for _, text := range moves {
		move, err := a.State.Edition.ParseMove(text)
		if err == nil {
			err = play(move)
		}
		if err != nil {
			return nil, refusalOf(err)
		}
	}
	for legal := a.Legal(); len(legal) == 1 && legal[0].Verb() == otys.Skip; legal = a.Legal() {
		if err := play(legal[0]); err != nil {
			return nil, err
		}
	}
	reply.View, reply.Verdict = view(a), practicev1.PuzzleVerdict(a.Verdict)
	scene := a.Scene
	for _, move := range a.Refutation {
		before := scene.State
		scene.Apply(move)
		reply.Refutation = append(reply.Refutation, step(before, move, &scene, a.Solver))
	}
	return reply, nil
}

func refusalOf(err error) error {
	switch {
	case errors.Is(err, puzzle.ErrHidden):
		return refusal.HiddenInPuzzle()
	case errors.Is(err, puzzle.ErrEnded):
		return refusal.PuzzleEnded()
	default:
		return refusal.OfMove(err)
	}
}

func step(before otys.State, move otys.Move, after *puzzle.Scene, solver otys.Seat) *rulesv1.MoveStep {
	s := wire.Step(&before, move)
	s.Position = position(after, solver)
	s.Happenings = slices.DeleteFunc(s.Happenings, func(h *rulesv1.Happening) bool {
		code := otys.Code(h.GetCode())
		return code == otys.ContractRefilled || code == otys.RewardRefilled
	})
	return s
}

func position(scene *puzzle.Scene, solver otys.Seat) *rulesv1.Position {
	seen := scene.State.View(solver)
	for level := range seen.Colony.Rewards {
		for space, token := range seen.Colony.Rewards[level] {
			if token != otys.NoToken && !scene.ShowsToken(token) {
				seen.Colony.Rewards[level][space] = otys.NoToken
			}
		}
	}
	p := wire.Position(&seen)
	p.Colony = proto.CloneOf(p.GetColony())
	for space, card := range seen.PublicContracts() {
		if !scene.ShowsCard(card) {
			p.Colony.Contracts[space] = ""
		}
	}
	return p
}

func view(a *puzzle.Attempt) *rulesv1.View {
	v := &rulesv1.View{YourSeat: int32(a.Solver), Position: position(&a.Scene, a.Solver)}
	if a.Ended() {
		return v
	}
	wire.AddLegalMoves(v, &a.State, true)
	v.SeatToMove, v.RevealingMoves, v.LegalMoves = v.GetYourSeat(), nil, nil
	for _, move := range a.Legal() {
		v.LegalMoves = append(v.LegalMoves, a.State.Edition.FormatMove(move))
	}
	v.Outlooks = slices.DeleteFunc(v.Outlooks, func(o *rulesv1.Outlook) bool { return !slices.Contains(v.GetLegalMoves(), o.GetMove()) })
	return v
}
