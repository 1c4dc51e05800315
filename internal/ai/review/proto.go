package review

import (
	"github.com/otys-online/otys/internal/wire"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
)

// Proto returns the review as the API gives it.
func (r *Review) Proto() *botsv1.GetReviewResponse {
	out := &botsv1.GetReviewResponse{Result: r.Result}
	for _, t := range r.Turns {
		out.Chances = append(out.Chances, &botsv1.Chances{Seq: int32(t.Seq), Round: int32(t.Round), Seat: int32(t.Seat), BySeat: t.Chances})
		if t.Judged {
			out.Turns = append(out.Turns, t.Proto())
		}
	}
	for _, m := range r.Mistakes {
		out.Mistakes = append(out.Mistakes, &botsv1.Mistake{
			Turn: int32(m.Turn), Seq: int32(m.Seq), Round: int32(m.State.Round), Seat: int32(m.Seat()),
			Position: wire.OpenPosition(&m.State), Played: wire.OpenSteps(m.State, m.Played), Better: wire.OpenSteps(m.State, m.Better),
			PlayedChance: m.PlayedChance, BetterChance: m.BetterChance, Reasons: m.Reasons,
		})
	}
	for _, p := range r.Performances {
		out.Performances = append(out.Performances, &botsv1.Performance{
			Turns: int32(p.Turns), Accuracy: p.Accuracy, GivenAway: p.GivenAway, Skill: p.Skill, Luck: p.Luck,
		})
	}
	return out
}

// Proto returns the verdict on a turn that was judged.
func (t *Turn) Proto() *botsv1.TurnVerdict {
	return &botsv1.TurnVerdict{
		Seq: int32(t.Seq), Seat: int32(t.Seat), Agreed: t.Agreed, Cost: t.Cost, Loss: t.Loss, Forced: t.Forced, Score: t.score(),
	}
}
