package env

import (
	"math/rand/v2"
	"slices"

	"github.com/otys-online/otys/pkg/otys"
)

// game is a state with what its record needs.
type game struct {
	state otys.State
	// deal is nil for a sample, whose past is unknown.
	deal  func() otys.Deal
	moves []otys.Move
}

// newGame deals a game. Stored seeds depend on how it does.
func newGame(e *otys.Edition, options otys.Options, seed uint64) (game, error) {
	state, err := otys.NewRandomGame(e, options, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		return game{}, badRequest("%v", err)
	}
	return game{state: state, deal: func() otys.Deal {
		deal, _ := otys.RandomDeal(e, options, rand.New(rand.NewPCG(seed, 0))) // The options have passed.
		return deal
	}}, nil
}

// apply makes a legal move.
func (g *game) apply(m otys.Move) {
	g.state.Apply(m)
	g.moves = append(g.moves, m)
}

// fork is a copy that shares the moves so far, and none that follow.
func (g *game) fork() game { return game{state: g.state, deal: g.deal, moves: slices.Clip(g.moves)} }

// numbering numbers the moves of an edition from 0.
type numbering struct {
	moves   []otys.Move // by number
	numbers []uint16    // by move
}

func newNumbering(e *otys.Edition) numbering {
	moves := e.Moves()
	numbers := make([]uint16, moves[len(moves)-1]+1)
	for number, m := range moves {
		numbers[m] = uint16(number)
	}
	return numbering{moves, numbers}
}

func (n *numbering) numbersOf(moves []otys.Move) []int {
	numbers := make([]int, len(moves))
	for i, m := range moves {
		numbers[i] = int(n.numbers[m])
	}
	return numbers
}
