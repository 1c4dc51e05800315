// Package review judges a played game: the winning chances by turn, and the turns that cost most.
package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/ai/turn"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	// DefaultEffort is the positions judged for a whole game, which takes a few seconds.
	DefaultEffort = 4_000_000
	// MistakesPerSeat is the most mistakes that a review names for one seat.
	MistakesPerSeat = 3

	// suspectsPerSeat of the turns that look costly at first get a closer look.
	suspectsPerSeat = 5
	// leastCost is the smallest loss of winning chance that counts as a mistake.
	leastCost = 0.01
)

// Review is the judgement of a game.
type Review struct {
	// Turns has the start of each turn, and last the position after the final move.
	Turns []Turn
	// Mistakes has every seat's, the costliest first.
	Mistakes []Mistake
	// Result is the one in the options.
	Result *rulesv1.Result
}

// Turn is the chances at the start of a turn, with every hand open.
type Turn struct {
	// Seq is the number of moves before it.
	Seq   int
	Round int
	// Seat is whose turn it is, or 0 at the end.
	Seat    otys.Seat
	Chances []float32
}

// Mistake is a choice for which there was a better one, judged by what the player could see.
type Mistake struct {
	choice
	Better                     []otys.Move
	PlayedChance, BetterChance float32
}

// choice is the moves of a turn up to one that must end a Play.
type choice struct {
	// Turn is an index in the review's turns.
	Turn, Seq int
	State     otys.State
	Played    []otys.Move
}

// Seat is the player who made the mistake.
func (m *Mistake) Seat() otys.Seat { return m.State.Turn.Seat }

// Cost is the winning chance that the mistake gave away.
func (m *Mistake) Cost() float32 { return m.BetterChance - m.PlayedChance }

// Options say how to review.
type Options struct {
	// Effort is about how many positions are judged in all, however long the game. 0 means DefaultEffort.
	Effort int
	// Pace is given each search to run, and may make it wait. With nil they run at once.
	Pace func(ctx context.Context, search func()) error
	// Result is the game's official result, if it has one. With places, it sets the last chances: a leaver has none.
	Result *rulesv1.Result
}

type reviewer struct {
	Options
	ctx context.Context
	// err is the first failure. Searches after it are not run.
	err error
}

// Game reviews a record, which need not reach the game's end. The same record and effort give the same review.
func Game(ctx context.Context, record *otys.Record, options Options) (Review, error) {
	starts, choices, err := split(record)
	if err != nil {
		return Review{}, err
	}
	r := reviewer{Options: options, ctx: ctx}
	// A fifth of the effort goes to the chances, and two fifths each to the first and the closer look.
	fifth := cmp.Or(options.Effort, DefaultEffort) / 5
	review := Review{Result: options.Result}
	for i := range starts {
		review.Turns = append(review.Turns, r.judgeTurn(&starts[i], fifth/len(starts)))
	}
	if places := options.Result.GetPlaces(); len(places) > 0 {
		last := &review.Turns[len(review.Turns)-1]
		last.Seat, last.Chances = 0, sharesOfWin(places)
	}
	for _, choice := range choices {
		review.Mistakes = append(review.Mistakes, r.judgeChoice(choice, 1, 2*fifth/len(choices)))
	}
	review.Mistakes = costliest(review.Mistakes, suspectsPerSeat)
	// A new seed keeps the luck that made a turn a suspect from making it look worse than it was.
	for i, suspect := range review.Mistakes {
		review.Mistakes[i] = r.judgeChoice(suspect.choice, 2, 2*fifth/max(len(review.Mistakes), 2*suspectsPerSeat))
	}
	review.Mistakes = costliest(review.Mistakes, MistakesPerSeat)
	return review, r.err
}

// sharesOfWin divides the win among the seats in first place.
func sharesOfWin(places []int32) []float32 {
	shares, winners := make([]float32, len(places)), float32(0)
	for i, place := range places {
		if place == 1 {
			shares[i], winners = 1, winners+1
		}
	}
	for i := range shares {
		shares[i] /= max(winners, 1)
	}
	return shares
}

// split returns the start of each turn and the last position, and the choices of the seats whose turn it was.
func split(record *otys.Record) (starts, choices []choice, err error) {
	var open choice
	seq, turnEnded := 0, true
	end, err := record.Replay(func(s *otys.State, move otys.Move) {
		defer func() { seq++ }()
		if s.Turn.Step == otys.StepFollow {
			return
		}
		if turnEnded {
			starts = append(starts, choice{Seq: seq, State: *s})
		}
		if open.Played == nil {
			open = choice{Turn: len(starts) - 1, Seq: seq, State: *s}
		}
		if open.Played = append(open.Played, move); s.MustBeLast(move) {
			choices, open = append(choices, open), choice{}
		}
		turnEnded = move.EndsTurn()
	})
	return append(starts, choice{Seq: seq, State: end}), choices, err
}

func (r *reviewer) search(effort int, run func(*search.Tree, search.Limit)) {
	work := func() {
		tree := search.Borrow()
		defer tree.Return()
		run(tree, search.Limit{Effort: effort, Stop: func() bool { return r.ctx.Err() != nil }})
	}
	switch {
	case r.err != nil:
	case r.Pace != nil:
		r.err = r.Pace(r.ctx, work)
	default:
		work()
	}
	r.err = cmp.Or(r.err, r.ctx.Err())
}

func (r *reviewer) judgeTurn(start *choice, effort int) Turn {
	s := &start.State
	var chances learned.Chances
	if s.Over() {
		for i := range s.Players {
			chances[i] = turn.WinShare(&s.Position, otys.Seat(i+1))
		}
	} else {
		view := s.FinalView(s.SeatToMove())
		r.search(effort, func(tree *search.Tree, limit search.Limit) { chances = tree.Chances(&view, 1, limit) })
	}
	return Turn{Seq: start.Seq, Round: int(s.Round), Seat: s.Turn.Seat, Chances: chances[:s.Players]}
}

// judgeChoice looks for the best moves with half of the effort, and compares them to those played with the rest.
func (r *reviewer) judgeChoice(c choice, seed uint64, effort int) Mistake {
	m, view := Mistake{choice: c}, c.State.View(c.State.Turn.Seat)
	r.search(effort/2, func(tree *search.Tree, limit search.Limit) {
		plan := tree.Choose(&view, seed, limit)
		m.Better = slices.Clone(plan.Moves())
	})
	if after(c.State, m.Better) == after(c.State, m.Played) {
		return m
	}
	r.search(effort/4, func(tree *search.Tree, limit search.Limit) {
		m.PlayedChance = tree.ChanceAfter(&view, m.Played, ^seed, limit)
		m.BetterChance = tree.ChanceAfter(&view, m.Better, ^seed, limit)
	})
	return m
}

func after(s otys.State, moves []otys.Move) otys.State {
	for _, move := range moves {
		s.Apply(move)
	}
	return s
}

// costliest sorts mistakes, and keeps at most one for each turn and a number for each seat.
func costliest(mistakes []Mistake, perSeat int) (kept []Mistake) {
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(b.Cost(), a.Cost()) })
	var counts [otys.MaxPlayers + 1]int
	for _, m := range mistakes {
		sameTurn := func(other Mistake) bool { return other.Turn == m.Turn }
		if m.Cost() >= leastCost && counts[m.Seat()] < perSeat && !slices.ContainsFunc(kept, sameTurn) {
			counts[m.Seat()]++
			kept = append(kept, m)
		}
	}
	return kept
}
