package play_test

import (
	"testing"

	"github.com/otys-online/otys/cmd/otys/internal/cli/clitest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func TestATerminalShowsAHolidayAndAPauseAndAnswersOffers(t *testing.T) {
	server := serve(t)
	must := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	host := server.Guest("bob")
	must(server.Courtesies.StartHoliday(host.Ctx, &rulesv1.StartHolidayRequest{Days: 2}))
	created, err := server.Tables.CreateTable(host.Ctx, &lobbyv1.CreateTableRequest{
		Players: 2, Options: &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{TurnSeconds: 86400}},
	})
	must(created, err)
	ada := open(t, "--name", "ada", server.URL+"/table/"+created.GetTable().GetId())
	ada.Await("bob is on holiday.")
	view := onlyMatch(t, server, "ada")
	must(server.PlayUntil(host.Ctx, view.GetMatchId(), func(view *rulesv1.View) bool { return len(view.GetLegalMoves()) == 0 }))
	ada.Await(" holiday ")

	must(server.Courtesies.MakeOffer(host.Ctx, &rulesv1.MakeOfferRequest{MatchId: view.GetMatchId(), Kind: rulesv1.OfferKind_OFFER_KIND_PAUSE}))
	ada.Await("type pause to accept it")
	ada.send("pause\n")
	ada.Await(" paused ")
	ada.send("resume\ncalloff\n")
	ada.Await("ada offered to call the game off.")
	must(server.Courtesies.MakeOffer(host.Ctx, &rulesv1.MakeOfferRequest{MatchId: view.GetMatchId(), Kind: rulesv1.OfferKind_OFFER_KIND_CALL_OFF}))
	clitest.Want(t, ada.Wait(0), "ada ended the pause.", "the players called it off.")
}
