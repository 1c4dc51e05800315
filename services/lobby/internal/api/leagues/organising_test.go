package leagues_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func TestAnOrganiserRunsALeagueFromItsSignUpToItsClose(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	request := &lobbyv1.CreateLeagueRequest{RequestId: "once", StartTime: timestamppb.New(server.Clock.Now().Add(day)), Settings: &lobbyv1.LeagueSettings{
		Name: "Kelp league", TableSize: 2, DivisionSize: 3, SeasonDays: 10, BreakDays: 2, MaxMembers: 6, InvitationOnly: true,
	}}
	c := newClub(server.Operator(), t, server.Clients, request)
	again, err := c.Leagues.CreateLeague(c.organiser, request)
	c.must(again, err)
	c.want("the league of a repeated request", again.GetDetails().GetLeague().GetId(), c.id)
	c.want("the code that strangers see", c.get().GetLeague().GetInvitationCode(), "")
	c.refusesBadSettings(request.GetSettings())
	start := func(season int32) error {
		_, err := c.Leagues.StartLeagueSeason(c.organiser, &lobbyv1.StartLeagueSeasonRequest{LeagueId: c.id, Season: season})
		return err
	}

	// With too few members the start waits for another break.
	servertest.WantRefusal(t, c.tryJoin('f', "a guess"), codes.PermissionDenied, "LEAGUE_BY_INVITATION")
	c.must(nil, c.tryJoin('f', server.URL+"/league/"+c.id+"#"+c.code))
	servertest.WantRefusal(t, start(0), codes.FailedPrecondition, "TOO_FEW_MEMBERS")
	server.Clock.Advance(day)
	c.want("the new start", c.get().GetLeague().GetNextSeasonTime().AsTime(), server.Clock.Now().Add(2*day))

	c.join("edcbg")
	servertest.WantRefusal(t, c.tryJoin('a', c.code), codes.FailedPrecondition, "LEAGUE_FULL")
	c.must(c.Leagues.BarFromLeague(c.organiser, &lobbyv1.BarFromLeagueRequest{LeagueId: c.id, AccountId: c.players['g'].ID, Barred: true}))
	servertest.WantRefusal(t, c.tryJoin('g', c.code), codes.PermissionDenied, "BARRED_FROM_LEAGUE")
	c.want("the bars that strangers see", len(c.get().GetBarred()), 0)
	c.join("a")
	c.must(c.Leagues.OrderLeagueNewcomers(c.organiser, &lobbyv1.OrderLeagueNewcomersRequest{LeagueId: c.id, AccountIds: []string{c.players['b'].ID, c.players['g'].ID, c.players['c'].ID}}))
	c.want("the seeded divisions", c.nextSeason(), "b*c*f* e*d*a*")

	c.must(c.Leagues.PauseLeague(c.organiser, &lobbyv1.PauseLeagueRequest{LeagueId: c.id, Paused: true}))
	server.Clock.Advance(2 * day)
	servertest.WantRefusal(t, start(1), codes.FailedPrecondition, "LEAGUE_PAUSED")
	c.must(c.Leagues.PauseLeague(c.organiser, &lobbyv1.PauseLeagueRequest{LeagueId: c.id}))
	server.Clock.Tick()
	c.want("the season after resuming", c.get().GetLeague().GetSeason(), int32(1))
	c.must(nil, start(1))
	servertest.WantRefusal(t, start(2), codes.FailedPrecondition, "SEASON_UNDER_WAY")

	divisions := c.get().GetDivisions()
	top, topTables := divisions[0].GetTournament().GetId(), c.tablesOf(divisions[0])
	_, err = c.Tournaments.AddEntrant(c.organiser, &lobbyv1.AddEntrantRequest{TournamentId: top, Account: c.players['a'].ID})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "NOT_IN_DIVISION")
	listed, err := c.Tournaments.ListTournaments(t.Context(), &lobbyv1.ListTournamentsRequest{})
	c.must(listed, err)
	c.want("the divisions among the tournaments", len(listed.GetTournaments()), 0)

	c.handOver(server.Operator())

	// One game is still running at the end date. Nobody has moved in it, so it scores nothing.
	c.play(topTables, "")
	for _, table := range c.tablesOf(divisions[1]) {
		if c.seats(table, 'a') {
			c.play([]*lobbyv1.TournamentTable{table}, "")
		}
	}
	c.await("the top division ends", func(d *details) bool {
		return d.GetDivisions()[0].GetTournament().GetState() == lobbyv1.TournamentState_TOURNAMENT_STATE_FINISHED
	})
	c.want("the state while one game runs", c.get().GetLeague().GetState(), running)
	server.Clock.Advance(10 * day)
	server.Clock.Advance(time.Minute) // The director aborts a settled game in a later pass.
	c.want("the break", c.awaitEnd().GetLeague().GetNextSeasonTime().AsTime().Sub(server.Clock.Now()).Round(time.Hour), 2*day)
	c.awaitHistory("ba")
	c.want("the trophies for a last place", len(c.trophies('f').GetTrophies())+len(c.trophies('d').GetTrophies()), 0)

	// A correction in the break changes the champion, and who goes down.
	for _, table := range topTables {
		if c.seats(table, 'b') {
			c.forfeit(top, table, 'b')
		}
	}
	c.awaitHistory("ca")
	c.want("the corrected divisions", c.nextSeason()[:7], "cfa+ b-")
	c.must(c.Admin.SetBanned(server.Operator(), &lobbyv1.SetBannedRequest{Account: c.players['c'].ID, Banned: true}))
	c.awaitHistory("Ca")
	c.want("the ban beside the trophies", c.trophies('c').GetAccount().GetBanned(), true)

	mine, err := c.Leagues.ListLeagues(c.players['a'].Ctx, &lobbyv1.ListLeaguesRequest{Mine: true})
	c.must(mine, err)
	if part := mine.GetLeagues()[0].GetYourPart(); !part.GetMember() || part.GetDivision() != 2 || part.GetRank() != 1 {
		t.Errorf("the part of a is %v", part)
	}
	exported, err := c.Accounts.ExportAccount(c.players['a'].Ctx, &lobbyv1.ExportAccountRequest{})
	c.must(exported, err)
	if data := exported.GetData(); !strings.Contains(data, `"leagues":[{"id":"`+c.id) || !strings.Contains(data, `"trophies":[{"rank":1`) || strings.Contains(data, c.code) {
		t.Errorf("the export is %s", data)
	}

	// The last season has other settings, and is called off.
	request.Settings.DivisionSize = 5
	c.must(c.Leagues.UpdateLeague(c.organiser, &lobbyv1.UpdateLeagueRequest{LeagueId: c.id, Settings: request.GetSettings()}))
	c.must(nil, start(2))
	c.must(c.Leagues.CloseLeague(c.organiser, &lobbyv1.CloseLeagueRequest{LeagueId: c.id}))
	servertest.WantRefusal(t, c.tryJoin('a', c.code), codes.FailedPrecondition, "LEAGUE_CLOSED")
	c.must(c.Tournaments.CancelTournament(c.organiser, &lobbyv1.CancelTournamentRequest{TournamentId: c.get().GetDivisions()[0].GetTournament().GetId()}))
	c.want("the state at the end", c.awaitEnd().GetLeague().GetState(), lobbyv1.LeagueState_LEAGUE_STATE_CLOSED)
	server.Clock.Advance(30 * day)
	c.awaitHistory("? Ca")
	closed, err := c.Leagues.ListLeagues(t.Context(), &lobbyv1.ListLeaguesRequest{Closed: true})
	c.must(closed, err)
	c.want("the last season", closed.GetLeagues()[0].GetSeason(), int32(2))
}

