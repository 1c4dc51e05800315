package otys

// Stock is the resources on one level, or a payment: four bits for each kind, and at most
// [MaxCapacity] resources in all. Stocks are added and subtracted as plain numbers.
type Stock uint16

// One is a stock of one resource.
func One(k Kind) Stock { return 1 << (4 * (k % Kinds)) }

// Count is how many resources of a kind the stock holds.
func (s Stock) Count(k Kind) int { return int(s >> (4 * (k % Kinds)) & 0xF) }

// Total is how many resources the stock holds. The product adds all four counts in its top four bits.
func (s Stock) Total() int { return int(s * 0x1111 >> 12) }

// covers reports whether the stock holds all of a payment: subtracting it borrows from no kind.
func (s Stock) covers(payment Stock) bool {
	have, need := uint32(s), uint32(payment)
	return (have^need^(have-need))&0x11110 == 0
}

// Resources lists the stock's counts.
func (s Stock) Resources() Resources {
	return Resources{Metal: s.Count(Metal), Plant: s.Count(Plant), Fuel: s.Count(Fuel), Tech: s.Count(Tech)}
}

// kinds has bit k set for each kind k that the stock holds.
func (s Stock) kinds() uint8 {
	present := (s | s>>1 | s>>2 | s>>3) & 0x1111
	return uint8(present * 0x1248 >> 12)
}

// Resources counts each kind of resource.
type Resources struct {
	Metal int `json:"metal,omitempty"`
	Plant int `json:"plant,omitempty"`
	Fuel  int `json:"fuel,omitempty"`
	Tech  int `json:"tech,omitempty"`
}

// Counts lists the counts by [Kind].
func (r Resources) Counts() [Kinds]int { return [Kinds]int{r.Metal, r.Plant, r.Fuel, r.Tech} }

// Stock packs the resources. It fails if a count is negative, or no level could hold them.
func (r Resources) Stock() (stock Stock, ok bool) {
	for kind, count := range r.Counts() {
		if count < 0 || count > MaxCapacity-stock.Total() {
			return 0, false
		}
		stock += One(Kind(kind)) * Stock(count)
	}
	return stock, true
}
