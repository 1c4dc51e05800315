package foresight

import (
	"math"
	"math/rand/v2"

	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/internal/ai/network"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

// Sample is a position as a model sees it.
type Sample struct {
	players  int
	prestige [otys.MaxPlayers]float32
	seats    [otys.MaxPlayers]network.Input
}

// Describe writes down a position that is not over for training, knowing what was known at Begin.
func (e *Evaluator) Describe(sample *Sample, s *otys.State) {
	own := e.prepare(s)
	e.describeContest(own, e.describeOthers(s))
	sample.players = int(s.Players)
	for i := range s.Players {
		sample.prestige[i], sample.seats[i] = float32(s.Boards[i].Prestige), e.subjects[i].input
	}
}

// Chances is what a model makes of the position.
func (s *Sample) Chances(m *Model) learned.Chances {
	var strengths [otys.MaxPlayers]float32
	for i := range s.players {
		strengths[i] = float32(perPrestige*s.prestige[i]) + m.value.Score(&s.seats[i])
	}
	return learned.Softmax(strengths[:s.players])
}

// Student is a model in training.
type Student struct {
	value      *network.Student
	model      Model
	activities [otys.MaxPlayers]network.Activity
	hidden     [maxOpenings]network.Row
}

// NewStudent goes on from a model, or starts at random if that is nil.
func NewStudent(from *Model, rng *rand.Rand) *Student {
	if from == nil {
		return &Student{value: network.NewStudent(valueFeatures, rng), model: Model{&network.Pooled{}, network.New(openingFeatures, rng)}}
	}
	return &Student{value: from.value.Student(), model: Model{&network.Pooled{}, from.openings.Clone()}}
}

// Model brings the student's one model up to date, and returns it. It must not be in use while the student learns.
func (s *Student) Model() *Model {
	s.value.Round(s.model.value)
	return &s.model
}

// Learn notes how a position's chances differ from a target, by the cross-entropy.
func (s *Student) Learn(sample *Sample, target *learned.Chances) {
	var strengths [otys.MaxPlayers]float32
	for i := range sample.players {
		strengths[i] = float32(perPrestige*sample.prestige[i]) + s.value.Score(&sample.seats[i], &s.activities[i])
	}
	chances := learned.Softmax(strengths[:sample.players])
	for i := range sample.players {
		s.value.Learn(&sample.seats[i], &s.activities[i], target[i]-chances[i])
	}
}

// Step moves the weights by what Learn has noted since the last step.
func (s *Student) Step(rate float32) { s.value.Step(rate) }

// LearnChoice makes the best of a turn's openings likelier, by one step on the cross-entropy.
func (s *Student) LearnChoice(c *Choice, best turn.Opening, rate float32) {
	var odds [maxOpenings]float32
	openings, most := c.openings[:c.count], float32(math.Inf(-1))
	for i := range openings {
		odds[i] = s.model.openings.Score(openings[i].features[:], &s.hidden[i])
		most = max(most, odds[i])
	}
	var sum float32
	for i := range openings {
		odds[i] = float32(math.Exp(float64(odds[i] - most)))
		sum += odds[i]
	}
	for i := range openings {
		shortfall := -odds[i] / sum
		if openings[i].Opening == best {
			shortfall++
		}
		s.model.openings.Learn(openings[i].features[:], &s.hidden[i], rate*shortfall)
	}
}
