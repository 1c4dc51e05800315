package review

import (
	"slices"

	"github.com/otys-online/otys/internal/ai/reason"
	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/ai/turn"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	"github.com/otys-online/otys/pkg/otys"
)

// ExplainEffort is enough for Explain to see the next turns.
const ExplainEffort = 20_000

// Verdict compares some moves with the bot's own, judged by what their player could see.
type Verdict struct {
	Better []otys.Move
	// Agreed says that both lead to the same position. The chances are then not worked out.
	Agreed bool
	// Forced says that the bot found nothing else worth a look.
	Forced                     bool
	PlayedChance, BetterChance float32
}

// Cost is the winning chance that the moves gave away. It is negative if they turn out better than the bot's.
func (v *Verdict) Cost() float32 { return v.BetterChance - v.PlayedChance }

// Loss is the cost in log-odds.
func (v *Verdict) Loss() float32 { return turn.LogOdds(v.BetterChance) - turn.LogOdds(v.PlayedChance) }

// Judge looks for the best moves with half of the effort, and compares them to those played with the rest.
// Those are legal moves of the seat to move, of which only the last may have to end a Play.
func Judge(s *otys.State, played []otys.Move, seed uint64, limit search.Limit) Verdict {
	tree, view := search.Borrow(), s.View(s.SeatToMove())
	defer tree.Return()
	v := choose(tree, s, played, seed, limit)
	if !v.Agreed {
		v.PlayedChance = tree.ChanceAfter(&view, played, ^seed, quarter(limit))
		v.BetterChance = tree.ChanceAfter(&view, v.Better, ^seed, quarter(limit))
	}
	return v
}

// judgeClosely is Judge with the reasons for the better moves.
func judgeClosely(s *otys.State, played []otys.Move, limit search.Limit) (Verdict, []*botsv1.Reason) {
	tree := search.Borrow()
	defer tree.Return()
	v := choose(tree, s, played, closerSeed, limit)
	if v.Agreed {
		return v, nil
	}
	worse, better := closerLine(tree, s, played, limit), closerLine(tree, s, v.Better, limit)
	v.PlayedChance, v.BetterChance = worse.Chance, better.Chance
	return v, reason.Against(better, worse)
}

// Attempt weighs some moves, as for Judge, just as a review with that effort weighs those of a mistake.
func Attempt(s *otys.State, moves []otys.Move, reviewLimit search.Limit) (chance float32, reasons []*botsv1.Reason) {
	tree := search.Borrow()
	defer tree.Return()
	line := closerLine(tree, s, moves, search.Limit{Effort: closerEffort(reviewLimit.Effort, int(s.Players)), Stop: reviewLimit.Stop})
	return line.Chance, reason.For(line)
}

// Explain gives the reasons for legal moves of the viewer, who is to move. It reads no further than one that must end a Play.
func Explain(view *otys.View, moves []otys.Move, seed uint64, limit search.Limit) []*botsv1.Reason {
	s := view.Sample(seed)
	for i, move := range moves {
		if s.MustBeLast(move) {
			moves = moves[:i+1]
			break
		}
		s.Apply(move)
	}
	tree := search.Borrow()
	defer tree.Return()
	return reason.For(tree.LineAfter(view, moves, seed, limit))
}

func choose(tree *search.Tree, s *otys.State, played []otys.Move, seed uint64, limit search.Limit) Verdict {
	view := s.View(s.SeatToMove())
	plan := tree.Choose(&view, seed, search.Limit{Effort: limit.Effort / 2, Stop: limit.Stop})
	better, actual := search.Leg{State: *s, Moves: slices.Clone(plan.Moves())}, search.Leg{State: *s, Moves: played}
	return Verdict{Better: better.Moves, Agreed: better.End() == actual.End(), Forced: tree.Candidates() == 1}
}

func closerLine(tree *search.Tree, s *otys.State, moves []otys.Move, limit search.Limit) search.Line {
	view := s.View(s.SeatToMove())
	return tree.LineAfter(&view, moves, ^uint64(closerSeed), quarter(limit))
}

func quarter(limit search.Limit) search.Limit {
	return search.Limit{Effort: limit.Effort / 4, Stop: limit.Stop}
}
