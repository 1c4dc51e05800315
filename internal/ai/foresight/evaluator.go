// Package foresight is the evaluation of the master bot. Like that of package learned, it gives each seat a strength,
// and the winning chances are the softmax of those. It also knows which contracts each seat could fulfil in its next
// turn, weighs a seat's levels against each other, and tells at a glance which openings are worth trying.
package foresight

import (
	"encoding/binary"
	"math"

	"github.com/otys-online/otys/internal/ai/feature"
	"github.com/otys-online/otys/internal/ai/learned"
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/internal/ai/turn"
	"github.com/otys-online/otys/pkg/otys"
)

const (
	rivalCacheBits = 7
	// surest keeps a score below that of a game that has been won.
	surest = 11
)

// Evaluator is a [turn.Judge] and a [turn.Scout] for one goroutine.
type Evaluator struct {
	model   *Model
	edition *otys.Edition
	guide   *prospect.Guide

	seat       otys.Seat
	known      turn.Known
	target     int
	offers     [levels]offers
	neighbours [otys.MaxPlayers][2]otys.Seat
	subjects   [otys.MaxPlayers]subject
	choice     Choice

	outlooks [1 << outlookCacheBits]outlook
	// Few ways to play a turn change anything that the other seats' features look at. Each turn is a new generation.
	rivals     [1 << rivalCacheBits]rivals
	generation uint64
}

// rivals is the other seats after one way to play a turn.
type rivals struct {
	key       uint64
	threat    prospect.Nearness
	strengths [otys.MaxPlayers]float32
	// together is the strength of one seat that would win as often as all of them.
	together float32
}

// NewEvaluator returns an evaluator that only reads the model.
func NewEvaluator(m *Model) *Evaluator { return &Evaluator{model: m} }

// Begin implements [turn.Judge].
func (e *Evaluator) Begin(start *otys.State, seat otys.Seat, known turn.Known) {
	if e.edition != start.Edition {
		e.edition, e.guide = start.Edition, prospect.GuideTo(start.Edition)
		clear(e.outlooks[:])
		for i := range e.subjects {
			e.subjects[i].reset(otys.Seat(i + 1))
		}
	}
	e.seat, e.known, e.target = seat, known, feature.Target(&start.Position)
	e.generation++
	for level := range e.offers {
		e.offers[level] = e.offersAt(start, level)
	}
	last := otys.Seat(start.Players)
	for i := range last {
		e.neighbours[i] = [2]otys.Seat{(i+1)%last + 1, (i+last-1)%last + 1}
	}
}

// Score implements [turn.Judge].
func (e *Evaluator) Score(end *otys.State) float32 {
	strength, others := e.judge(end)
	return min(max(strength-others.together, -surest), surest)
}

// Chances judges a position that the turn since Begin leads to, for every seat.
func (e *Evaluator) Chances(end *otys.State) learned.Chances {
	if end.Over() {
		return learned.FinalChances(end)
	}
	strength, others := e.judge(end)
	strengths := others.strengths
	strengths[e.seat-1] = strength
	return learned.Softmax(strengths[:end.Players])
}

func (e *Evaluator) judge(s *otys.State) (float32, *rivals) {
	own := e.prepare(s)
	key := e.rivalsKey(s, own)
	others := &e.rivals[key>>(64-rivalCacheBits)]
	if others.key != key {
		*others = rivals{key: key, threat: e.describeOthers(s), together: float32(math.Inf(-1))}
		for i := range s.Players {
			if d := &e.subjects[i]; d != own {
				others.strengths[i] = e.model.strength(d, s)
				others.together = learned.Together(others.together, others.strengths[i])
			}
		}
	}
	e.describeContest(own, others.threat)
	return e.model.strength(own, s), others
}

// prepare looks at every seat, and begins to describe the one whose turn is searched.
func (e *Evaluator) prepare(s *otys.State) (own *subject) {
	public := prospect.PublicCards(s, e.known.Cards)
	for i := range s.Players {
		e.look(&e.subjects[i], s, public)
	}
	own = &e.subjects[e.seat-1]
	e.describeAlone(own, s)
	return own
}

// describeOthers follows prepare. It describes the other seats, and returns their threat.
func (e *Evaluator) describeOthers(s *otys.State) prospect.Nearness {
	subjects := e.subjects[:s.Players]
	for i := range subjects {
		if d := &subjects[i]; d.seat != e.seat {
			e.describeAlone(d, s)
		}
	}
	for i := range subjects {
		if d := &subjects[i]; d.seat != e.seat {
			e.describeContest(d, threatTo(d.seat, subjects))
		}
	}
	return threatTo(e.seat, subjects)
}

func threatTo(seat otys.Seat, subjects []subject) (threat prospect.Nearness) {
	for i := range subjects {
		if d := &subjects[i]; d.seat != seat {
			threat |= d.threat()
		}
	}
	return threat
}

// rivalsKey is a hash of all that a turn can change of the other seats' features.
func (e *Evaluator) rivalsKey(s *otys.State, own *subject) uint64 {
	colony := &s.Colony
	var explored uint64
	for level, tokens := range colony.Rewards {
		known := &e.known.Tokens[level]
		explored = explored<<2 | uint64(feature.Count(tokens[0] != known[0])<<1|feature.Count(tokens[1] != known[1]))
	}
	key := feature.Mix(feature.Mix(e.generation, uint64(own.threat())), uint64(own.public))
	key = feature.Mix(key, uint64(binary.LittleEndian.Uint32(colony.Store[:]))<<32|uint64(uint8(own.ToGo))<<24|explored<<8|uint64(colony.Sponsors[0]))
	for i := range s.Players {
		d, b := &e.subjects[i], &s.Boards[i]
		if d == own {
			continue
		}
		var copies uint64
		for level, gifts := range e.copies(s, d.seat) {
			if o := &d.outlooks[level]; gifts != 0 {
				copies |= (uint64(o.spyClass(gifts))<<4 | uint64(gifts&(o.completes|o.doubles))) << (8 * level)
			}
		}
		key = feature.Mix(key, copies)
		if s.DesignerVariant { // Only then can a turn change another seat's board.
			key = feature.Mix(key, uint64(b.Column)<<16|uint64(b.Batteries)<<8|uint64(b.Credits))
		}
	}
	return key
}
