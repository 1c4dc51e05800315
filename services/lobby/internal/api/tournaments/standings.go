package tournaments

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"slices"
)

// points is a score in units so small that every share and mean is whole, so that equal scores compare as equal.
type points int

// onePoint allows halving and dividing by 1, 2 or 3 opponents, twice over.
const onePoint points = 144

func (p points) float() float64 { return float64(p) / float64(onePoint) }

type standing struct {
	entrant
	rank                               int
	score, opponentsScore, beatenScore points
	wins, games, byes                  int
}

// compare is negative if s is ahead of other.
func (s standing) compare(other standing) int {
	return cmp.Or(
		cmp.Compare(other.score, s.score),
		cmp.Compare(other.opponentsScore, s.opponentsScore),
		cmp.Compare(other.beatenScore, s.beatenScore),
		cmp.Compare(other.wins, s.wins),
	)
}

// standings ranks the entrants, the best first. Those who share a rank are in the order of their lots.
func (t *tournament) standings() []standing {
	standings := make([]standing, len(t.entrants))
	byAccount := map[string]*standing{}
	for i, entrant := range t.entrantsByLot() {
		standings[i].entrant = entrant
		byAccount[entrant.accountID] = &standings[i]
	}
	for _, table := range t.tables {
		table.addScores(byAccount)
	}
	for _, table := range t.tables {
		table.addTieBreaks(byAccount)
	}
	slices.SortStableFunc(standings, standing.compare)
	for i := range standings {
		standings[i].rank = i + 1
		if i > 0 && standings[i].compare(standings[i-1]) == 0 {
			standings[i].rank = standings[i-1].rank
		}
	}
	return standings
}

// entrantsByLot is an order that no entrant can choose by entering early or late.
func (t *tournament) entrantsByLot() []entrant {
	lots := make(map[string][]byte, len(t.entrants))
	for _, entrant := range t.entrants {
		lot := sha256.Sum256([]byte(t.id + " " + entrant.accountID))
		lots[entrant.accountID] = lot[:]
	}
	return slices.SortedFunc(slices.Values(t.entrants), func(a, b entrant) int { return bytes.Compare(lots[a.accountID], lots[b.accountID]) })
}

func (t table) addScores(byAccount map[string]*standing) {
	for seat, place := range t.places {
		standing := byAccount[t.accountIDs[seat]]
		standing.score += t.score(seat)
		if t.isBye() {
			standing.byes++
			continue
		}
		standing.games++
		if place == 1 {
			standing.wins++
		}
	}
}

func (t table) addTieBreaks(byAccount map[string]*standing) {
	for seat := range t.places {
		standing := byAccount[t.accountIDs[seat]]
		for other := range t.places {
			if other != seat {
				share := byAccount[t.accountIDs[other]].score / points(len(t.places)-1)
				standing.opponentsScore += share
				standing.beatenScore += share * t.duel(seat, other) / onePoint
			}
		}
	}
}

// score is the share of its opponents that a seat has beaten.
func (t table) score(seat int) points {
	if t.isBye() {
		return onePoint
	}
	var total points
	for other := range t.places {
		if other != seat {
			total += t.duel(seat, other)
		}
	}
	return total / points(len(t.accountIDs)-1)
}

func (t table) duel(seat, other int) points {
	return onePoint / 2 * points(1+cmp.Compare(t.places[other], t.places[seat]))
}
