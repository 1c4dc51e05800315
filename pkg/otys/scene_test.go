package otys_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/otys-online/otys/pkg/otys"
)

// scene is a game with an unshuffled deal. Sponsor n is on level n, and the contracts and tokens are in
// the edition's order. Levels 1 to 5 have the metal, plant, fuel and tech experts and the explorer,
// and levels 2 to 5 hold metal, plant, fuel and tech.
type scene struct {
	edit    string // JSON fields that replace those of house-1
	players int    // 2 if unset
	variant bool
	moves   string
}

// metalDoes gives the diver on level 1 other effects. Sponsor 1, on that level, gives a credit.
func metalDoes(effects string) string {
	return `"divers": {"metal": {"basic": [` + effects + `], "upgraded": [{"gain": {"prestige": 7}}]}}`
}

// sponsorsDo gives every sponsor the same effects.
func sponsorsDo(effects string) string {
	tile := `{"standard": [` + effects + `], "advanced": [` + effects + `]}`
	return `"sponsors": [` + strings.Repeat(tile+",", 4) + tile + `]`
}

// editedJSON is house-1 with some fields replaced. Divers are replaced one by one.
func editedJSON(t testing.TB, edit string) []byte {
	t.Helper()
	var fields, edits map[string]any
	if err := json.Unmarshal(otys.DefaultEdition().CanonicalJSON(), &fields); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte("{"+edit+"}"), &edits); err != nil {
		t.Fatal(err)
	}
	for name, value := range edits {
		if divers, ok := value.(map[string]any); ok && name == "divers" {
			for diver, tile := range divers {
				fields[name].(map[string]any)[diver] = tile
			}
		} else {
			fields[name] = value
		}
	}
	data, err := json.Marshal(fields)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (sc scene) record(t testing.TB) otys.Record {
	t.Helper()
	e, err := otys.ParseEdition(editedJSON(t, sc.edit))
	if err != nil {
		t.Fatal(err)
	}
	deal := otys.Deal{Sponsors: []string{"1", "2", "3", "4", "5"}}
	for _, contract := range e.Contracts {
		deal.Contracts = append(deal.Contracts, contract.ID)
	}
	for _, reward := range e.Rewards {
		deal.Rewards = append(deal.Rewards, reward.ID)
	}
	for range cmp.Or(sc.players, 2) {
		deal.Seats = append(deal.Seats, otys.SeatDeal{
			Divers:    strings.Fields("trader spy engineer metal plant fuel tech explorer"),
			Resources: strings.Fields("metal plant fuel tech"),
		})
	}
	record := otys.NewRecord(e, deal, sc.variant, nil)
	record.Moves = strings.FieldsFunc(sc.moves, func(r rune) bool { return r == ',' })
	return record
}

func (sc scene) play(t testing.TB) otys.State {
	t.Helper()
	record := sc.record(t)
	s, err := record.Replay(nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// facts describes a game by name. A board's facts start with its seat: "1 credits".
func facts(s *otys.State) map[string]string {
	e := s.Edition
	cards := func(cards []otys.Card) (ids []string) {
		for _, card := range cards {
			ids = append(ids, e.Contracts[card].ID)
		}
		return ids
	}
	view := s.View(s.Turn.Seat)
	all := map[string]any{
		"legal": strings.Join(legalTexts(s), ", "), "to move": s.SeatToMove(), "turn": s.Turn.Seat, "round": s.Round, "places": s.Places(),
		"sponsors": s.Colony.Sponsors, "store": s.Colony.Store, "public": cards(s.PublicContracts()), "drawn": cards(view.DrawnCards()),
		"deck": s.Colony.DeckCount, "discards": cards(s.Colony.Discards[:s.Colony.DiscardCount]), "tokens 1": s.Colony.Rewards[0],
		"bag": s.Colony.BagCount, "removed": fmt.Sprintf("%b", s.Colony.Removed),
	}
	for i, b := range s.Boards[:s.Players] {
		var column []otys.Diver
		for position := 1; position <= otys.Divers; position++ {
			column = append(column, b.Column.At(position))
		}
		for name, value := range map[string]any{
			"prestige": b.Prestige, "credits": b.Credits, "batteries": b.Batteries, "neutral keys": b.NeutralKeys, "column": column,
			"track": b.KeysOnTrack(), "hand": b.HandCount, "tokens 1": b.Rewards[0],
			"level 1": b.Stocks[0].Resources().Counts(), "level 2": b.Stocks[1].Resources().Counts(),
		} {
			all[fmt.Sprint(i+1, " ", name)] = value
		}
	}
	texts := map[string]string{}
	for name, value := range all {
		texts[name] = strings.Trim(fmt.Sprint(value), "[]")
	}
	return texts
}
