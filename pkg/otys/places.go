package otys

import "cmp"

var tieBreakNames = []string{"credits", "batteries", "resources", "later_seat"}

// Places lists each seat's place by rule 6.2. Before the end it is the standing as it is now.
func (p *Position) Places() []int {
	places := make([]int, p.Players)
	for i := range places {
		places[i] = p.Place(Seat(i + 1))
	}
	return places
}

// Place is 1 plus the number of players ahead of a seat.
func (p *Position) Place(seat Seat) int {
	place := 1
	for other := Seat(1); other <= Seat(p.Players); other++ {
		if order, _ := p.compare(other, seat); order > 0 {
			place++
		}
	}
	return place
}

// TieBreak names the edition's tie-break that parts two seats. It is "" if their prestige differs, or nothing does.
func (p *Position) TieBreak(first, second Seat) string {
	_, tieBreak := p.compare(first, second)
	return tieBreak
}

// compare gives a positive order if the first seat is ahead of the second, and the tie-break that decided, if one did.
func (p *Position) compare(first, second Seat) (order int, decidedBy string) {
	a, b := p.Board(first), p.Board(second)
	if a.Prestige != b.Prestige {
		return cmp.Compare(a.Prestige, b.Prestige), ""
	}
	for _, tieBreak := range p.Edition.TieBreaks {
		switch tieBreak {
		case "credits":
			order = cmp.Compare(a.Credits, b.Credits)
		case "batteries":
			order = cmp.Compare(a.Batteries, b.Batteries)
		case "resources":
			order = cmp.Compare(a.ResourceCount(), b.ResourceCount())
		case "later_seat":
			order = cmp.Compare(first, second)
		}
		if order != 0 {
			return order, tieBreak
		}
	}
	return 0, ""
}
