package otys_test

import (
	"strings"
	"testing"

	"github.com/otys-online/otys/pkg/otys"
)

type want = map[string]string

const (
	noBatteries = `"start": {"credits": 3}`
	// anyOne makes three cards that one metal pays for; the first is public.
	anyOne = `"public_contracts": 1, "contracts": [{"id": "a", "fixed": {"metal": 1}, "gain": {"prestige": 2}},
		{"id": "b", "fixed": {"metal": 1}}, {"id": "c", "fixed": {"metal": 1}}]`
	paidSpy = `{"cost": {"credits": 2}, "action": "spy"}`
)

func edits(fields ...string) string { return strings.Join(fields, ",") }

var ruleTests = []struct {
	rule string
	scene
	want want
}{
	{"1.4 a full level takes nothing", scene{edit: `"level_capacity": [1, 1, 1, 1, 1]`, moves: "key 2"}, want{"legal": "skip"}},
	{"1.8 a gain stops at the limit", scene{edit: edits(`"limits": {"credits": 5, "batteries": 2, "neutral_keys": 1}`,
		metalDoes(`{"gain": {"credits": 9, "batteries": 9, "neutral_keys": 9, "prestige": 9}}`)), moves: "key 1"},
		want{"1 credits": "5", "1 batteries": "2", "1 neutral keys": "1", "1 prestige": "9"}},
	{"2 the set-up", scene{players: 3}, want{"to move": "1", "round": "1", "public": "c01 c02 c03", "deck": "29", "tokens 1": "1 2", "bag": "22",
		"store": "1 1 1 1", "3 credits": "3", "3 batteries": "1", "3 level 1": "0 0 0 0", "3 level 2": "1 0 0 0", "3 hand": "0"}},
	{"2.6 a round is one turn for each seat", scene{moves: "key 1, skip, surface, key 1, skip, surface"}, want{"to move": "1", "round": "2"}},
	{"3.1 a propelled diver goes down and the others close up", scene{edit: `"mechanic": [7]`, moves: "propel trader 8"},
		want{"1 column": "spy engineer metal plant fuel tech explorer trader", "1 batteries": "0"}},
	{"3.1 or up", scene{edit: `"mechanic": [3]`, moves: "propel tech 4"}, want{"1 column": "trader spy engineer tech metal plant fuel explorer"}},
	{"3.2 a key on the track cannot be played", scene{edit: noBatteries, moves: "key 1, skip, surface, key 1, skip, surface"},
		want{"legal": "key 2, key 3, key 4, key 5, x 1, x 2, x 3, x 4, x 5"}},
	{"3.3 an X key rotates the sponsors before one acts", scene{moves: "x 1"}, want{"sponsors": "5 1 2 3 4", "1 neutral keys": "1", "1 credits": "3"}},
	{"3.5 twice reads the diver's side again", scene{edit: edits(sponsorsDo(`{"action": "twice"}`), metalDoes(`{"action": "upgrade"}`)),
		moves: "key 1, upgrade metal"}, want{"1 prestige": "7", "legal": "stay, surface"}},
	{"3.5 a diver that the sponsor upgrades works upgraded", scene{edit: edits(sponsorsDo(`{"action": "upgrade"}`), metalDoes(`{"action": "haul"}`)),
		moves: "key 1, upgrade metal"}, want{"1 prestige": "7"}},
	{"3.6 the track clears at the Hacker's count, and neutral keys count and go", scene{edit: `"hacker": [2]`,
		moves: "key 5, skip, surface, key 1, skip, surface, neutral 2, skip"}, want{"1 track": "0", "1 neutral keys": "0"}},
	{"3.6 improving the Hacker does not clear the track", scene{edit: edits(`"hacker": [6, 1]`, metalDoes(`{"action": "improve"}, {"action": "recall"}`)),
		moves: "key 5, skip, stay, key 1, skip, skip, surface, key 1, improve hacker"}, want{"1 track": "1", "legal": "recall 5, skip"}},
	{"3.7 the diver surfaces", scene{moves: "key 2, skip, surface"}, want{"1 column": "plant trader spy engineer metal fuel tech explorer"}},
	{"3.7 or stays for a battery", scene{moves: "key 1, skip, stay"}, want{"1 column": "trader spy engineer metal plant fuel tech explorer", "1 batteries": "0"}},
	{"4.1 a cost of 0 is no cost", scene{edit: metalDoes(`{"cost": {"credits": 0}, "gain": {"prestige": 1}}`), moves: "key 1"}, want{"1 prestige": "1"}},
	{"4.2 an effect that cannot be paid is still a decision", scene{edit: metalDoes(`{"cost": {"credits": 9}}`), moves: "key 1"}, want{"legal": "skip"}},
	{"4.2 skip declines one effect, and its gain", scene{edit: metalDoes(`{"gain": {"prestige": 1}, "action": "take"}, {"gain": {"prestige": 2}}`),
		moves: "key 1, skip"}, want{"1 prestige": "2"}},
	{"4.3 the cost is paid before the gain meets its limit", scene{edit: edits(`"limits": {"credits": 4, "batteries": 1, "neutral_keys": 1}`,
		metalDoes(`{"cost": {"credits": 2}, "gain": {"credits": 3}}`)), moves: "key 1, accept"}, want{"1 credits": "4"}},
	{"4.3 twice is never more", scene{edit: edits(sponsorsDo(`{"action": "twice"}, {"action": "twice"}`), metalDoes(`{"gain": {"prestige": 1}}`)),
		moves: "key 1"}, want{"1 prestige": "2"}},
	{"4.3 the key in play cannot be recalled", scene{edit: metalDoes(`{"action": "recall"}`), moves: "key 1"}, want{"legal": "skip"}},
	{"4.3 haul", scene{edit: metalDoes(`{"action": "haul"}`), moves: "key 1, haul metal 2"}, want{"1 level 1": "1 0 0 0", "1 level 2": "0 0 0 0"}},
	{"4.4 a sale to an empty row earns prestige", scene{edit: metalDoes(`{"action": "trade"}, {"action": "trade"}`), moves: "key 1, buy fuel, sell fuel"},
		want{"1 credits": "3", "1 prestige": "1", "store": "1 1 1 1"}},
	{"4.4 a sale to a full row earns the last price", scene{edit: edits(sponsorsDo(`{"action": "trade"}`),
		`"store": {"start": 2, "sell": [{"credits": 9}, {"credits": 2}], "buy": [1, 1]}`), moves: "key 2, sell metal"}, want{"1 credits": "5", "store": "2 2 2 2"}},
	{"4.4 the effect's gain does not pay the price", scene{edit: metalDoes(`{"cost": {"credits": 1}, "gain": {"credits": 9}, "action": "trade"}`),
		moves: "key 1"}, want{"legal": "skip"}},
	{"4.5 a single card must be kept too", scene{edit: edits(anyOne, `"cards_drawn": 1`, metalDoes(`{"action": "draw"}`)),
		moves: "key 1, draw"}, want{"legal": "keep b", "deck": "1"}},
	{"4.5 fewer cards are drawn from a short deck", scene{edit: edits(anyOne, metalDoes(`{"action": "draw"}, {"action": "draw"}`)),
		moves: "key 1, draw, keep c, draw"}, want{"drawn": "b", "deck": "0", "1 hand": "1"}},
	{"4.6 only neighbours are copied", scene{players: 4, edit: metalDoes(paidSpy), moves: "key 1"}, want{"legal": "copy 2, copy 4, draw, skip"}},
	{"4.6 a copied spy draws, at its cost", scene{edit: metalDoes(paidSpy), moves: "key 1, copy 2, draw"}, want{"1 credits": "0", "2 credits": "3", "drawn": "c04 c05 c06 c07"}},
	{"4.6 and cannot copy", scene{edit: metalDoes(paidSpy), moves: "key 1, copy 2"}, want{"legal": "draw, skip"}},
	{"4.7 an explored token is replaced, and its front comes before what waits", scene{edit: metalDoes(`{"action": "explore"}, {"action": "improve"}`),
		moves: "key 1, explore 2"}, want{"tokens 1": "1 11", "1 tokens 1": "2 0 0", "bag": "21", "legal": "skip, take fuel, take metal, take plant, take tech"}},
	{"4.7 a token with no room leaves the game", scene{edit: edits(`"reward_spaces": 0`, metalDoes(`{"action": "explore"}`)), moves: "key 1, explore 2"},
		want{"1 tokens 1": "0 0 0", "removed": "10"}},
	{"4.7 a claimed token stays", scene{edit: metalDoes(`{"action": "claim"}`), moves: "key 1, claim 1, take tech"}, want{"tokens 1": "1 2", "1 level 1": "0 0 0 1"}},
	{"5.1 the same decision comes again", scene{edit: anyOne, moves: "key 1, fulfil a 2"}, want{"legal": "skip, take metal", "1 prestige": "2", "public": "b", "discards": "a"}},
	{"5.3 each payment of a free contract is one move", scene{edit: `"public_contracts": 1, "contracts": [{"id": "a", "free": [1, 1]}]`,
		moves: "key 2, take plant"}, want{"legal": "fulfil a 2 metal plant, stay, surface"}},
	{"5.4 the backs on the level pay, and stay", scene{edit: edits(anyOne, metalDoes(`{"action": "explore"}`)), moves: "key 1, explore 1, take metal, fulfil a 1"},
		want{"1 credits": "6", "1 tokens 1": "1 0 0"}},
	{"5.5 the only card replaces itself", scene{edit: `"public_contracts": 1, "contracts": [{"id": "a", "free": [1]}]`, moves: "fulfil a 2 metal"},
		want{"public": "a", "deck": "0", "discards": ""}},
	{"5.6 the discards become the deck between two cards, oldest on top", scene{edit: edits(anyOne, metalDoes(`{"action": "draw"}`)),
		moves: "fulfil a 2, key 1, draw"}, want{"drawn": "c a", "discards": ""}},
	{"6.1 the round is finished", scene{edit: edits(anyOne, `"target_prestige": 2`), moves: "fulfil a 2, key 1, skip, surface"}, want{"to move": "2"}},
	{"6.1 and ends the game", scene{edit: edits(anyOne, `"target_prestige": 2`), moves: "fulfil a 2, key 1, skip, surface, key 1, skip, surface"},
		want{"to move": "0", "legal": "", "places": "1 2"}},
	{"6.1 so does the last round, and 6.2 the later seat wins a tie", scene{edit: `"last_round": 1`, moves: "key 1, skip, surface, key 1, skip, surface"},
		want{"to move": "0", "round": "1", "places": "2 1"}},
	{"6.2 tie-breaks count in order, and tied players share a place", scene{players: 4, edit: `"tie_breaks": ["batteries", "resources", "credits"]`,
		moves: "key 1, take metal, stay, key 1, skip, surface, key 1, skip, surface"}, want{"places": "4 1 1 3"}},
	{"7.1 the copied seat gets the spy's credits alone", scene{variant: true, edit: metalDoes(paidSpy), moves: "key 1, copy 2, draw"}, want{"1 credits": "0", "2 credits": "5"}},
	{"7.2 copied seats follow in the order first copied", scene{variant: true, players: 3, edit: metalDoes(`{"action": "spy"}, {"action": "spy"}`),
		moves: "key 1, copy 3, skip, skip, copy 2, skip, skip, surface"}, want{"to move": "3", "turn": "1", "legal": "stay, surface"}},
	{"7.2 each follows once, and may stay", scene{variant: true, edit: metalDoes(`{"action": "spy"}, {"action": "spy"}`),
		moves: "key 1, copy 2, skip, skip, copy 2, skip, skip, surface, stay"}, want{"turn": "2", "2 batteries": "0", "2 column": "trader spy engineer metal plant fuel tech explorer"}},
	{"7.2 with no battery it surfaces by itself", scene{variant: true, edit: edits(noBatteries, metalDoes(paidSpy)), moves: "key 1, copy 2, skip, surface"},
		want{"turn": "2", "2 column": "metal trader spy engineer plant fuel tech explorer"}},
	{"7.2 nobody follows a player who stays", scene{variant: true, edit: metalDoes(paidSpy), moves: "key 1, copy 2, skip, stay"},
		want{"turn": "2", "2 batteries": "1", "2 column": "trader spy engineer metal plant fuel tech explorer"}},
}

