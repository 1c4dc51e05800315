package league

import (
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

// The ways to come to a division.
const (
	Stay     = lobbyv1.LeagueMove_LEAGUE_MOVE_STAY
	Up       = lobbyv1.LeagueMove_LEAGUE_MOVE_UP
	Down     = lobbyv1.LeagueMove_LEAGUE_MOVE_DOWN
	Newcomer = lobbyv1.LeagueMove_LEAGUE_MOVE_NEW
)

// Season has the divisions of a season, the highest first.
type Season []Division

// Division is how one division stands.
type Division struct {
	// Standings has the best first.
	Standings []tournament.Standing
	// Promoted and Relegated count the first and the last standings that move.
	Promoted, Relegated int
	CalledOff           bool
}

// SeasonOf reads the latest season from its tournaments, the highest first. A division that was called off has no
// outcome to go by, so it exchanges no players with its neighbours.
func (l *League) SeasonOf(tournaments []*tournament.Tournament) Season {
	season := make(Season, len(tournaments))
	for i, t := range tournaments {
		season[i] = Division{Standings: t.Standings(), CalledOff: t.State == tournament.Cancelled}
		if i > 0 && !season[i].CalledOff && !season[i-1].CalledOff {
			above := &season[i-1]
			exchanged := min(l.Promoted, len(season[i].Standings), len(above.Standings)-above.Promoted)
			season[i].Promoted, above.Relegated = exchanged, exchanged
		}
	}
	return season
}

// MoveOf tells where the standing at an index leads.
func (d Division) MoveOf(index int) lobbyv1.LeagueMove {
	switch {
	case index < d.Promoted:
		return Up
	case index >= len(d.Standings)-d.Relegated:
		return Down
	}
	return Stay
}

// DivisionOf returns the number of an account's division, or 0.
func (s Season) DivisionOf(accountID string) int {
	return 1 + slices.IndexFunc(s, func(d Division) bool {
		return slices.ContainsFunc(d.Standings, func(standing tournament.Standing) bool { return standing.AccountID == accountID })
	})
}

// ladder lists all players from the top down, with those who go up ahead of those whose places they take.
func (s Season) ladder() (accountIDs []string) {
	var relegated []string
	for _, division := range s {
		var ranked []string
		for _, standing := range division.Standings {
			ranked = append(ranked, standing.AccountID)
		}
		firstDown := len(ranked) - division.Relegated
		accountIDs = slices.Concat(accountIDs, ranked[:division.Promoted], relegated, ranked[division.Promoted:firstDown])
		relegated = ranked[firstDown:]
	}
	return accountIDs
}

// Placing is a member in a division of the next season.
type Placing struct {
	AccountID string
	Move      lobbyv1.LeagueMove
}

// NextDivisions takes the leavers off the ladder, adds the newcomers at its foot, and cuts it into divisions.
func (l *League) NextDivisions(latest Season) (divisions [][]Placing) {
	ladder := slices.DeleteFunc(latest.ladder(), func(id string) bool { return !l.IsMember(id) })
	for _, id := range l.MemberIDs {
		if !slices.Contains(ladder, id) {
			ladder = append(ladder, id)
		}
	}
	full := int(l.Settings.GetDivisionSize())
	least := max(l.leastMembers(), (full+1)/2)
	for number := 1; len(ladder) > 0; number++ {
		size := full
		if len(ladder) < full+least {
			size = len(ladder) // The rest would be too few for a division of their own.
		}
		var division []Placing
		for _, id := range ladder[:size] {
			division = append(division, Placing{AccountID: id, Move: moveBetween(latest.DivisionOf(id), number)})
		}
		divisions, ladder = append(divisions, division), ladder[size:]
	}
	return divisions
}

func moveBetween(from, to int) lobbyv1.LeagueMove {
	switch {
	case from == 0:
		return Newcomer
	case to < from:
		return Up
	case to > from:
		return Down
	}
	return Stay
}
