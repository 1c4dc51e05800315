package otys_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/otys-online/otys/pkg/otys"
)

func doing(action string) scene {
	return scene{edit: metalDoes(`{"action": "` + action + `"}`), moves: "key 1"}
}

var refusalTests = []struct {
	scene
	move, reason, message string
}{
	{scene{}, " \t", "EMPTY_MOVE", "the move is empty"},
	{scene{}, strings.Repeat("key ", 99), "MOVE_TOO_LONG", "a move has at most 256 characters"},
	{scene{}, "surfac", "UNKNOWN_MOVE", `no move begins with "surfac"; did you mean "surface"?`},
	{scene{}, "take \x1b[2J{hint}", "UNKNOWN_WORD", `"\x1b[2j{hint}" is not a kind; the choices are metal, plant, fuel, tech`},
	{scene{}, "key 6", "UNKNOWN_WORD", `"6" is not a level; the choices are 1, 2, 3, 4, 5`},
	{scene{}, "propel spy", "MALFORMED_MOVE", `this move is written like "propel DIVER POSITION"`},
	{scene{}, "fulfil c24 2 metal", "MALFORMED_MOVE", `this move is written like "fulfil c24 LEVEL KIND KIND"`},
	{scene{}, "keep 32", "UNKNOWN_CONTRACT", `this edition has no contract "32"; did you mean "c32"?`},
	{scene{}, "fulfil c24 2 fuel fuel", "KIND_REPEATED", "each quantity of contract c24 needs a different kind"},
	{scene{edit: `"last_round": 1`, moves: "key 1, skip, stay, key 1, skip, stay"}, "key 2", "GAME_OVER", "the game is over"},
	{scene{}, "take metal", "KEY_FIRST", "play a key first"},
	{scene{moves: "key 1"}, "key 2", "KEY_ALREADY_PLAYED", "a key has already been played this turn"},
	{scene{moves: "key 1"}, "propel spy 1", "PROPEL_AFTER_KEY", "propellers can be used only before the key is played"},
	{doing("trade"), "surface", "EFFECT_FIRST", "the current effect calls for sell, buy or skip"},
	{scene{edit: metalDoes(paidSpy), moves: "key 1, draw"}, "fulfil c01 2", "KEEP_FIRST", "keep one of the contracts that you drew first"},
	{scene{moves: "key 1, skip"}, "skip", "SURFACE_OR_STAY", "no effect is left; surface or stay"},
	{scene{variant: true, edit: edits(anyOne, metalDoes(paidSpy)), moves: "key 1, copy 2, skip, surface"}, "fulfil a 2", "FOLLOW_ONLY", "your diver was copied, and can only surface or stay"},
	{scene{edit: metalDoes(`{"cost": {"credits": 1}, "action": "trade"}`), moves: "key 1"}, "buy fuel", "NOT_ENOUGH_CREDITS", "not enough credits: this costs 5 and you have 4"},
	{scene{edit: noBatteries}, "propel spy 1", "NOT_ENOUGH_BATTERIES", "not enough batteries: this costs 1 and you have 0"},
	{scene{}, "propel spy 2", "DIVER_ALREADY_THERE", "the spy diver is already at position 2"},
	{scene{}, "propel spy 5", "PROPEL_OUT_OF_RANGE", "position 5 is 3 away from the spy diver, and the Mechanic's range is 1"},
	{scene{moves: "x 1, skip, stay, key 1, skip, stay"}, "x 2", "KEY_ON_TRACK", "key x is on the Hacker track"},
	{doing("recall"), "recall 1", "KEY_NOT_ON_TRACK", "key 1 is not on the Hacker track"},
	{scene{}, "neutral 1", "NO_NEUTRAL_KEY", "you have no neutral key"},
	{scene{edit: `"level_capacity": [1, 1, 1, 1, 1]`, moves: "key 2"}, "take plant", "LEVEL_FULL", "level 2 is full (1 of 1)"},
	{scene{moves: "key 1"}, "take plant", "WRONG_KIND", "this effect takes only metal"},
	{doing("haul"), "haul tech 2", "KIND_NOT_ON_LEVEL", "level 2 has no tech"},
	{doing("haul"), "haul tech 1", "HAUL_FROM_ACTIVE_LEVEL", "level 1 is the active level; haul from another"},
	{scene{edit: metalDoes(`{"action": "trade"}, {"action": "trade"}`), moves: "key 1, buy fuel"}, "buy fuel", "STORE_EMPTY", "the store has no fuel"},
	{scene{edit: edits(`"hacker": [6]`, doing("improve").edit), moves: "key 1"}, "improve hacker", "TECHNICIAN_ON_LAST_SPACE", "the hacker is on its last space"},
	{scene{edit: edits(`"public_contracts": 1, "contracts": [{"id": "a", "free": [8]}]`, doing("draw").edit), moves: "key 1"}, "draw", "NOTHING_TO_DRAW", "the deck and the discard pile are empty"},
	{scene{edit: metalDoes(paidSpy), moves: "key 1, draw"}, "keep c08", "CONTRACT_NOT_DRAWN", "contract c08 is not among those that you drew"},
	{doing("spy"), "copy 1", "NOT_A_NEIGHBOUR", "seat 1 is not next to yours"},
	{scene{edit: edits(tenRewards, metalDoes(`{"action": "explore"}, {"action": "claim"}`)), moves: "key 1, explore 1"}, "claim 1", "SPACE_EMPTY", "space 1 of level 1 has no reward token"},
	{doing("upgrade"), "upgrade spy", "NOT_THE_ACTIVE_DIVER", "this effect upgrades only the active diver, metal"},
	{scene{edit: metalDoes(`{"action": "upgrade"}, {"action": "upgrade-any"}`), moves: "key 1, upgrade metal"}, "upgrade metal", "ALREADY_UPGRADED", "the metal diver is already upgraded"},
	{scene{}, "fulfil c05 2", "CONTRACT_NOT_AVAILABLE", "contract c05 is neither public nor in your hand"},
	{scene{}, "fulfil c01 2", "NOT_ENOUGH_RESOURCES", "contract c01 needs 1 plant, and level 2 has 0"},
}

var tenRewards = func() string {
	var tokens []string
	for _, id := range "abcdefghij" {
		tokens = append(tokens, `{"id": "`+string(id)+`", "back": "green", "front": [{"gain": {"credits": 1}}]}`)
	}
	return `"rewards": [` + edits(tokens...) + `]`
}()

func TestRefusals(t *testing.T) {
	manual, err := os.ReadFile("../../docs/formats.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range refusalTests {
		t.Run(test.reason, func(t *testing.T) {
			s := test.play(t)
			m, err := s.Edition.ParseMove(test.move)
			if err == nil {
				err = s.Play(m, nil)
			}
			var refusal *otys.MoveError
			if !errors.As(err, &refusal) || refusal.Reason != test.reason || refusal.Message != test.message {
				t.Fatalf("got %#v, want %s: %s", err, test.reason, test.message)
			}
			for name, value := range refusal.Args {
				if !strings.Contains(refusal.Message, value) {
					t.Errorf("the sentence lacks its argument %s = %s", name, value)
				}
			}
			if !strings.Contains(string(manual), "`"+test.reason+"`") {
				t.Error("docs/formats.md does not list the reason")
			}
		})
	}
}
