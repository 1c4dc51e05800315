package tournament

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"math"
	"slices"
)

// Points is a score in units so small that every share and mean is whole, so that equal scores compare as equal.
type Points int

// onePoint allows halving and dividing by 1, 2 or 3 opponents, twice over.
const onePoint Points = 144

// Float returns the score as it is shown, where a win is 1.
func (p Points) Float() float64 { return float64(p) / float64(onePoint) }

// Standing is an entrant's rank and the figures that decide it.
type Standing struct {
	Entrant
	Rank                               int
	Score, OpponentsScore, BeatenScore Points
	// Games includes Forfeits, and Forfeits includes NoShows.
	Wins, Games, Forfeits, NoShows, Byes int
	run                                  run
}

// Interval returns the mean score of the entrant's games, with its 95% Wilson interval. That is made for wins and
// losses, and so errs on the wide side where a game can score a part of a point. Games must be above 0.
func (s Standing) Interval() (mean, low, high float64) {
	const z = 1.96
	games := float64(s.Games)
	mean = (s.Score - Points(s.Byes)*s.byeScore()).Float() / games
	centre, margin := mean+z*z/(2*games), z*math.Sqrt(mean*(1-mean)/games+z*z/(4*games*games))
	return mean, max(0, (centre-margin)/(1+z*z/games)), min(1, (centre+margin)/(1+z*z/games))
}

// byeScore is what each of the entrant's byes scores. One who has missed every game would have missed that one too.
func (s Standing) byeScore() Points {
	if s.NoShows > 0 && s.NoShows == s.Games {
		return 0
	}
	return onePoint
}

// compare is negative if s is ahead of other.
func (s Standing) compare(other Standing) int {
	return cmp.Or(
		cmp.Compare(other.Score, s.Score),
		cmp.Compare(other.OpponentsScore, s.OpponentsScore),
		cmp.Compare(other.BeatenScore, s.BeatenScore),
		cmp.Compare(other.Wins, s.Wins),
	)
}

// Standings ranks the entrants, the best first. Those who share a rank are in the order of their lots.
func (t *Tournament) Standings() []Standing {
	standings := make([]Standing, len(t.Entrants))
	byAccount := map[string]*Standing{}
	for i, entrant := range t.entrantsByLot() {
		standings[i].Entrant = entrant
		byAccount[entrant.AccountID] = &standings[i]
	}
	tables := t.scoringTables()
	for _, table := range tables {
		table.addScores(byAccount)
	}
	for _, standing := range byAccount {
		standing.Score += Points(standing.Byes) * standing.byeScore()
	}
	for _, table := range tables {
		table.addTieBreaks(byAccount)
	}
	for id, run := range t.runs() {
		byAccount[id].run = run
	}
	compare := func(a, b Standing) int {
		if t.Settings.GetFormat() == knockout {
			return a.run.compare(b.run)
		}
		return cmp.Or(a.run.compare(b.run), a.compare(b))
	}
	slices.SortStableFunc(standings, compare)
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && compare(standings[i], standings[i-1]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

// scoringTables leaves out a knockout that follows another stage.
func (t *Tournament) scoringTables() []Table {
	if t.KnockoutFrom <= 1 {
		return t.Tables
	}
	return slices.DeleteFunc(slices.Clone(t.Tables), func(table Table) bool { return table.Round >= t.KnockoutFrom })
}

// entrantsByLot shuffles the entrants in a fixed way, which nobody can influence by entering early or late.
func (t *Tournament) entrantsByLot() []Entrant {
	lots := make(map[string][]byte, len(t.Entrants))
	for _, entrant := range t.Entrants {
		lot := sha256.Sum256([]byte(t.ID + " " + entrant.AccountID))
		lots[entrant.AccountID] = lot[:]
	}
	return slices.SortedFunc(slices.Values(t.Entrants), func(a, b Entrant) int { return bytes.Compare(lots[a.AccountID], lots[b.AccountID]) })
}

func (t Table) addScores(byAccount map[string]*Standing) {
	for seat, place := range t.Places {
		standing := byAccount[t.AccountIDs[seat]]
		if t.isBye() {
			standing.Byes++
			continue
		}
		standing.Games++
		standing.Score += t.Score(seat, *standing)
		if t.IsNoShow(seat) || slices.Contains(t.LeaverIDs, standing.AccountID) {
			standing.Forfeits++
		}
		if t.IsNoShow(seat) {
			standing.NoShows++
		} else if place == 1 {
			standing.Wins++
		}
	}
}

func (t Table) addTieBreaks(byAccount map[string]*Standing) {
	for seat := range t.Places {
		standing := byAccount[t.AccountIDs[seat]]
		for other := range t.Places {
			if other != seat && !t.IsNoShow(seat) {
				share := byAccount[t.AccountIDs[other]].Score / Points(len(t.Places)-1)
				standing.OpponentsScore += share
				standing.BeatenScore += share * t.duel(seat, other) / onePoint
			}
		}
	}
}

// Score is the share of its opponents that a seat has beaten. For a bye it depends on the entrant's standing.
func (t Table) Score(seat int, entrant Standing) Points {
	if t.isBye() {
		return entrant.byeScore()
	}
	var total Points
	for other := range t.Places {
		if other != seat {
			total += t.duel(seat, other)
		}
	}
	return total / Points(len(t.AccountIDs)-1)
}

// duel is what a seat gets from one opponent: a point if placed higher, and half a point for a tie.
func (t Table) duel(seat, other int) Points {
	if t.IsNoShow(seat) {
		return 0
	}
	return onePoint / 2 * Points(1+cmp.Compare(t.Places[other], t.Places[seat]))
}
