package lobby_test

import (
	"fmt"
	"testing"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

var (
	liveClock = &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{BankSeconds: 300, IncrementSeconds: 10}}
	slowClock = &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{TurnSeconds: 86400}}
)

func liveTable(players int32, opponents ...string) *lobbyv1.CreateTableRequest {
	return &lobbyv1.CreateTableRequest{Players: players, Opponents: opponents, Options: liveClock}
}

func againstEasy(options *rulesv1.MatchOptions) *lobbyv1.CreateTableRequest {
	return &lobbyv1.CreateTableRequest{Players: 2, Bots: []string{"easy"}, Options: options}
}

func TestALiveGameWithdrawsItsPlayersOtherLiveOffers(t *testing.T) {
	s := start(t)
	for path, begin := range map[string]func(ada, bo player){
		"an accepted challenge": func(ada, bo player) { must(s.join(ada, s.create(bo, liveTable(2, ada.ID)))) },
		"a table that fills":    func(ada, bo player) { must(s.join(bo, s.create(ada, liveTable(2)))) },
		"a bot, on a clock":     func(ada, _ player) { s.create(ada, againstEasy(liveClock)) },
		"a friend, with none":   func(ada, bo player) { must(s.join(ada, s.create(bo, &lobbyv1.CreateTableRequest{Players: 2}))) },
		"the queue":             func(ada, _ player) { must(s.Queue.AcceptBots(ada.Ctx, &lobbyv1.AcceptBotsRequest{})) },
	} {
		ada, bo, cy, dee := s.Guest(""), s.Guest(""), s.Guest(""), s.Guest("")
		old := must(s.join(dee, s.create(ada, liveTable(2)))).GetTable()
		s.resign(dee, old.GetMatchId())
		offers := []*lobbyv1.Table{s.create(ada, liveTable(2)), s.create(ada, liveTable(2, cy.ID)), must(s.rematch(ada, old)).GetTable()}
		joined, received := must(s.join(ada, s.create(cy, liveTable(3)))).GetTable(), s.create(cy, liveTable(2, ada.ID))
		slow := s.create(ada, &lobbyv1.CreateTableRequest{Players: 2, Options: slowClock})
		s.queue(ada, duel())

		s.create(ada, againstEasy(slowClock))
		s.create(ada, againstEasy(nil))
		equal(t, "the ticket after a slow game and a pastime", s.ticket(ada).GetState(), waiting)

		begin(ada, bo)
		for _, offer := range offers {
			equal(t, path+": why an offer closed", s.table(offer).GetCloseReason(), lobbyv1.CloseReason_CLOSE_REASON_OTHER_GAME)
			s.refused("TABLE_CLOSED")(s.join(cy, offer))
		}
		equal(t, path+": another's table", seating(s.table(joined)), cy.Name+" - -")
		equal(t, path+": what it says", removalAt(s.table(joined), 2), ada.ID+" REMOVAL_REASON_OTHER_GAME")
		equal(t, path+": the slow table", seating(s.table(slow)), ada.Name+" -")
		want := "TICKET_STATE_CANCELLED true"
		if path == "the queue" {
			want = "TICKET_STATE_MATCHED false"
		}
		equal(t, path+": the ticket", fmt.Sprint(s.ticket(ada).GetState(), s.ticket(ada).GetOtherGameBegan()), want)
		equal(t, path+": a game that is asked for afterwards", must(s.join(ada, received)).GetTable().GetState(), playing)
	}
}