func TestRules(t *testing.T) {
	for _, test := range ruleTests {
		t.Run(test.rule, func(t *testing.T) {
			s := test.play(t)
			got := facts(&s)
			for name, want := range test.want {
				if got, known := got[name]; !known || got != want {
					t.Errorf("%s: got %q, want %q", name, got, want)
				}
			}
		})
	}
}

func TestRule8HidesHandsAndDrawnCards(t *testing.T) {
	s := scene{edit: metalDoes(`{"action": "draw"}, {"action": "draw"}`), moves: "key 1, draw, keep c05, draw"}.play(t)
	own, other, final := s.View(1), s.View(2), s.FinalView(2)
	if own.Hands[0].Len() != 1 || len(own.DrawnCards()) != 4 || final.Hands != own.Hands {
		t.Errorf("the owner sees %v and %v, and the final view %v", own.Hands, own.Drawn, final.Hands)
	}
	if other.Hands[0] != 0 || other.Drawn != [6]otys.Card{} || other.Boards[0].HandCount != 1 || other.Turn.DrawnCount != 4 {
		t.Errorf("another seat sees %v and %v", other.Hands, other.Drawn)
	}
	if text := s.Edition.FormatMoveForOthers(s.AppendLegal(nil)[0]); text != "keep ?" {
		t.Errorf("others see %q", text)
	}
}

func TestMovesThatCannotBeTakenBack(t *testing.T) {
	s := scene{}.play(t)
	for text, want := range map[string][2]bool{
		"draw": {true, true}, "explore 1": {true, true}, "fulfil c01 2": {true, true}, "surface": {false, true}, "stay": {false, true},
		"fulfil c09 2": {}, "claim 1": {}, "keep c01": {}, "key 1": {},
	} {
		m, err := s.Edition.ParseMove(text)
		if got := [2]bool{s.Reveals(m), s.MustBeLast(m)}; err != nil || got != want {
			t.Errorf("%s: reveals and must be last are %v, want %v (%v)", text, got, want, err)
		}
	}
}
