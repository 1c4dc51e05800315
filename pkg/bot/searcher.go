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
	// TurnTime is the most that the server's hard and master bots think about one turn.
	TurnTime = 250 * time.Millisecond
)

// Budget bounds the thinking of the bots that search: tough, hard and master.
type Budget struct {
	// Effort is how many positions it judges to choose a key. 0 means DefaultEffort.
	Effort int
	// Time cuts the thinking short, for all the calls of one turn together. With 0, the same view and
	// seed always give the same moves.
	Time time.Duration
}

// searcher looks several turns ahead with a learned evaluation.
type searcher struct {
	borrow func() *search.Tree
	budget Budget
	// unfinished is the position in which it last stopped to see a card or a token, and spent that turn's time so far.
	unfinished otys.Position
	spent      time.Duration
}

func newSearcher(borrow func() *search.Tree, budget Budget) Bot {
	budget.Effort = cmp.Or(budget.Effort, DefaultEffort)
	return &searcher{borrow: borrow, budget: budget}
}

// newTough is hard with short sight: its effort covers the likeliest replies, and little beyond them.
func newTough(budget Budget) Bot {
	const effort = 3500
	budget.Effort = min(cmp.Or(budget.Effort, effort), effort)
	return newSearcher(search.Borrow, budget)
}

func (b *searcher) Play(ctx context.Context, view *otys.View, seed uint64) ([]otys.Move, error) {
	if err := checkToMove(view); err != nil {
		return nil, err
	}
	if last := &b.unfinished; last.Round != view.Round || last.Turn.Seat != view.Turn.Seat || *last == view.Position {
		b.spent = 0
	}
	// Each call leaves some time for those that may follow in this turn.
	effort, allowed := search.EffortAt(view.Turn.Step, b.budget.Effort), (b.budget.Time-b.spent)*4/5
	if view.Turn.Step != otys.StepKey {
		allowed = allowed * 2 / 3
	}

	began, tree := time.Now(), b.borrow()
	defer tree.Return()
	plan := tree.Choose(view, seed, search.Limit{Effort: effort, Stop: func() bool {
		return ctx.Err() != nil || b.budget.Time > 0 && time.Since(began) >= allowed
	}})
	b.spent += time.Since(began)
	b.unfinished = otys.Position{}
	if view.Reveals(plan.Last()) {
		b.unfinished = view.Position
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return slices.Clone(plan.Moves()), nil
}
