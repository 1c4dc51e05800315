package training

import (
	"context"
	"math/rand/v2"

	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	// explorationRate is the share of plans that are picked at random from the best few.
	explorationRate = 0.06
	// hardRepeats is how often each lesson is learned on average.
	hardRepeats = 3
	// averagedBatches is about how many of the latest models make up the one that plays and is kept.
	averagedBatches = 16
)

var hardBreadth = turn.Breadth{Plans: 6, Propels: 2, StayWithin: 0.3, EndsPerKey: 16, Ends: 600}

// hardPlayer plays games against itself, one turn deep.
type hardPlayer struct {
	model     *learned.Model
	evaluator *learned.Evaluator
	planner   *turn.Planner
	steps     []step[learned.Sample]
}

// RunHard trains a model of the hard bot, from another or at random. If it is stopped, it returns the error and
// what it has learned so far.
func RunHard(ctx context.Context, config Config, from *learned.Model) (*learned.Model, error) {
	rng := rand.New(rand.NewPCG(config.Seed, 0))
	if from == nil {
		from = learned.NewModel(rng)
	}
	// The student takes every step. Its running average is steadier, and so plays better.
	student, average, players := from.Clone(), from.Clone(), make([]hardPlayer, config.Threads)
	for i := range players {
		evaluator := learned.NewEvaluator(average)
		players[i] = hardPlayer{model: average, evaluator: evaluator, planner: turn.NewPlanner(evaluator)}
	}
	var games [batchGames][]lesson[learned.Sample]
	var recent recent[learned.Sample]
	for played := 0; played < config.Games; {
		batch := games[:min(batchGames, config.Games-played)]
		rounds, err := config.playBatch(ctx, played, len(batch), hardTables, func(thread, game int, s *otys.State, rng *rand.Rand) {
			batch[game] = players[thread].play(batch[game][:0], s, config.Lambda, rng)
		})
		if err != nil {
			return average, err
		}
		before, rate := recent.seen, config.Rate*(1-float32(0.9*float32(played)/float32(config.Games)))
		for _, lessons := range batch {
			recent.add(lessons)
		}
		for range hardRepeats * (recent.seen - before) {
			lesson := recent.pick(rng)
			lesson.sample.Teach(student, &lesson.target, rate)
		}
		played += len(batch)
		average.Approach(student, 1/min(averagedBatches, 1+float32(played)/(8*batchGames)))
		config.Report(Progress{Games: played, Rounds: rounds})
	}
	return average, nil
}

// play plays a game to its end, and appends its lessons.
func (p *hardPlayer) play(lessons []lesson[learned.Sample], s *otys.State, lambda float32, rng *rand.Rand) []lesson[learned.Sample] {
	for p.steps = p.steps[:0]; !s.Over(); {
		plans := p.planner.Plans(s, hardBreadth)
		choice := 0
		if rng.Float32() < explorationRate {
			choice = rng.IntN(len(plans))
		}
		end := p.planner.BestEnd()
		p.steps = append(p.steps, step[learned.Sample]{strayed: choice != 0, final: end.Over()})
		if last := &p.steps[len(p.steps)-1]; last.final {
			last.target = learned.FinalChances(end)
		} else {
			p.evaluator.Describe(&last.sample, end)
			last.target = last.sample.Chances(p.model)
		}
		plans[choice].Apply(s)
	}
	return appendLessons(lessons, p.steps, learned.FinalChances(s), lambda)
}
