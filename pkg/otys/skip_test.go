package otys_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/pkg/otys"
)

func TestSkipReasons(t *testing.T) {
	const full = `"level_capacity": [1, 1, 1, 1, 1]`
	trade, haul, explore := `{"action": "trade"}`, `{"action": "haul"}`, `{"action": "explore"}`
	for _, test := range []struct {
		scene
		want string
	}{
		{scene{}, "<nil>"},
		{doing("trade"), "<nil>"},
		{scene{edit: full, moves: "key 2"}, "level 2 is full (1 of 1)"},
		{scene{edit: metalDoes(`{"cost": {"credits": 9}, "action": "spy"}`), moves: "key 1"}, "not enough credits: this costs 9 and you have 4"},
		{scene{edit: metalDoes(`{"cost": {"credits": 1}, "action": "trade"}`), moves: "key 1"}, "not enough credits: this costs 5 and you have 4"},
		{scene{edit: edits(`"store": {"start": 0, "sell": [{"credits": 1}], "buy": [1]}`, metalDoes(trade)), moves: "key 1"}, "level 1 has nothing to sell, and the store is empty"},
		{scene{edit: edits(`"hacker": [6], "mechanic": [1]`, doing("improve").edit), moves: "key 1"}, "the Mechanic and the Hacker are on their last spaces"},
		{scene{edit: edits(`"public_contracts": 1, "contracts": [{"id": "a", "free": [8]}]`, doing("draw").edit), moves: "key 1"}, "the deck and the discard pile are empty"},
		{scene{edit: edits(tenRewards, metalDoes(edits(explore, explore, explore))), moves: "key 1, explore 1, explore 2"}, "level 1 of the colony has no reward token"},
		{scene{edit: metalDoes(`{"action": "upgrade"}, {"action": "upgrade"}`), moves: "key 1, upgrade metal"}, "the metal diver is already upgraded"},
		{doing("recall"), "none of your own keys is on the Hacker track"},
		{scene{edit: edits(full, metalDoes(edits(haul, haul))), moves: "key 1, haul metal 2"}, "level 1 is full (1 of 1)"},
		{scene{
			edit:  edits(`"level_capacity": [6, 6, 6, 6, 6]`, sponsorsDo(edits(haul, haul)), metalDoes(edits(haul, haul, haul))),
			moves: "key 1, haul metal 2, haul plant 3, haul fuel 4, haul tech 5",
		}, "no other level has a resource"},
	} {
		if s := test.play(t); fmt.Sprint(s.SkipReason()) != test.want {
			t.Errorf("after %q: got %v, want %s", test.moves, s.SkipReason(), test.want)
		}
	}
}

func TestAnEffectHasASkipReasonExactlyWhenNoMoveUsesIt(t *testing.T) {
	gametest.ForSeeds(t, 40, func(t *testing.T, game gametest.Game) {
		for i, s := range game.States {
			usable := slices.ContainsFunc(s.AppendLegal(nil), func(m otys.Move) bool { return m.Verb() != otys.Skip && m.Verb() != otys.Fulfil })
			_, explained := errors.AsType[*otys.MoveError](s.SkipReason())
			if explained != (s.Turn.Step == otys.StepEffect && !usable) {
				t.Fatalf("after %d moves the reason is %v, with the moves %v", i, s.SkipReason(), legalTexts(&s))
			}
		}
	})
}
