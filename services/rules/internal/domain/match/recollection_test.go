package match

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/otys-online/otys/pkg/otys"
)

// The real deck is followed by the rules alone, and each seat's memory must agree with it after every move.
func TestMemoryKnowsTheCardsThatItSawGoUnderTheDeck(t *testing.T) {
	t.Parallel()
	edition, renewals, remembered := otys.DefaultEdition(), 0, 0
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 1))
		deal, err := otys.RandomDeal(edition, otys.Options{Players: 2 + int(seed%3)}, random)
		if err != nil {
			t.Fatal(err)
		}
		state, err := otys.NewGame(edition, deal, false)
		if err != nil {
			t.Fatal(err)
		}
		deck, known := slices.Clone(deal.Contracts[edition.PublicContracts:]), newMemory(state.View(1))
		// seenBy1 runs beside deck, and is set where seat 1 saw the card go in.
		seenBy1 := make([]bool, len(deck))
		var discards, drawn []string
		take := func() string {
			if len(deck) == 0 {
				deck, seenBy1, discards = discards, slices.Repeat([]bool{true}, len(discards)), nil
				renewals++
			}
			top := deck[0]
			deck, seenBy1 = deck[1:], seenBy1[1:]
			return top
		}
		for !state.Over() {
			move, mover := eagerMove(&state, random), state.SeatToMove()
			reveals := state.Reveals(move)
			state.Apply(move)
			switch move.Verb() {
			case otys.Draw:
				for range state.Turn.DrawnCount {
					drawn = append(drawn, take())
				}
			case otys.Keep:
				under := slices.DeleteFunc(drawn, func(id string) bool { return id == edition.Contracts[move.Card()].ID })
				deck, seenBy1, drawn = append(deck, under...), append(seenBy1, slices.Repeat([]bool{mover == 1}, len(under))...), nil
			case otys.Fulfil:
				if discards = append(discards, edition.Contracts[move.Card()].ID); reveals {
					take()
				}
			default:
			}
			known.see(state.View(1), move.Verb())
			want := make([]string, len(deck))
			for i, id := range deck {
				if seenBy1[i] {
					want[i] = id
					remembered++
				}
			}
			if !slices.Equal(known.deck, want) {
				t.Fatalf("seed %d, after %s: seat 1 remembers %q, want %q", seed, edition.FormatMove(move), known.deck, want)
			}
			if got := len(tokensInBag(&state.Position)); got != int(state.Colony.BagCount) {
				t.Fatalf("seed %d: %d tokens are unseen, and the bag has %d", seed, got, state.Colony.BagCount)
			}
		}
	}
	if renewals == 0 || remembered == 0 {
		t.Errorf("the games had %d renewals of the deck and %d remembered cards", renewals, remembered)
	}
}

// eagerMove uses the deck up: it draws, fulfils and gathers whenever it can.
func eagerMove(state *otys.State, random *rand.Rand) otys.Move {
	legal := state.AppendLegal(nil)
	for _, verb := range []otys.Verb{otys.Draw, otys.Fulfil, otys.Take} {
		if i := slices.IndexFunc(legal, func(m otys.Move) bool { return m.Verb() == verb }); i >= 0 {
			return legal[i]
		}
	}
	return legal[random.IntN(len(legal))]
}
