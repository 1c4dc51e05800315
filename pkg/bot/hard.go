package bot

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	// DefaultEffort fits in TurnTime on one core of a recent server.
	DefaultEffort = 200_000
	// TurnTime is the most that the server's hard bot thinks about one turn.
	TurnTime = 250 * time.Millisecond
)

// Budget bounds the thinking of the hard bot.
type Budget struct {
	// Effort is how many positions it judges to choose a key. 0 means DefaultEffort.
	Effort int
	// Time cuts the thinking short, for all the calls of one turn together. With 0, the same view and
	// seed always give the same moves.
	Time time.Duration
}

// hard searches several turns ahead with the learned evaluation.
type hard struct {
	budget Budget
	// unfinished is the position in which it last stopped to see a card or a token, and spent that turn's time so far.
	unfinished otys.Position
	spent      time.Duration
}

func newHard(budget Budget) Bot {
	budget.Effort = cmp.Or(budget.Effort, DefaultEffort)
	return &hard{budget: budget}
}

// newTough is hard with short sight: its effort covers the likeliest replies, and little beyond them.
func newTough(budget Budget) Bot {
	const effort = 3500
	budget.Effort = min(cmp.Or(budget.Effort, effort), effort)
	return newHard(budget)
}

func (h *hard) Play(ctx context.Context, view *otys.View, seed uint64) ([]otys.Move, error) {
	if err := checkToMove(view); err != nil {
		return nil, err
	}
	if last := &h.unfinished; last.Round != view.Round || last.Turn.Seat != view.Turn.Seat || *last == view.Position {
		h.spent = 0
	}
	// Each call leaves some time for those that may follow in this turn.
	effort, allowed := search.EffortAt(view.Turn.Step, h.budget.Effort), (h.budget.Time-h.spent)*4/5
	if view.Turn.Step != otys.StepKey {
		allowed = allowed * 2 / 3
	}

	began, tree := time.Now(), search.Borrow()
	defer tree.Return()
	plan := tree.Choose(view, seed, search.Limit{Effort: effort, Stop: func() bool {
		return ctx.Err() != nil || h.budget.Time > 0 && time.Since(began) >= allowed
	}})
	h.spent += time.Since(began)
	h.unfinished = otys.Position{}
	if view.Reveals(plan.Last()) {
		h.unfinished = view.Position
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return slices.Clone(plan.Moves()), nil
}
