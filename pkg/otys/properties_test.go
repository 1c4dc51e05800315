package otys_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/pkg/otys"
)

// NewView holds the invariants: each card, token, diver and sponsor in one place, and each count within its limit.
func TestInvariantsHoldAfterEveryMove(t *testing.T) {
	gametest.ForSeeds(t, 200, func(t *testing.T, game gametest.Game) {
		for i := range game.States {
			s := &game.States[i]
			view := s.FinalView(s.Turn.Seat)
			checked, err := otys.NewView(view, s.AppendPending(nil))
			if err != nil || checked != view {
				t.Fatalf("after %d moves: %v", i, err)
			}
			if i == 0 {
				continue
			}
			for seat, b := range s.Boards {
				if before := game.States[i-1].Boards[seat]; b.Prestige < before.Prestige || before.Upgraded&^b.Upgraded != 0 {
					t.Fatalf("move %d took prestige or an upgrade from seat %d", i, seat+1)
				}
			}
		}
		if last := game.States[len(game.Moves)]; !last.IsLastRound() || !slices.Contains(last.Places(), 1) || len(last.AppendLegal(nil)) != 0 {
			t.Errorf("the game ended in round %d with places %v", last.Round, last.Places())
		}
	})
}

func TestCheckAgreesWithTheLegalList(t *testing.T) {
	gametest.ForSeeds(t, 40, func(t *testing.T, game gametest.Game) {
		rng := rand.New(rand.NewPCG(0, 0))
		all := game.Record.Edition.Moves()
		for i := range game.States {
			s := game.States[i]
			legal := s.AppendLegal(nil)
			if len(slices.Compact(slices.Sorted(slices.Values(legal)))) != len(legal) {
				t.Fatalf("after %d moves, a move is listed twice: %v", i, legalTexts(&s))
			}
			// The numbers next to a legal move are the likeliest to be misjudged.
			tried := []otys.Move{all[rng.IntN(len(all))], otys.Move(rng.Uint32())}
			for _, m := range legal {
				tried = append(tried, m, m-1, m+1, m^8, m^256)
			}
			if i%100 == 50 {
				tried = all
			}
			for _, m := range tried {
				next := s
				err := next.Play(m, nil)
				if (err == nil) != slices.Contains(legal, m) {
					t.Fatalf("after %d moves, %q (%d) gets %v; legal are %v", i, s.Edition.FormatMove(m), m, err, legalTexts(&s))
				}
				if err != nil && (next != s || !errors.As(err, new(*otys.MoveError))) {
					t.Fatalf("after %d moves, the refusal %v changed the game or has no reason", i, err)
				}
			}
		}
	})
}

func TestTextRoundTrips(t *testing.T) {
	gametest.ForSeeds(t, 24, func(t *testing.T, game gametest.Game) {
		e := game.Record.Edition.Edition
		for _, m := range e.Moves() {
			// The space makes the parser read the words.
			if got, err := e.ParseMove(" " + e.FormatMove(m)); got != m || err != nil {
				t.Fatalf("%q is read as %q, %v", e.FormatMove(m), e.FormatMove(got), err)
			}
		}
		data, err := json.Marshal(game.Record)
		if err != nil {
			t.Fatal(err)
		}
		record, err := otys.ParseRecord(data)
		if err != nil {
			t.Fatal(err)
		}
		last, err := record.Replay(nil)
		if err != nil || last.Edition.Hash() != e.Hash() {
			t.Fatalf("the record comes back with edition %s, %v", last.Edition.Hash(), err)
		}
		if last.Edition = e; last != game.States[len(game.Moves)] {
			t.Error("the record replays to another position")
		}
	})
}

func TestRedealingWhatASeatCannotSeeChangesNothingForIt(t *testing.T) {
	gametest.ForSeeds(t, 60, func(t *testing.T, game gametest.Game) {
		for i, m := range game.Moves {
			s := game.States[i]
			for seat := range otys.Seat(s.Players + 1) {
				view := s.View(seat)
				if other := view.Sample(uint64(i)); other.View(seat) != view {
					t.Fatalf("after %d moves, seat %d sees another view of a sample", i, seat)
				}
			}
			checkMoverLearnsNothing(t, s, m, uint64(i))
		}
	})
}

func checkMoverLearnsNothing(t *testing.T, s otys.State, m otys.Move, seed uint64) {
	seat, e := s.SeatToMove(), s.Edition
	view := s.View(seat)
	other := view.Sample(seed)
	if _, err := otys.NewView(other.FinalView(other.Turn.Seat), other.AppendPending(nil)); err != nil {
		t.Fatalf("a sample is no sound game: %v", err)
	}
	if !slices.Equal(s.AppendLegal(nil), other.AppendLegal(nil)) {
		t.Fatalf("the legal moves depend on hidden cards: %v and %v", legalTexts(&s), legalTexts(&other))
	}
	contract := e.Contracts[seed%uint64(len(e.Contracts))]
	for _, text := range []string{"keep " + contract.ID, "fulfil " + contract.ID + " 3"} {
		if probe, err := e.ParseMove(text); err == nil && !reflect.DeepEqual(s.Check(probe), other.Check(probe)) {
			t.Fatalf("%q gets %v or %v, depending on hidden cards", text, s.Check(probe), other.Check(probe))
		}
	}
	if s.Reveals(m) {
		return
	}
	var log, otherLog otys.Log
	if err := errors.Join(s.Play(m, &log), other.Play(m, &otherLog)); err != nil {
		t.Fatal(err)
	}
	if s.View(seat) != other.View(seat) || !slices.Equal(log, otherLog) {
		t.Fatalf("%q shows something hidden, but Reveals denies it", e.FormatMove(m))
	}
}

