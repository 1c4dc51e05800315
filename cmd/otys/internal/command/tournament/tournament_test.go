package tournament_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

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

func TestAnOrganiserRunsATournamentFromTheTerminal(t *testing.T) {
	server := servertest.Start(t)
	clitest.NewUser(t, server.URL)
	clitest.Run(t, 0, "", "account", "create", "ada")
	run := func(status int, args ...string) string {
		t.Helper()
		return clitest.Run(t, status, "", append([]string{"tournament"}, args...)...)
	}
	clitest.Want(t, run(1, "create", "Cup"), "only an organiser")
	if _, err := server.Admin.SetOrganiser(server.Operator(), &lobbyv1.SetOrganiserRequest{Account: "ada", Organiser: true}); err != nil {
		t.Fatal(err)
	}
	clitest.Want(t, run(2, "create", "Cup", "--format", "ladder"), "swiss, round-robin or knockout")
	clitest.Want(t, run(2, "create", "Cup", "--start", "tomorrow"), "is not a time")
	created := run(0, "create", "Cup", "--format", "knockout", "--for", "mixed", "--clock", "1d", "--invitation-only",
		"--start", server.Clock.Now().Add(time.Hour).Format(time.RFC3339), "--check-in", "2h")
	clitest.Want(t, created, "knockout at tables of 2", "check in before")
	link := regexp.MustCompile(`http\S+#\w+`).FindString(created)

	clitest.Want(t, run(0, "edit", link, "--name", "Plate", "--games-per-pairing", "2", "--variant"), "Plate", "2 games a pairing")
	clitest.Want(t, run(0, "standings", link, "--json"), `"designerVariant": true`, `"turnSeconds": 86400`)
	clitest.Want(t, run(0, "calendar", link), "SUMMARY:Plate")
	clitest.Want(t, run(0, "add", link, "ada", "easy", "medium"), "Entrants: 3")
	clitest.Want(t, run(1, "add", link, "nobody"), "nobody and those after it were not added")
	clitest.Want(t, run(0, "remove", link, "medium"), "Entrants: 2")
	clitest.Want(t, run(0, "check-in", link), "ada has checked in")
	clitest.Want(t, run(0, "check-in", link, "--entrant", "easy"), "easy has checked in")
	run(0, "add", link, server.Guest("bo").Name)
	run(0, "check-in", link, "--entrant", "bo")
	clitest.Want(t, run(0, "standings", link), "not confirmed, checked in")
	run(0, "remove", link, "bo")
	run(0, "announce", link, "Good luck")
	clitest.Want(t, run(0, "start", link), "round 1 of 1")
	clitest.Want(t, run(1, "edit", link, "--players", "3"), "table_size can no longer be changed")
	clitest.Want(t, run(0, "pause", link), "paused")
	run(0, "correct", link, "1", "1", "1,f")
	run(0, "correct", link, "1", "2", "2,1")
	clitest.Want(t, run(0, "games", link, "--of", "ada"), "(no-show)", "corrected")
	run(0, "resume", link)
	clitest.Want(t, run(0, "standings", link, "--wait"), "finished", "Good luck", "A game (95%)", "seed 1")
	clitest.Want(t, run(1, "cancel", link), "the tournament is over")
}
