package puzzle

import (
	"math"
	"slices"

	"github.com/otys-online/otys/pkg/otys"
)

// motif is a theme other than a kind. A puzzle has it if its solution makes these things happen so many times.
type motif struct {
	name  string
	least int
	codes []otys.Code
}

var motifs = []motif{
	{"propellers", 1, []otys.Code{otys.Propelled}},
	{"x-key", 1, []otys.Code{otys.SponsorsRotated}},
	{"twice", 1, []otys.Code{otys.Doubled}},
	{"contracts", 2, []otys.Code{otys.Fulfilled}},
	{"store", 1, []otys.Code{otys.Sold, otys.Bought}},
	{"spy", 1, []otys.Code{otys.Copied}},
	{"rewards", 1, []otys.Code{otys.Explored, otys.Claimed}},
	{"haul", 1, []otys.Code{otys.Hauled}},
	{"upgrade", 1, []otys.Code{otys.Upgraded}},
}

// Themes lists all themes, the kinds first.
func Themes() (names []string) {
	for _, kind := range Kinds {
		names = append(names, string(kind))
	}
	for _, m := range motifs {
		names = append(names, m.name)
	}
	return names
}

// puzzle writes down what has been proved of the position after a record.
func (p *proof) puzzle(kind Kind, record otys.Record) Puzzle {
	solution := p.solution()
	found := Puzzle{
		ID: idOf(kind, &record), Kind: kind, Goal: p.goal, Rating: p.difficulty(kind, solution),
		Themes: p.themes(kind, solution), Record: record,
	}
	for _, move := range solution {
		found.Solution = append(found.Solution, record.Edition.FormatMove(move))
	}
	return found
}

func (p *proof) themes(kind Kind, solution []otys.Move) []string {
	var log otys.Log
	scene := p.start
	for _, move := range solution {
		if scene.State.Play(move, &log) != nil {
			panic("a move that was searched is illegal")
		}
		if move.EndsTurn() {
			scene.giveTurn(p.solver)
		}
	}
	themes := []string{string(kind)}
	for _, m := range motifs {
		others := func(h otys.Happening) bool { return !slices.Contains(m.codes, h.Code) }
		if len(slices.DeleteFunc(slices.Clone(log), others)) >= m.least {
			themes = append(themes, m.name)
		}
	}
	return themes
}

// difficulty is a guess, which the solvers' tries then correct: it grows with the choices in the solution,
// and with how rare the right first turns are.
func (p *proof) difficulty(kind Kind, solution []otys.Move) int {
	const perChoice, perHalving, least, most = 90, 60, 700, 2500
	base := map[Kind]int{Win: 400, TwoTurns: 600, Stop: 900}[kind]
	choices := len(solution) - count(solution, otys.Skip, otys.Surface)
	halvings := math.Ilogb(float64(len(p.turns) / p.answers()))
	return min(max(base+perChoice*choices+perHalving*halvings, least), most)
}
