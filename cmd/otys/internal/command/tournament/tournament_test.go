package tournament_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/cli/clitest"
	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
)

func TestAPlayerEntersPlaysAndIsInTheStandings(t *testing.T) {
	server := servertest.Start(t)
	clitest.NewUser(t, server.URL)
	clitest.Want(t, clitest.Run(t, 0, "", "tournament"), "no tournaments yet")
	created, err := server.Tournaments.CreateTournament(server.Operator(), &lobbyv1.CreateTournamentRequest{Settings: &lobbyv1.TournamentSettings{
		Name: "Winter cup", TableSize: 2, Rounds: 1, InvitationOnly: true, Field: lobbyv1.TournamentField_TOURNAMENT_FIELD_MIXED,
	}})
	if err != nil {
		t.Fatal(err)
	}
	id := created.GetDetails().GetTournament().GetId()
	code := created.GetDetails().GetTournament().GetInvitationCode()
	clitest.Run(t, 0, "", "account", "create", "ada")
	clitest.Run(t, 0, "", "bot", "create", "deep-one")
	clitest.Want(t, clitest.Run(t, 0, "", "tournament", "join", server.URL+"/tournament/"+id+"#"+code+"."), "ada has entered Winter cup")
	clitest.Want(t, clitest.Run(t, 0, "", "tournament", "join", id, "--code", code, "--bot", "deep-one"), "deep-one has entered")
	clitest.Want(t, clitest.Run(t, 0, "", "tournament"), id, "Winter cup", "people and bots", " 2  open for sign-up")
	clitest.Want(t, clitest.Run(t, 0, "", "tournament", "withdraw", id, "--bot", "deep-one"), "deep-one has withdrawn")

	if _, err := server.Tournaments.AddEntrant(server.Operator(), &lobbyv1.AddEntrantRequest{TournamentId: id, Account: "easy"}); err != nil {
		t.Fatal(err)
	}
	if _, err := server.Tournaments.StartTournament(server.Operator(), &lobbyv1.StartTournamentRequest{TournamentId: id}); err != nil {
		t.Fatal(err)
	}
	standings := func() string { return clitest.Run(t, 0, "", "tournament", "standings", id) }
	clitest.Want(t, standings(), "Your match is waiting")
	clitest.Want(t, clitest.Run(t, 0, strings.Repeat("1\n", 3000), "play"), "1 Resume", "Game over after round")
	server.Clock.Tick()
	server.Clock.Tick() // The first applies the result, and the second ends the tournament.
	if got := standings(); !regexp.MustCompile(`(?s)finished.* 1  (ada|easy \[bot\]) +1\.00`).MatchString(got) {
		t.Errorf("the standings lack the result:\n%s", got)
	}
	clitest.Want(t, clitest.Run(t, 0, "", "tournament", "standings", id, "--csv"), ",ada,")

	if _, err := server.Tournaments.CorrectResult(server.Operator(), &lobbyv1.CorrectResultRequest{
		TournamentId: id, Round: 1, Table: 1, Places: []int32{1, 1}, ForfeitSeats: []int32{1, 2},
	}); err != nil {
		t.Fatal(err)
	}
	if _, err := server.Admin.SetBanned(server.Operator(), &lobbyv1.SetBannedRequest{Account: "ada", Banned: true}); err != nil {
		t.Fatal(err)
	}
	clitest.NewUser(t, server.URL)
	clitest.Want(t, standings(), "banned, no-show")
}
