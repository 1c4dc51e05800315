package feature

import (
	"github.com/otys-online/otys/internal/ai/prospect"
	"github.com/otys-online/otys/pkg/otys"
)

// Offers is the range of Offer.
const Offers = (prospect.Roles + 2) * Flags

// Offer tells of the token on one of the colony's spaces, given the one that is known to have been there.
func Offer(g *prospect.Guide, token, known otys.Token) Key {
	const unknown, empty = prospect.Roles, prospect.Roles + 1
	switch {
	case token != known:
		return Key(unknown).AndIf(false)
	case token == otys.NoToken:
		return Key(empty).AndIf(false)
	default:
		return Key(g.Fronts[token]).AndIf(g.BackPrestige[token] > 0)
	}
}

// Market sorts the kinds by what the store does with them, with bit k for kind k.
type Market struct{ Prestigious, InStock, Affordable uint8 }

// MarketFor is the store as someone with that many credits sees it.
func MarketFor(p *otys.Position, credits uint8) (m Market) {
	store := &p.Edition.Store
	for kind, inRow := range p.Colony.Store {
		m.Prestigious |= uint8(Count(store.Sell[min(int(inRow), len(store.Sell)-1)].Prestige > 0)) << kind
		if inRow > 0 {
			m.InStock |= 1 << kind
			m.Affordable |= uint8(Count(store.Buy[inRow-1] <= int(credits))) << kind
		}
	}
	return m
}

// Sale is 0 if there is nothing to sell among some kinds, 2 if a sale earns prestige, and otherwise 1.
func (m Market) Sale(kinds uint8) int { return Count(kinds != 0) + Count(kinds&m.Prestigious != 0) }
