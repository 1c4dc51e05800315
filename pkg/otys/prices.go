package otys

import "slices"

// amounts is [Amounts] in the form that play uses.
type amounts struct{ credits, batteries, neutralKeys, prestige uint8 }

func pack(a Amounts) amounts {
	return amounts{uint8(a.Credits), uint8(a.Batteries), uint8(a.NeutralKeys), uint8(a.Prestige)}
}

func (a amounts) unpack() Amounts {
	return Amounts{int(a.credits), int(a.batteries), int(a.neutralKeys), int(a.prestige)}
}

// largestStock is a full level of the last kind.
const largestStock = MaxCapacity << (4 * Tech)

// prices holds what the contracts, tokens and store of an edition take and give.
type prices struct {
	limits    amounts
	sales     [maxTrackSpaces + 1]amounts // by the count in the row
	purchases [maxTrackSpaces + 1]uint8   // by the count in the row; nobody can pay for an empty row
	backs     [MaxRewards + 1]amounts     // by token
	cardGains [MaxContracts]amounts
	payments  [MaxContracts][]Stock
	payable   *[largestStock + 1]CardSet // by stock
}

// Payments lists the ways to pay for a contract: one for a fixed contract, and up to 24 for a free one.
// The caller must not change the list.
func (e *Edition) Payments(c Card) []Stock { return e.payments[c] }

// Payable is the contracts that the resources of one level could pay for.
func (e *Edition) Payable(stock Stock) CardSet { return e.payable[stock] }

func (e *Edition) compilePrices() {
	e.limits = pack(Amounts{Credits: e.Limits.Credits, Batteries: e.Limits.Batteries, NeutralKeys: e.Limits.NeutralKeys})
	for count := range e.sales {
		e.sales[count] = pack(e.Store.Sell[min(count, len(e.Store.Sell)-1)])
	}
	e.purchases[0] = maxLimit + 1
	for i, price := range e.Store.Buy {
		e.purchases[i+1] = uint8(price)
	}
	for i, reward := range e.Rewards {
		e.backs[i+1] = pack(e.RewardBacks[reward.Back])
	}
	e.payable = new([largestStock + 1]CardSet)
	stocks := appendStocks(nil, 0, Metal)
	for card, contract := range e.Contracts {
		e.cardGains[card] = pack(contract.Gain)
		e.payments[card] = paymentsOf(contract)
		for _, stock := range stocks {
			if slices.ContainsFunc(e.payments[card], stock.covers) {
				e.payable[stock] |= 1 << card
			}
		}
	}
}

// appendStocks appends every stock that adds only this kind and later ones to a given one.
func appendStocks(dst []Stock, stock Stock, first Kind) []Stock {
	dst = append(dst, stock)
	for kind := first; kind < Kinds && stock.Total() < MaxCapacity; kind++ {
		dst = appendStocks(dst, stock+One(kind), kind)
	}
	return dst
}

func paymentsOf(contract Contract) []Stock {
	if contract.Fixed != nil {
		stock, _ := contract.Fixed.Stock()
		return []Stock{stock}
	}
	return appendFreePayments(nil, 0, contract.Free)
}

// appendFreePayments gives each remaining quantity a kind of its own, in every way that differs (rule 5.3).
func appendFreePayments(dst []Stock, chosen Stock, quantities []int) []Stock {
	if len(quantities) == 0 {
		if slices.Contains(dst, chosen) {
			return dst
		}
		return append(dst, chosen)
	}
	for kind := range Kind(Kinds) {
		if chosen.Count(kind) == 0 {
			dst = appendFreePayments(dst, chosen+One(kind)*Stock(quantities[0]), quantities[1:])
		}
	}
	return dst
}
