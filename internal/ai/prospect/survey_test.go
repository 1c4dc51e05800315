package prospect

import (
	"testing"

	"github.com/otys-online/otys/internal/testkit/gametest"
	"github.com/otys-online/otys/pkg/otys"
)

func TestDistances(t *testing.T) {
	const metal, plant, fuel, tech = 1, 2, 4, 8
	e := otys.DefaultEdition()
	for _, row := range []struct {
		contract       string
		have           otys.Resources
		missing, wants uint8
	}{
		{"c09", otys.Resources{}, 3, metal | plant},                           // 2 metal and 1 plant
		{"c09", otys.Resources{Plant: 2, Fuel: 1}, 2, metal},                  //
		{"c09", otys.Resources{Metal: 3, Plant: 1}, 0, 0},                     //
		{"c23", otys.Resources{Fuel: 2, Tech: 1}, 1, fuel},                    // 3 of a kind
		{"c24", otys.Resources{Tech: 2}, 1, metal | plant | fuel},             // 2 and 1
		{"c26", otys.Resources{Metal: 2, Plant: 1, Tech: 1}, 1, plant | tech}, // 2 and 2
	} {
		card, _ := e.Card(row.contract)
		stock, _ := row.have.Stock()
		if missing, wants := distance(stock, e.Payments(card)); missing != row.missing || wants != row.wants {
			t.Errorf("%+v lacks %d of the kinds %04b for %s", row.have, missing, wants, row.contract)
		}
	}
}

func TestAnUpdatedSurveyEqualsANewOneAndAgreesWithTheRules(t *testing.T) {
	var updated Survey
	gametest.ForSeeds(t, 20, func(t *testing.T, game gametest.Game) {
		const everyCard = ^otys.CardSet(0)
		for n, s := range game.States {
			var fresh Survey
			for _, survey := range []*Survey{&updated, &fresh} {
				survey.Update(GuideTo(s.Edition), &s, 1, PublicCards(&s, everyCard), everyCard)
			}
			if updated.Levels != fresh.Levels {
				t.Fatalf("position %d: got %+v, want %+v", n, updated.Levels, fresh.Levels)
			}
			var payable otys.CardSet
			for _, stock := range s.Board(1).Stocks {
				payable |= s.Edition.Payable(stock)
			}
			for i, card := range fresh.Cards {
				if distance := fresh.Nearness().Distance(i); (distance == 0) != payable.Has(card) {
					t.Fatalf("position %d: card %d is at distance %d", n, card, distance)
				}
			}
		}
	})
}