// handOver dismisses the organiser, and has the operator give the league to a new one, who runs it from here on.
func (c *club) handOver(operator context.Context) {
	c.t.Helper()
	heir := c.Guest("heir")
	request := &lobbyv1.HandOverLeagueRequest{LeagueId: c.id, Account: "heir"}
	_, err := c.Leagues.HandOverLeague(c.organiser, request)
	servertest.WantRefusal(c.t, err, codes.FailedPrecondition, "NOT_AN_ORGANISER")
	c.must(c.Admin.SetOrganiser(operator, &lobbyv1.SetOrganiserRequest{Account: heir.ID, Organiser: true}))
	c.must(c.Admin.SetOrganiser(operator, &lobbyv1.SetOrganiserRequest{Account: c.get().GetLeague().GetOrganiser().GetId()}))
	handed, err := c.Leagues.HandOverLeague(operator, request)
	c.must(handed, err)
	c.want("a division's organiser", handed.GetDetails().GetDivisions()[1].GetTournament().GetOrganiser().GetId(), heir.ID)
	c.organiser = heir.Ctx
}

func (c *club) refusesBadSettings(good *lobbyv1.LeagueSettings) {
	c.t.Helper()
	for _, test := range []struct {
		change *lobbyv1.LeagueSettings
		reason string
	}{
		{&lobbyv1.LeagueSettings{Name: " "}, "NAME_EMPTY"},
		{&lobbyv1.LeagueSettings{Name: strings.Repeat("x", 46)}, "BAD_TEXT"},
		{&lobbyv1.LeagueSettings{Description: "\x1b[2J"}, "BAD_PARAGRAPHS"},
		{&lobbyv1.LeagueSettings{TableSize: 4}, "OUT_OF_RANGE"},
		{&lobbyv1.LeagueSettings{Promoted: 2}, "OUT_OF_RANGE"},
		{&lobbyv1.LeagueSettings{BreakDays: -1}, "OUT_OF_RANGE"},
		{&lobbyv1.LeagueSettings{Options: &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{BankSeconds: 600}}}, "LEAGUE_NEEDS_SLOW_CLOCK"},
	} {
		bad := proto.CloneOf(good)
		proto.Merge(bad, test.change)
		_, err := c.Leagues.UpdateLeague(c.organiser, &lobbyv1.UpdateLeagueRequest{LeagueId: c.id, Settings: bad})
		servertest.WantRefusal(c.t, err, codes.InvalidArgument, test.reason)
	}
}

func (c *club) seats(table *lobbyv1.TournamentTable, letter rune) bool {
	return c.letters[table.GetSeats()[0].GetAccountId()] == letter || c.letters[table.GetSeats()[1].GetAccountId()] == letter
}

// forfeit corrects the result of a table of two.
func (c *club) forfeit(tournamentID string, table *lobbyv1.TournamentTable, letter rune) {
	c.t.Helper()
	reply, err := c.Tournaments.GetTournament(c.t.Context(), &lobbyv1.GetTournamentRequest{TournamentId: tournamentID})
	c.must(reply, err)
	correction := &lobbyv1.CorrectResultRequest{TournamentId: tournamentID, Table: table.GetNumber(), Places: []int32{1, 1}, ForfeitSeats: []int32{1}}
	if c.letters[table.GetSeats()[1].GetAccountId()] == letter {
		correction.ForfeitSeats = []int32{2}
	}
	for _, round := range reply.GetDetails().GetRounds() {
		if round.GetTables()[0].GetMatchId() == table.GetMatchId() {
			correction.Round = round.GetNumber()
		}
	}
	c.must(c.Tournaments.CorrectResult(c.organiser, correction))
}
