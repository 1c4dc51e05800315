package league

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/lobby/internal/domain/pairing"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

// finished has no results, so its standings are in the order of a lot.
func finished(id string, placings []Placing) *tournament.Tournament {
	t := &tournament.Tournament{Summary: tournament.Summary{ID: id, State: tournament.Finished}}
	for _, placing := range placings {
		t.Entrants = append(t.Entrants, tournament.Entrant{AccountID: placing.AccountID})
	}
	return t
}

func TestPromotionKeepsItsPromisesWhoeverComesAndGoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tableSize := rapid.Int32Range(minTableSize, maxTableSize).Draw(t, "table size")
		size := rapid.Int32Range(max(minDivisionSize, tableSize), maxDivisionSize).Draw(t, "division size")
		settings, err := CompleteSettings(&lobbyv1.LeagueSettings{Name: "x", TableSize: tableSize, DivisionSize: size, Promoted: rapid.Int32Range(1, size/2).Draw(t, "promoted")})
		if err != nil {
			t.Fatal(err)
		}
		l := New("", settings, time.Time{}, time.Time{})
		var latest Season
		for season := range 4 {
			quiet := season > 0 && rapid.Bool().Draw(t, "nobody comes or goes")
			if !quiet {
				l.MemberIDs = slices.DeleteFunc(l.MemberIDs, func(string) bool { return rapid.IntRange(0, 3).Draw(t, "leaves") == 3 })
				for i := range rapid.IntRange(int(tableSize), 40).Draw(t, "newcomers") {
					l.MemberIDs = append(l.MemberIDs, fmt.Sprint(season, "/", i))
				}
			}
			var tournaments []*tournament.Tournament
			divisions := l.StartSeason(latest, time.Time{})
			for i, placings := range divisions {
				if len(placings) < int(tableSize) || len(placings) > pairing.MaxBalanced || i < len(divisions)-1 && len(placings) != int(size) {
					t.Fatalf("division %d of %d has %d players", i+1, len(divisions), len(placings))
				}
				tournaments = append(tournaments, finished(fmt.Sprint(season), placings))
			}
			next := l.SeasonOf(tournaments)
			checkNewcomers(t, l, slices.Concat(divisions...))
			checkMoves(t, l, latest, next, quiet)
			latest = next
			l.EndSeason(latest, time.Time{})
		}
	})
}

// checkNewcomers wants every member placed once, and the newcomers last, in the order of their joining.
func checkNewcomers(t *rapid.T, l *League, placed []Placing) {
	if len(placed) != len(l.MemberIDs) {
		t.Fatalf("%v are placed as %v", l.MemberIDs, placed)
	}
	for i, placing := range placed {
		if placing.Move == Newcomer && placing.AccountID != l.MemberIDs[i] || !slices.ContainsFunc(placed, func(p Placing) bool { return p.AccountID == l.MemberIDs[i] }) {
			t.Fatalf("%v are placed as %v", l.MemberIDs, placed)
		}
	}
}

func checkMoves(t *rapid.T, l *League, latest, next Season, quiet bool) {
	for i, division := range latest {
		from, lowest, lowestAhead := i+1, i == len(latest)-1, 0
		for index, standing := range division.Standings {
			if !l.IsMember(standing.AccountID) {
				continue
			}
			earned, to := from, next.DivisionOf(standing.AccountID)
			if from > 1 && index < int(l.Settings.GetPromoted()) {
				earned--
			} else if !lowest && index >= len(division.Standings)-int(l.Settings.GetPromoted()) {
				earned++
			}
			// Only the surplus of a lowest division that was too large can end lower than it has earned.
			surplus := lowest && index >= int(l.Settings.GetDivisionSize())
			if quiet && to != earned || to > earned && !surplus || to < lowestAhead {
				t.Fatalf("number %d of division %d goes to division %d", index+1, from, to)
			}
			lowestAhead = to
		}
	}
}

func TestADivisionThatIsCalledOffExchangesNobody(t *testing.T) {
	l := &League{Promoted: 1}
	var tournaments []*tournament.Tournament
	for range 4 {
		tournaments = append(tournaments, finished("", []Placing{{AccountID: "a"}, {AccountID: "b"}, {AccountID: "c"}}))
	}
	tournaments[1].State = tournament.Cancelled
	var got []int
	for _, division := range l.SeasonOf(tournaments) {
		got = append(got, division.Promoted, division.Relegated)
	}
	if want := []int{0, 0, 0, 0, 0, 1, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("the divisions send %v up and down, want %v", got, want)
	}
}

func TestAMembershipLapsesForMissingEveryGame(t *testing.T) {
	l := &League{MemberIDs: []string{"away", "late", "idle"}}
	lapsed := l.EndSeason(Season{{Standings: []tournament.Standing{
		{Entrant: tournament.Entrant{AccountID: "late"}, Games: 4, NoShows: 3},
		{Entrant: tournament.Entrant{AccountID: "idle"}},
		{Entrant: tournament.Entrant{AccountID: "away"}, Games: 4, NoShows: 4},
	}}}, time.Time{})
	if !slices.Equal(lapsed, []string{"away"}) || !slices.Equal(l.MemberIDs, []string{"late", "idle"}) {
		t.Errorf("%v have lapsed, and %v stay", lapsed, l.MemberIDs)
	}
}
