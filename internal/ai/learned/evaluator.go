// Package learned judges positions with a model that was trained by self-play.
//
// The model gives each seat a strength, and the winning chances are the softmax of the strengths.
// So the same weights serve two, three and four players.
package learned

import (
	"math"

	"github.com/otys-online/otys/internal/ai/feature"
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

// Chances are the winning chances, with seat n's at n-1.
type Chances [otys.MaxPlayers]float32

// Evaluator is a [turn.Judge] for one goroutine.
type Evaluator struct {
	model   *Model
	edition *otys.Edition
	guide   *prospect.Guide

	seat     otys.Seat
	known    turn.Known
	target   int
	surveys  [otys.MaxPlayers]prospect.Survey
	rivals   rivalCache
	sample   Sample
	activity activity
}

// NewEvaluator returns an evaluator that only reads the model.
func NewEvaluator(m *Model) *Evaluator { return &Evaluator{model: m} }

// Begin implements [turn.Judge].
func (e *Evaluator) Begin(start *otys.State, seat otys.Seat, known turn.Known) {
	if e.edition != start.Edition {
		e.edition, e.guide = start.Edition, prospect.GuideTo(start.Edition)
	}
	e.seat, e.known = seat, known
	e.rivals.clear()
	e.target = feature.Target(&start.Position)
}

// Score implements [turn.Judge].
func (e *Evaluator) Score(end *otys.State) float32 {
	public := prospect.PublicCards(end, e.known.Cards)
	own := &e.surveys[e.seat-1]
	own.Update(e.guide, end, e.seat, public, e.known.Cards)

	rivals, found := e.rivals.find(end, e.seat, own.Nearness().Public(own.Public))
	if !found || public != e.rivals.surveyed {
		e.survey(end, public)
	}
	if !found {
		*rivals = e.rivalStrength(end)
	}
	return e.strength(end, e.seat) - *rivals
}

func (e *Evaluator) survey(s *otys.State, public otys.CardSet) {
	e.rivals.surveyed = public
	for i := range s.Players {
		e.surveys[i].Update(e.guide, s, otys.Seat(i+1), public, e.known.Cards)
	}
}

func (e *Evaluator) strength(s *otys.State, seat otys.Seat) float32 {
	described := &e.sample.seats[0]
	e.describe(described, s, seat)
	return e.model.strength(described, &e.activity)
}

// rivalStrength is the strength of one seat that would win as often as all the other seats together.
func (e *Evaluator) rivalStrength(s *otys.State) float32 {
	together := math.Inf(-1)
	for seat := otys.Seat(1); seat <= otys.Seat(s.Players); seat++ {
		if seat != e.seat {
			together = Together(together, float64(e.strength(s, seat)))
		}
	}
	return float32(together)
}

// Chances judges a position between two turns for every seat, knowing what was known at Begin.
func (e *Evaluator) Chances(s *otys.State) Chances {
	if s.Over() {
		return FinalChances(s)
	}
	e.Describe(&e.sample, s)
	return e.sample.Chances(e.model)
}

// Describe writes down a position that is not over for training, knowing what was known at Begin.
func (e *Evaluator) Describe(sample *Sample, s *otys.State) {
	e.survey(s, prospect.PublicCards(s, e.known.Cards))
	sample.players = int(s.Players)
	for i := range s.Players {
		e.describe(&sample.seats[i], s, otys.Seat(i+1))
	}
}

// FinalChances is the result of a finished game. The chances stop just short of 0 and 1, by the margin.
func FinalChances(s *otys.State) (chances Chances) {
	for i := range s.Players {
		chances[i] = turn.Chance(turn.FinalScore(s, otys.Seat(i+1)))
	}
	return chances
}
