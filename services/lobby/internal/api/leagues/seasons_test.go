package leagues_test

import (
	"fmt"
	"testing"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// Everyone in a division meets equally often, so it ends in the order of the alphabet, whatever its draw.
func TestTwentyPlayThreeSeasonsThoughTheServerIsKilledTwice(t *testing.T) {
	t.Parallel()
	server := startKillable(t)
	operator := servertest.WithToken(t.Context(), operatorToken)
	c := newClub(operator, t, server.Clients, &lobbyv1.CreateLeagueRequest{
		Settings: &lobbyv1.LeagueSettings{Name: "Reef league", TableSize: 4}, StartTime: timestamppb.New(server.now.Add(day)),
	})
	startSeason := func(number int32) {
		server.setClock(c.get().GetLeague().GetNextSeasonTime().AsTime())
		servertest.Eventually(t, "the season starts", func() bool { return c.get().GetLeague().GetSeason() == number })
	}

	c.join("tsrqponmlkjihgfedcba")
	startSeason(1)
	tables := c.allTables()
	c.want("the tables of 7, 7 and 6 players", len(tables), 7+7+15)
	c.join("uv")
	c.leave('p')
	c.must(c.Admin.SetBanned(operator, &lobbyv1.SetBannedRequest{Account: c.players['i'].ID, Banned: true}))
	c.play(tables, "i")
	c.want("season 1", c.ranking(c.awaitEnd()), "nopqrst ghjklmi abcdef")
	// The places of p and i go to s and m, the best of those who were to go down.
	c.want("the places for season 2", c.nextSeason(), "noqrg+h+s t-jkla+b+m cdefu*v*")
	c.want("what g is told", c.awaitNews('g', 1, true).GetMove(), lobbyv1.LeagueMove_LEAGUE_MOVE_UP)

	startSeason(2)
	server.killAndStart() // The season's matches are being made.
	tables = c.allTables()
	c.want("what s is told", c.awaitNews('s', 2, false).GetMove(), lobbyv1.LeagueMove_LEAGUE_MOVE_STAY)
	lowest := c.get().GetDivisions()[2].GetTournament().GetId()
	for _, letter := range "uv" {
		c.must(c.Tournaments.WithdrawFromTournament(c.players[letter].Ctx, &lobbyv1.WithdrawFromTournamentRequest{TournamentId: lowest}))
	}
	c.play(tables, "")
	server.killAndStart() // The last results are being applied, and the season is ending.
	c.want("season 2", c.ranking(c.awaitEnd()), "ghnoqrs abjklmt cdefuv")
	c.want("v has lapsed", c.awaitNews('v', 2, true).GetLapsed(), true)
	c.must(c.Accounts.DeleteAccount(c.players['b'].Ctx, &lobbyv1.DeleteAccountRequest{}))
	c.leave('o')
	// p starts at the bottom again. o and v ask for the same again, and keep their places. u does not.
	c.join("pwxov")
	c.want("the places for season 3", c.nextSeason(), "ghnoqa+r s-jklc+d+m t-efvp*w*x*")

	startSeason(3)
	c.play(c.allTables(), "")
	c.want("season 3", c.ranking(c.awaitEnd()), "aghnoqr cdjklms efptvwx")
	c.want("the places for season 4", c.nextSeason(), "aghnoc+d+ q-r-jkle+f+ m-s-ptvwx")
	c.awaitHistory("ace gac nga")

	var won string
	for _, trophy := range c.trophies('a').GetTrophies() {
		won += fmt.Sprintf("%d in %s %d.%d, ", trophy.GetRank(), trophy.GetName(), trophy.GetDivision().GetSeason(), trophy.GetDivision().GetDivision())
	}
	c.want("the trophies of a", won, "1 in Reef league 3.1, 1 in Reef league 2.2, 1 in Reef league 1.3, ")
	matches, err := c.Matches.ListMatches(t.Context(), &rulesv1.ListMatchesRequest{AccountId: c.players['g'].ID})
	c.must(matches, err)
	c.want("the matches of g, four a season", len(matches.GetMatches()), 12)
}
