package training

import (
	"context"
	"math/rand/v2"

	"github.com/otys-online/otys/internal/ai/foresight"
	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	// stepLessons is how many lessons make one step of the optimiser, and masterRepeats how often each is learned on average.
	stepLessons   = 512
	masterRepeats = 2
	// strayRate is the share of plans that are picked at random from the next best. Where they lead is learned too.
	strayRate = 0.12
	// studyRate is the share of turns in which all openings are tried, to learn which is best.
	studyRate, apprenticeStudyRate = 0.05, 0.25
	// choiceRate is the learning rate for the openings, as a multiple of that for the chances.
	choiceRate = 10
)

var masterBreadth = turn.Breadth{Plans: 4, Propels: 2, StayWithin: 0.3, EndsPerKey: 16, Ends: 600, Openings: 6}

// study is a turn's openings, and the one that proved best.
type study struct {
	choice foresight.Choice
	best   turn.Opening
}

type masterGame struct {
	lessons []lesson[foresight.Sample]
	studies []study
}

// masterPlayer plays games against itself, one turn deep.
type masterPlayer struct {
	model     *foresight.Model
	evaluator *foresight.Evaluator
	planner   *turn.Planner
	// teacher is hard's evaluation, if the model is to learn that instead of the games' results.
	teacher *learned.Evaluator
	steps   []step[foresight.Sample]
}

// RunMaster trains a model of the master bot. With no model to go on from, a new one learns to judge as hard does,
// which takes far fewer games than finding that out. If it is stopped, it returns the error and what it has learned so far.
func RunMaster(ctx context.Context, config Config, from *foresight.Model) (*foresight.Model, error) {
	rng := rand.New(rand.NewPCG(config.Seed, 0))
	student := foresight.NewStudent(from, rng)
	model, players := student.Model(), make([]masterPlayer, config.Threads)
	for i := range players {
		evaluator := foresight.NewEvaluator(model)
		players[i] = masterPlayer{model: model, evaluator: evaluator, planner: turn.NewPlanner(evaluator)}
		if from == nil {
			players[i].teacher = learned.NewEvaluator(learned.Trained())
		}
	}
	var games [batchGames]masterGame
	var recent recent[foresight.Sample]
	for played, taught := 0, 0; played < config.Games; {
		batch := games[:min(batchGames, config.Games-played)]
		rounds, err := config.playBatch(ctx, played, len(batch), masterTables, func(thread, game int, s *otys.State, rng *rand.Rand) {
			players[thread].play(&batch[game], s, config.Lambda, rng)
		})
		if err != nil {
			return model, err
		}
		rate := config.Rate * (1 - float32(0.98*float32(played)/float32(config.Games)))
		for _, game := range batch {
			recent.add(game.lessons)
			for i := range game.studies {
				student.LearnChoice(&game.studies[i].choice, game.studies[i].best, choiceRate*rate)
			}
		}
		for ; taught+stepLessons <= masterRepeats*recent.seen; taught += stepLessons {
			for range stepLessons {
				lesson := recent.pick(rng)
				student.Learn(&lesson.sample, &lesson.target)
			}
			student.Step(rate)
		}
		played += len(batch)
		model = student.Model()
		config.Report(Progress{Games: played, Rounds: rounds})
	}
	return model, nil
}

// play plays a game to its end, and writes down what it teaches.
func (p *masterPlayer) play(game *masterGame, s *otys.State, lambda float32, rng *rand.Rand) {
	p.steps, game.lessons, game.studies = p.steps[:0], game.lessons[:0], game.studies[:0]
	for !s.Over() {
		plans, choice := p.plan(game, s, rng), 0
		if len(plans) > 1 && rng.Float32() < strayRate {
			choice = 1 + rng.IntN(len(plans)-1)
		}
		if p.teacher != nil {
			p.askTeacher(game, s, plans)
			plans[choice].Apply(s)
			continue
		}
		p.note(p.planner.BestEnd(), step[foresight.Sample]{strayed: choice != 0, lucky: !plans[0].Last().EndsTurn()})
		if plans[choice].Apply(s); choice != 0 && endsTurn(&plans[choice], s) {
			p.note(s, step[foresight.Sample]{})
		}
	}
	game.lessons = appendLessons(game.lessons, p.steps, learned.FinalChances(s), lambda)
}

// plan returns the best plans. Now and then it tries every opening for them, and notes the best.
func (p *masterPlayer) plan(game *masterGame, s *otys.State, rng *rand.Rand) []turn.Plan {
	breadth, rate := masterBreadth, float32(studyRate)
	if p.teacher != nil {
		rate = apprenticeStudyRate
	}
	if s.Turn.Step != otys.StepKey || rng.Float32() >= rate {
		return p.planner.Plans(s, breadth)
	}
	breadth.Openings = 0
	plans := p.planner.Plans(s, breadth)
	if best, ok := openingOf(*s, &plans[0]); ok {
		game.studies = append(game.studies, study{best: best})
		p.evaluator.DescribeChoice(&game.studies[len(game.studies)-1].choice, s)
	}
	return plans
}

// endsTurn reports whether a plan has led to the start of the next turn.
func endsTurn(plan *turn.Plan, after *otys.State) bool {
	return plan.Last().EndsTurn() && after.Turn.Step == otys.StepKey
}

func (p *masterPlayer) note(end *otys.State, noted step[foresight.Sample]) {
	if noted.final = end.Over(); noted.final {
		noted.target = learned.FinalChances(end)
	} else {
		p.evaluator.Describe(&noted.sample, end)
		noted.target = noted.sample.Chances(p.model)
	}
	p.steps = append(p.steps, noted)
}

// askTeacher makes lessons of where the plans end.
func (p *masterPlayer) askTeacher(game *masterGame, s *otys.State, plans []turn.Plan) {
	p.teacher.Begin(s, s.SeatToMove(), turn.KnownIn(s))
	for i := range plans {
		end := *p.planner.BestEnd()
		if i > 0 {
			end = *s
			plans[i].Apply(&end)
		}
		if !end.Over() && (i == 0 || endsTurn(&plans[i], &end)) {
			game.lessons = append(game.lessons, lesson[foresight.Sample]{target: p.teacher.Chances(&end)})
			p.evaluator.Describe(&game.lessons[len(game.lessons)-1].sample, &end)
		}
	}
}

// openingOf finds the opening of a plan that begins with propels and a key.
func openingOf(s otys.State, plan *turn.Plan) (turn.Opening, bool) {
	for _, move := range plan.Moves() {
		switch move.Verb() {
		case otys.Propel:
			s.Apply(move)
		case otys.PlayKey, otys.PlayX, otys.PlayNeutral:
			return turn.OpeningOf(s.Board(s.Turn.Seat), move), true
		default:
			return turn.Opening{}, false
		}
	}
	return turn.Opening{}, false
}
