package review

import (
	"github.com/otys-online/otys/internal/wire"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// Proto returns the review as the API gives it.
func (r *Review) Proto() *botsv1.GetReviewResponse {
	out := &botsv1.GetReviewResponse{Result: r.Result}
	for _, t := range r.Turns {
		out.Chances = append(out.Chances, &botsv1.Chances{Seq: int32(t.Seq), Round: int32(t.Round), Seat: int32(t.Seat), BySeat: t.Chances})
	}
	for _, m := range r.Mistakes {
		out.Mistakes = append(out.Mistakes, &botsv1.Mistake{
			Turn: int32(m.Turn), Seq: int32(m.Seq), Round: int32(m.State.Round), Seat: int32(m.Seat()),
			Position: openPosition(&m.State), Played: steps(m.State, m.Played), Better: steps(m.State, m.Better),
			PlayedChance: m.PlayedChance, BetterChance: m.BetterChance,
		})
	}
	return out
}

func openPosition(s *otys.State) *rulesv1.Position {
	view := s.FinalView(s.Turn.Seat)
	return wire.Position(&view)
}

func steps(s otys.State, moves []otys.Move) (told []*rulesv1.MoveStep) {
	for _, move := range moves {
		step := &rulesv1.MoveStep{Move: s.Edition.FormatMove(move), Seat: int32(s.SeatToMove()), EndsTurn: move.EndsTurn()}
		if move.Verb() == otys.Skip {
			step.SkipReason = wire.SkipReason(&s)
		}
		var log otys.Log
		if err := s.Play(move, &log); err != nil {
			panic("review: a move that was checked is illegal: " + err.Error())
		}
		step.Happenings, step.Position = wire.Happenings(log), openPosition(&s)
		told = append(told, step)
	}
	return told
}
