package otys_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/otys-online/otys/pkg/otys"
)

// A bot sees a view, deals the unseen cards with a seed of its own, and tries moves on copies.
func Example() {
	edition := otys.DefaultEdition()
	game, err := otys.NewRandomGame(edition, otys.Options{Players: 2}, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		panic(err)
	}

	view := game.View(game.SeatToMove())
	guess := view.Sample(7)
	for _, move := range guess.AppendLegal(nil) {
		next := guess
		next.Apply(move)
		if move.Verb() == otys.PlayKey && next.Board(1).Credits > guess.Board(1).Credits {
			fmt.Println(edition.FormatMove(move), "earns a credit")
		}
	}

	move, _ := edition.ParseMove("Neutral 3")
	fmt.Println(game.Play(move, nil))
	// Output:
	// key 4 earns a credit
	// you have no neutral key
}
