package otys_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/otys-online/otys/pkg/otys"
)

// Stored matches name their edition by this hash. A changed value is a new edition, with a new name.
func TestTheBuiltInEditionNeverChanges(t *testing.T) {
	if got, want := otys.DefaultEdition().Hash(), "54307c350ef372ca02c658c0b9497349b648b5a5f6fb6fc45341eb6c42e30ed2"; got != want {
		t.Errorf("house-1 has the hash %s, want %s", got, want)
	}
}

func TestTheHashIgnoresLayoutAndZeros(t *testing.T) {
	same, err := otys.ParseEdition(editedJSON(t, `"reward_backs": {"orange": {"prestige": 0, "credits": 2}, "green": {"prestige": 1}}`))
	if err != nil || same.Hash() != otys.DefaultEdition().Hash() {
		t.Errorf("an equal edition has another hash: %v", err)
	}
	other, err := otys.ParseEdition(editedJSON(t, `"last_round": 61`))
	if err != nil || other.Hash() == otys.DefaultEdition().Hash() {
		t.Errorf("another edition has the same hash: %v", err)
	}
}

func TestInvalidEditions(t *testing.T) {
	contract := func(fields string) string { return `"public_contracts": 1, "contracts": [{"id": "a", ` + fields + `}]` }
	reward := func(front string) string { return strings.Replace(tenRewards, `{"gain": {"credits": 1}}`, front, 1) }
	for edit, want := range map[string]string{
		`"format": 2`:                                      "format: is 2, but this release reads format 1",
		`"name": "a\nb"`:                                   `name: "a\nb" must be 1 to 64 printable characters`,
		`"colour": 1`:                                      `not an edition: json: unknown field "colour"`,
		`"target_prestige": 101`:                           "target_prestige: is 101, but must be 1 to 100",
		`"last_round": 0, "cards_drawn": 7`:                "last_round: is 0, but must be 1 to 200\ncards_drawn: is 7, but must be 1 to 6",
		`"tie_breaks": ["credits", "credits"]`:             `tie_breaks[1]: "credits" is listed twice`,
		`"tie_breaks": ["battery"]`:                        `tie_breaks[0]: "battery" is not known; did you mean "batteries"?`,
		`"start": {"credits": 41}`:                         "start.credits: is 41, but must be 0 to 40",
		`"limits": {"credits": 9, "batteries": 9}`:         "limits.neutral_keys: is 0, but must be 1 to 99",
		`"level_capacity": [1, 2, 3, 9]`:                   "level_capacity: lists 4, but must list 5\nlevel_capacity[3]: is 9, but must be 1 to 8",
		`"reward_spaces": null`:                            "reward_spaces: is missing",
		`"reward_spaces": 4`:                               "reward_spaces: is 4, but must be 0 to 3",
		`"public_contracts": 6`:                            "public_contracts: is 6, but must be 1 to 5",
		`"mechanic": [8], "hacker": []`:                    "mechanic[0]: is 8, but must be 1 to 7\nhacker: lists 0, but must list 1 to 8",
		`"store": {"start": 2, "sell": [{}], "buy": [10]}`: "store.start: is 2, but must be 0 to 1\nstore.buy[0]: is 10, but must be 0 to 9",
		`"store": {"start": 0, "sell": [{}], "buy": []}`:   "store.buy: lists 0, but store.sell lists 1; both have one entry for each space of a row",
		`"sponsors": []`:                                   "sponsors: lists 0, but must list 5",
		`"reward_backs": {}`:                               "reward_backs: lists 0, but must list 1 to 4",
		`"rewards": []`:                                    "rewards: lists 0, but must list 10 to 64",
		`"contracts": [{"id": "A", "free": [1]}]`:          "contracts: lists 1, but must list 3 to 64\n" + `contracts[0].id: "A" must be 1 to 12 of a-z, 0-9 and -`,
		contract(`"free": [1]}, {"id": "a", "free": [1]`):  `contracts[1].id: "a" is used twice`,
		contract(`"gain": {}`):                             "contracts[0]: must have exactly one of fixed and free",
		contract(`"free": [1], "fixed": {"fuel": 1}`):      "contracts[0]: must have exactly one of fixed and free",
		contract(`"free": [1, 2]`):                         "contracts[0].free: must list the largest quantity first",
		contract(`"free": [1, 0]`):                         "contracts[0].free[1]: is 0, but must be 1 to 8",
		contract(`"fixed": {"fuel": 5, "tech": 4}`):        "contracts[0].fixed: asks for 9 resources, but must ask for 1 to 8",
		contract(`"fixed": {"fuel": 2, "tech": -1}`):       "contracts[0].fixed.tech: is -1, but must be 0 to 8",
		metalDoes(``):                                      "divers.metal.basic: lists 0, but must list 1 to 3",
		metalDoes(`{"gain": {"credits": 0}}`):              "divers.metal.basic[0]: is empty; an effect needs a cost, a gain or an action",
		metalDoes(`{"gain": {"prestige": 10}}`):            "divers.metal.basic[0].gain.prestige: is 10, but must be 0 to 9",
		metalDoes(`{"action": "twice"}`):                   "divers.metal.basic[0].action: twice is only for sponsors",
		metalDoes(`{"action": "haul", "kind": "fuel"}`):    "divers.metal.basic[0].kind: goes only with the action take",
		reward(`{"action": "spy"}`):                        "rewards[0].front[0].action: spy is only for divers",
		reward(`{"action": "claim"}`):                      "rewards[0].front[0].action: claim cannot be on a reward",
		strings.Replace(tenRewards, "green", "grene", 1):   `rewards[0].back: "grene" is not known; did you mean "green"?`,
	} {
		if _, err := otys.ParseEdition(editedJSON(t, edit)); err == nil || err.Error() != want {
			t.Errorf("%s:\n got %v\nwant %s", edit, err, want)
		}
	}
}

