// Package prospect describes a board in terms that mean the same in every edition: what each tile is for,
// and how far each level is from each contract.
package prospect

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/otys-online/otys/pkg/otys"
)

// Guide holds what can be worked out once for an edition.
type Guide struct {
	// Divers has the role of each diver's basic and upgraded side.
	Divers   [otys.Divers][2]Role
	Sponsors [2 * otys.Sponsors]Role
	// Fronts and BackPrestige are by token.
	Fronts       [otys.MaxRewards + 1]Role
	BackPrestige [otys.MaxRewards + 1]uint8
	Contracts    [otys.MaxContracts]Contract

	stockIndex [1 << 16]uint16
	stocks     []stockFacts
}

// Contract is a card in brief.
type Contract struct {
	Prestige, Size uint8
	// Extras is whether it gives more than prestige.
	Extras bool
}

// stockFacts says how far one stock is from each contract.
type stockFacts struct {
	missing [otys.MaxContracts]uint8
	// wants has bit k set if one more of kind k would bring the contract nearer.
	wants [otys.MaxContracts]uint8
	// pairs has it set if two more of kind k would finish the contract.
	pairs [otys.MaxContracts]uint8
}

const cachedGuides = 32

var guides, _ = lru.New[string, *Guide](cachedGuides) // It fails only for a size below 1.

// GuideTo returns the guide to an edition.
func GuideTo(e *otys.Edition) *Guide {
	g, ok := guides.Get(e.Hash())
	if !ok {
		g = newGuide(e)
		guides.Add(e.Hash(), g)
	}
	return g
}

func newGuide(e *otys.Edition) *Guide {
	g := &Guide{}
	for diver := range otys.Diver(otys.Divers) {
		tile := e.Divers[diver.String()]
		g.Divers[diver] = [2]Role{roleOf(tile.Basic), roleOf(tile.Upgraded)}
	}
	for i, tile := range e.Sponsors {
		g.Sponsors[otys.SponsorOf(i+1, false)] = roleOf(tile.Standard)
		g.Sponsors[otys.SponsorOf(i+1, true)] = roleOf(tile.Advanced)
	}
	for i, reward := range e.Rewards {
		g.Fronts[i+1], g.BackPrestige[i+1] = roleOf(reward.Front), uint8(e.RewardBacks[reward.Back].Prestige)
	}
	for i, contract := range e.Contracts {
		prestige := otys.Amounts{Prestige: contract.Gain.Prestige}
		g.Contracts[i] = Contract{uint8(prestige.Prestige), uint8(e.Payments(otys.Card(i))[0].Total()), contract.Gain != prestige}
	}
	g.addStocks(e, 0, otys.Metal)
	return g
}

// addStocks adds a stock, and every larger one that has more only of this kind and later ones.
func (g *Guide) addStocks(e *otys.Edition, stock otys.Stock, first otys.Kind) {
	var facts stockFacts
	for card := range otys.Card(len(e.Contracts)) {
		facts.missing[card], facts.wants[card] = distance(stock, e.Payments(card))
		for kind := range otys.Kind(otys.Kinds) {
			if stock.Total()+2 <= otys.MaxCapacity && e.Payable(stock+2*otys.One(kind)).Has(card) {
				facts.pairs[card] |= 1 << kind
			}
		}
	}
	g.stockIndex[stock] = uint16(len(g.stocks))
	g.stocks = append(g.stocks, facts)
	for kind := first; kind < otys.Kinds && stock.Total() < otys.MaxCapacity; kind++ {
		g.addStocks(e, stock+otys.One(kind), kind)
	}
}

// distance counts the resources that a stock lacks for the nearest payments, and says of which kinds.
func distance(stock otys.Stock, payments []otys.Stock) (missing, wants uint8) {
	missing = otys.MaxCapacity + 1
	for _, payment := range payments {
		var count, kinds uint8
		for kind := range otys.Kind(otys.Kinds) {
			if lack := payment.Count(kind) - stock.Count(kind); lack > 0 {
				count += uint8(lack)
				kinds |= 1 << kind
			}
		}
		if count < missing {
			missing, wants = count, 0
		}
		if count == missing {
			wants |= kinds
		}
	}
	return missing, wants
}

// Role is the role of the side that a board's diver shows.
func (g *Guide) Role(b *otys.Board, diver otys.Diver) Role {
	return g.Divers[diver%otys.Divers][b.Upgraded>>(diver%otys.Divers)&1]
}

// Wants returns the kinds of which one more would bring a stock nearer to a contract, and those of which two more would finish it.
func (g *Guide) Wants(stock otys.Stock, card otys.Card) (one, two uint8) {
	facts := &g.stocks[g.stockIndex[stock]]
	return facts.wants[card], facts.pairs[card]
}
