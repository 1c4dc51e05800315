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
		if p.compare(other, seat) > 0 {
			place++
		}
	}
	return place
}

// compare is positive if the first seat is ahead of the second.
func (p *Position) compare(first, second Seat) int {
	a, b := p.Board(first), p.Board(second)
	order := cmp.Compare(a.Prestige, b.Prestige)
	for _, tieBreak := range p.Edition.TieBreaks {
		if order != 0 {
			break
		}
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
	}
	return order
}
