// Package gametest makes random editions and games for tests. A seed gives the same ones every time.
package gametest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/otys-online/otys/pkg/otys"
)

// Game is a whole game of random moves.
type Game struct {
	Record otys.Record
	Moves  []otys.Move
	// States holds the position before each move, and then the last one.
	States []otys.State
}

// ForSeeds runs a test on the games of the first seeds, each as a subtest that names its seed.
func ForSeeds(t *testing.T, seeds int, test func(t *testing.T, game Game)) {
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { test(t, RandomGame(t, seed)) })
	}
}

// RandomGame plays a game with random options. One seed in four plays the built-in edition, and the others a random one.
func RandomGame(t testing.TB, seed uint64) Game {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 0))
	e := otys.DefaultEdition()
	if seed%4 != 0 {
		var err error
		if e, err = otys.NewEdition(RandomComponents(rng)); err != nil {
			t.Fatal(err)
		}
	}
	options := otys.Options{Players: 2 + rng.IntN(3), Sides: otys.AllSides(otys.RandomSide), DesignerVariant: rng.IntN(2) == 0}
	deal, err := otys.RandomDeal(e, options, rng)
	if err != nil {
		t.Fatal(err)
	}
	s, err := otys.NewGame(e, deal, options.DesignerVariant)
	if err != nil {
		t.Fatal(err)
	}
	game := Game{States: []otys.State{s}}
	const endless = 200_000
	for !s.Over() {
		legal := s.AppendLegal(nil)
		if len(legal) == 0 || len(game.Moves) == endless {
			t.Fatalf("seed %d: the game does not end; it has %d legal moves after %d", seed, len(legal), len(game.Moves))
		}
		m := pickMove(legal, rng)
		s.Apply(m)
		game.Moves, game.States = append(game.Moves, m), append(game.States, s)
	}
	game.Record = otys.NewRecord(e, deal, options.DesignerVariant, game.Moves)
	return game
}

// pickMove picks a verb first, so that the many propel moves do not crowd out the others.
func pickMove(legal []otys.Move, rng *rand.Rand) otys.Move {
	byVerb := map[otys.Verb][]otys.Move{}
	var verbs []otys.Verb
	for _, m := range legal {
		if !slices.Contains(verbs, m.Verb()) {
			verbs = append(verbs, m.Verb())
		}
		byVerb[m.Verb()] = append(byVerb[m.Verb()], m)
	}
	moves := byVerb[verbs[rng.IntN(len(verbs))]]
	return moves[rng.IntN(len(moves))]
}
