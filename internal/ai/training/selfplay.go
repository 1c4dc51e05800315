package training

import (
	"math/rand/v2"

	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

// explorationRate is the share of plans that are picked at random from the best few.
const explorationRate = 0.06

var selfPlayBreadth = turn.Breadth{Plans: 6, Propels: 2, StayWithin: 0.3, EndsPerKey: 16, Ends: 600}

// lesson is a position, and the chances that the model should learn for it.
type lesson struct {
	sample learned.Sample
	target learned.Chances
}

// step is one plan of a game: where the best turn would have ended, and the chances that the model saw there.
type step struct {
	lesson
	// strayed is set if another plan was played. What follows then says nothing about this position.
	strayed bool
	final   bool
}

// player plays games against itself, one turn deep.
type player struct {
	model     *learned.Model
	evaluator *learned.Evaluator
	planner   *turn.Planner
	steps     []step
}

func newPlayer(m *learned.Model) *player {
	evaluator := learned.NewEvaluator(m)
	return &player{model: m, evaluator: evaluator, planner: turn.NewPlanner(evaluator)}
}

// play plays a game to its end, and appends its lessons.
func (p *player) play(lessons []lesson, s *otys.State, lambda float32, rng *rand.Rand) []lesson {
	for p.steps = p.steps[:0]; !s.Over(); {
		plans := p.planner.Plans(s, selfPlayBreadth)
		choice := 0
		if rng.Float32() < explorationRate {
			choice = rng.IntN(len(plans))
		}
		end := p.planner.BestEnd()
		p.steps = append(p.steps, step{strayed: choice != 0, final: end.Over()})
		if last := &p.steps[len(p.steps)-1]; last.final {
			last.target = learned.FinalChances(end)
		} else {
			p.evaluator.Describe(&last.sample, end)
			last.target = last.sample.Chances(p.model)
		}
		plans[choice].Apply(s)
	}
	return p.appendLessons(lessons, learned.FinalChances(s), lambda)
}

// appendLessons works out the TD(lambda) targets, from the result backwards.
func (p *player) appendLessons(lessons []lesson, future learned.Chances, lambda float32) []lesson {
	for i := len(p.steps) - 1; i >= 0; i-- {
		step := &p.steps[i]
		if step.strayed {
			future = step.target
			continue
		}
		if !step.final {
			lessons = append(lessons, lesson{step.sample, future})
		}
		for seat := range future {
			future[seat] = float32(lambda*future[seat]) + float32((1-lambda)*step.target[seat])
		}
	}
	return lessons
}

// randomTable draws the options of a game, with the common ones more often.
func randomTable(rng *rand.Rand) otys.Options {
	players := [...]int{2, 2, 2, 2, 3, 4}
	options := otys.Options{Players: players[rng.IntN(len(players))], DesignerVariant: rng.IntN(8) == 0}
	if rng.IntN(2) == 0 {
		options.Sides = otys.AllSides(otys.RandomSide)
	}
	return options
}
