package tournaments_test

import (
	"testing"

	"google.golang.org/grpc/codes"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func TestAMutedOrganiserWritesNothingAndHandsOver(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	c := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2})
	founded, err := c.Leagues.CreateLeague(c.organiser, &lobbyv1.CreateLeagueRequest{Settings: &lobbyv1.LeagueSettings{Name: "reef", TableSize: 2}})
	c.must(founded, err)
	league := founded.GetDetails().GetLeague()
	c.must(c.Admin.SetMuted(server.Operator(), &lobbyv1.SetMutedRequest{Account: league.GetOrganiser().GetId(), Muted: true}))

	refused := func(_ any, err error) {
		t.Helper()
		servertest.WantRefusal(t, err, codes.PermissionDenied, "ACCOUNT_MUTED")
	}
	refused(c.Tournaments.CreateTournament(c.organiser, &lobbyv1.CreateTournamentRequest{Settings: &settings{Name: "words", TableSize: 2}}))
	refused(c.Tournaments.PostAnnouncement(c.organiser, &lobbyv1.PostAnnouncementRequest{TournamentId: c.id, Text: "words"}))
	refused(c.Tournaments.UpdateTournament(c.organiser, &lobbyv1.UpdateTournamentRequest{TournamentId: c.id, Settings: &settings{Description: "words"}}))
	c.must(c.Tournaments.UpdateTournament(c.organiser, &lobbyv1.UpdateTournamentRequest{TournamentId: c.id, Settings: &settings{Rounds: 2}}))
	update := &lobbyv1.UpdateLeagueRequest{LeagueId: league.GetId(), Settings: league.GetSettings()}
	c.must(c.Leagues.UpdateLeague(c.organiser, update))
	update.Settings.Name = "words"
	refused(c.Leagues.UpdateLeague(c.organiser, update))
	refused(c.Leagues.CreateLeague(c.organiser, &lobbyv1.CreateLeagueRequest{Settings: update.GetSettings()}))

	_, err = c.Tournaments.HandOverTournament(c.organiser, &lobbyv1.HandOverTournamentRequest{TournamentId: c.id, Account: c.guest("").ID})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "NOT_AN_ORGANISER")
	// The heir has made a tournament with the same request id.
	heir := newCup(server.Operator(), t, server.Clients, &settings{TableSize: 2})
	heirID := heir.get().GetTournament().GetOrganiser().GetId()
	c.must(c.Tournaments.HandOverTournament(c.organiser, &lobbyv1.HandOverTournamentRequest{TournamentId: c.id, Account: heirID}))
	_, err = c.Tournaments.CancelTournament(c.organiser, &lobbyv1.CancelTournamentRequest{TournamentId: c.id})
	servertest.WantRefusal(t, err, codes.PermissionDenied, "NOT_YOUR_TOURNAMENT")
	c.must(c.Tournaments.PostAnnouncement(heir.organiser, &lobbyv1.PostAnnouncementRequest{TournamentId: c.id, Text: "words"}))
	for _, banned := range []bool{true, false} {
		c.must(c.Admin.SetBanned(server.Operator(), &lobbyv1.SetBannedRequest{Account: heirID, Banned: banned}))
		c.await("only a ban hides the announcement", func(d *details) bool { return banned == (len(d.GetAnnouncements()) == 0) })
	}

	c.organiser = server.Operator()
	c.enter("a", "b")
	c.start()
	health, err := c.Admin.GetHealth(server.Operator(), &lobbyv1.GetHealthRequest{})
	if err != nil || health.GetPlayingTables() != 1 {
		t.Errorf("with one tournament game, the health is %v: %v", health, err)
	}
}