func TestInvalidDeals(t *testing.T) {
	for want, spoil := range map[string]func(*otys.Deal){
		"deal.seats: lists 1, but must list 2 to 4":                              func(d *otys.Deal) { d.Seats = d.Seats[:1] },
		"deal.sponsors[1]: sponsor 1 is dealt twice":                             func(d *otys.Deal) { d.Sponsors[1] = "1a" },
		"deal.contracts: lacks c01, c02":                                         func(d *otys.Deal) { d.Contracts = d.Contracts[2:] },
		"deal.rewards: lists 33, but must list 32":                               func(d *otys.Deal) { d.Rewards = append(d.Rewards, "r01") },
		`deal.seats[1].divers[1]: "spy" is dealt twice`:                          func(d *otys.Deal) { d.Seats[1].Divers[0] = "spy" },
		`deal.seats[0].resources[0]: "metl" is not known; did you mean "metal"?`: func(d *otys.Deal) { d.Seats[0].Resources[0] = "metl" },
	} {
		record := scene{}.record(t)
		spoil(&record.Deal)
		if _, err := record.Start(); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestRandomDealGivesTheChosenSides(t *testing.T) {
	e := otys.DefaultEdition()
	options := otys.Options{Players: 3, Sides: [otys.Sponsors]otys.Side{otys.AdvancedSide, otys.RandomSide}, DesignerVariant: true}
	seen := map[string]bool{}
	for seed := range uint64(20) {
		deal, _ := otys.RandomDeal(e, options, rand.New(rand.NewPCG(seed, 0)))
		dealt, err := otys.NewGame(e, deal, true)
		if direct, _ := otys.NewRandomGame(e, options, rand.New(rand.NewPCG(seed, 0))); err != nil || direct != dealt {
			t.Fatalf("seed %d gives two games: %v", seed, err)
		}
		for _, sponsor := range deal.Sponsors {
			seen[sponsor] = true
		}
	}
	if len(seen) != 6 || !seen["1a"] || !seen["2"] || !seen["2a"] {
		t.Errorf("the sides dealt are %v", seen)
	}
	if _, err := otys.RandomDeal(e, otys.Options{Players: 5}, nil); err == nil {
		t.Error("five players got a deal")
	}
}

func TestARecordNamesOnlyAnEditionThatIsBuiltIn(t *testing.T) {
	for edit, want := range map[string]string{``: `"edition":"house-1"`, `"last_round": 9`: `"edition":{"format":1,"name":"house-1"`} {
		if data, err := json.Marshal(scene{edit: edit}.record(t)); err != nil || !bytes.Contains(data, []byte(want)) {
			t.Errorf("the record lacks %s: %.80s, %v", want, data, err)
		}
	}
}
