// Package review judges what people play: a whole game, one choice, or a position.
package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/otys-online/otys/internal/ai/search"
	"github.com/otys-online/otys/internal/gamefile"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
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

	// The closer look has a new seed, so that the luck that made a turn a suspect does not make it look worse than it was.
	firstSeed, closerSeed = 1, 2
)

// The percentages of the effort that go to each part of a review, in their order.
const (
	chancesShare    = 15
	luckShare       = 10
	firstLookShare  = 40
	closerLookShare = 35
)

// Review is the judgement of a game.
type Review struct {
	// Turns has the start of each turn, and last the position after the final move.
	Turns []Turn
	// Mistakes has every seat's, the costliest first.
	Mistakes []Mistake
	// Performances has seat n's at n-1.
	Performances []Performance
	// Result is the one in the options.
	Result *rulesv1.Result
}

// Turn is the chances at the start of a turn, with every hand open, and how well it was played.
type Turn struct {
	// Seq is the number of moves before it.
	Seq   int
	Round int
	// Seat is whose turn it is, or 0 at the end.
	Seat    otys.Seat
	Chances []float32

	// Judged is false for the last position, for a turn that another made, and for one that stops before its first choice is complete.
	Judged bool
	// Agreed says that each of its choices led to the same position as the bot's.
	Agreed bool
	// Forced says that each of its choices had only one sensible answer.
	Forced bool
	// Cost is the winning chance that it gave away, and Loss the same in log-odds. Neither is negative.
	Cost, Loss float32
}

// Mistake is a choice for which there was a better one, judged by what the player could see.
type Mistake struct {
	choice
	Verdict
	Reasons []*botsv1.Reason
}

// choice is the moves of a turn up to one that must end a Play.
type choice struct {
	// Turn is an index in the review's turns.
	Turn, Seq int
	State     otys.State
	Played    []otys.Move
}

// Seat is the player who made the choice.
func (c *choice) Seat() otys.Seat { return c.State.Turn.Seat }

// Options say how to review.
type Options struct {
	// Effort is about how many positions are judged in all, however long the game. 0 means DefaultEffort.
	Effort int
	// Stop, unless it is nil, is asked every few milliseconds whether to give up. It may take its time.
	Stop func() bool
	// Progress, unless it is nil, is told the percentage that is done whenever that grows, up to 99.
	Progress func(percent int)
	// Result is the game's official result, if it has one. With places, it sets the last chances: a leaver has none.
	Result *rulesv1.Result
	// ByOthers has the moves that the seats' own players did not make. They are not judged.
	ByOthers gamefile.Spans
}

type reviewer struct {
	Options
	ctx     context.Context
	stopped bool
	// finished is the share of the parts that are done, and told the last percentage that Progress got.
	finished, told int
}

// Game reviews a record, which need not reach the game's end. The same record and effort give the same review.
func Game(ctx context.Context, record *otys.Record, options Options) (Review, error) {
	starts, choices, err := split(record)
	if err != nil {
		return Review{}, err
	}
	options.Effort = cmp.Or(options.Effort, DefaultEffort)
	r, players := reviewer{Options: options, ctx: ctx}, int(starts[0].State.Players)

	review := Review{Result: options.Result, Turns: make([]Turn, len(starts))}
	r.part(chancesShare, len(starts), func(i int, limit search.Limit) {
		s := &starts[i].State
		review.Turns[i] = Turn{Seq: starts[i].Seq, Round: int(s.Round), Seat: s.Turn.Seat, Chances: Chances(s, limit)}
	})
	luck := r.luck(review.Turns[0].Chances, choices)
	choices = slices.DeleteFunc(choices, func(c choice) bool { return options.ByOthers.Overlap(c.Seq, c.Seq+len(c.Played)) })
	judged := make([]Mistake, len(choices))
	r.part(firstLookShare, len(choices), func(i int, limit search.Limit) {
		c := choices[i]
		judged[i] = Mistake{choice: c, Verdict: Judge(&c.State, c.Played, firstSeed, limit)}
	})
	if !r.stopped {
		review.Mistakes = r.lookCloser(judged, players)
	}
	if r.stopped || r.stop() {
		return Review{}, cmp.Or(ctx.Err(), context.Canceled)
	}

	if places := options.Result.GetPlaces(); len(places) > 0 {
		last := &review.Turns[len(review.Turns)-1]
		last.Seat, last.Chances = 0, sharesOfWin(places)
	}
	addVerdicts(review.Turns, judged)
	review.Performances = performances(review.Turns, luck)
	return review, nil
}

// part runs some searches, which share a percentage of the effort.
func (r *reviewer) part(share, count int, run func(i int, limit search.Limit)) {
	for i := 0; i < count && !r.stop(); i++ {
		run(i, search.Limit{Effort: r.Effort / 100 * share / count, Stop: r.stop})
		if percent := min(r.finished+share*(i+1)/count, 99); percent > r.told && r.Progress != nil {
			r.told = percent
			r.Progress(percent)
		}
	}
	r.finished += share
}

func (r *reviewer) stop() bool {
	r.stopped = r.stopped || r.ctx.Err() != nil || r.Stop != nil && r.Stop()
	return r.stopped
}

// lookCloser judges the costliest choices again in place, and returns those that are still mistakes.
func (r *reviewer) lookCloser(judged []Mistake, players int) []Mistake {
	suspects := costliest(slices.Clone(judged), suspectsPerSeat)
	r.part(closerLookShare, len(suspects), func(i int, limit search.Limit) {
		limit.Effort = closerEffort(r.Effort, players)
		m := &suspects[i]
		m.Verdict, m.Reasons = judgeClosely(&m.State, m.Played, limit)
		judged[slices.IndexFunc(judged, func(other Mistake) bool { return other.Seq == m.Seq })] = *m
	})
	return costliest(suspects, MistakesPerSeat)
}

// closerEffort does not depend on the number of suspects, so that Attempt can search just as a review did.
func closerEffort(effort, players int) int {
	return effort / 100 * closerLookShare / (players * suspectsPerSeat)
}

// addVerdicts sums the choices of each turn. One that looks better than the bot's makes up for another.
func addVerdicts(turns []Turn, judged []Mistake) {
	for _, m := range judged {
		t := &turns[m.Turn]
		t.Agreed = m.Agreed && (t.Agreed || !t.Judged)
		t.Forced = m.Forced && (t.Forced || !t.Judged)
		t.Judged, t.Cost, t.Loss = true, t.Cost+m.Cost(), t.Loss+m.Loss()
	}
	for i := range turns {
		turns[i].Cost, turns[i].Loss = max(turns[i].Cost, 0), max(turns[i].Loss, 0)
	}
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