func TestSampleDealsEveryUnseenCardEverywhere(t *testing.T) {
	s := scene{edit: metalDoes(`{"action":"draw"}`), moves: "key 1, draw, keep c04, surface, key 1, draw"}.play(t)
	view := s.View(otys.Spectator)
	const samples = 29_000
	held, drawn := map[otys.Card]int{}, map[otys.Card]int{}
	for seed := range uint64(samples) {
		sample := view.Sample(seed)
		for card := range sample.Hand(1).All() {
			held[card]++
		}
		drawn[sample.View(2).Drawn[0]]++
	}
	for card := range view.UnseenCards().All() { // 29 cards: each about 1000 times, give or take 31.
		if min(held[card], drawn[card]) < 850 || max(held[card], drawn[card]) > 1150 {
			t.Errorf("card %d is held %d times and drawn first %d times", card, held[card], drawn[card])
		}
	}
}

func TestHappeningsAccountForEveryChange(t *testing.T) {
	gametest.ForSeeds(t, 60, func(t *testing.T, game gametest.Game) {
		s := game.States[0]
		boards := s.Boards
		for i, m := range game.Moves {
			var log otys.Log
			if err := s.Play(m, &log); err != nil || s != game.States[i+1] {
				t.Fatalf("move %d has another result with a log: %v", i+1, err)
			}
			for _, h := range log {
				if h.Seat != 0 {
					follow(&boards[h.Seat-1], h)
				}
			}
			for seat, b := range s.Boards {
				told := boards[seat]
				b.Column, b.Rewards = told.Column, told.Rewards
				if b != told {
					t.Fatalf("after move %d, seat %d has\n%+v, but its happenings give\n%+v", i+1, seat+1, b, told)
				}
			}
		}
	})
}

// follow changes a board as a client that knows only the happenings would.
func follow(b *otys.Board, h otys.Happening) {
	kind, _ := otys.ParseKind(h.Kind)
	diver, _ := otys.ParseDiver(h.Diver)
	key, _ := otys.ParseKey(h.Key)
	switch h.Code {
	case otys.Gained:
		b.Credits += uint8(h.Amounts.Credits)
		b.Batteries += uint8(h.Amounts.Batteries)
		b.NeutralKeys += uint8(h.Amounts.NeutralKeys)
		b.Prestige += int32(h.Amounts.Prestige)
	case otys.Paid:
		b.Credits -= uint8(h.Amounts.Credits)
		b.Batteries -= uint8(h.Amounts.Batteries)
	case otys.KeyPlayed:
		if key == otys.NeutralKey {
			b.NeutralKeys--
		}
	case otys.Hauled:
		b.Stocks[h.From-1] -= otys.One(kind)
		fallthrough
	case otys.Took, otys.Bought:
		b.Stocks[h.Level-1] += otys.One(kind)
	case otys.Sold:
		b.Stocks[h.Level-1] -= otys.One(kind)
	case otys.Fulfilled:
		b.Stocks[h.Level-1] -= h.Resources
		if h.Space == 0 {
			b.HandCount--
		}
	case otys.Kept:
		b.HandCount++
	case otys.MechanicImproved:
		b.Mechanic = uint8(h.Space - 1)
	case otys.HackerImproved:
		b.Hacker = uint8(h.Space - 1)
	case otys.Upgraded:
		b.Upgraded |= 1 << diver
	case otys.Recalled:
		b.SpentKeys &^= 1 << key
	case otys.KeySpent:
		if key == otys.NeutralKey {
			b.SpentNeutralKeys++
		} else {
			b.SpentKeys |= 1 << key
		}
	case otys.KeysCleared:
		b.SpentKeys, b.SpentNeutralKeys = 0, 0
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	game := gametest.RandomGame(t, 0)
	room, rng := make([]otys.Move, 0, 1024), rand.New(rand.NewPCG(0, 0))
	allocations := testing.AllocsPerRun(3, func() {
		s, err := otys.NewRandomGame(otys.DefaultEdition(), otys.Options{Players: 4}, rng)
		view := s.View(1)
		s = view.Sample(1)
		s = game.States[0]
		for _, m := range game.Moves {
			s.AppendLegal(room)
			err = errors.Join(err, s.Play(m, nil))
		}
		if err != nil {
			t.Error(err)
		}
	})
	if allocations != 0 {
		t.Errorf("a game allocates %v times", allocations)
	}
}
