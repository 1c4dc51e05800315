package lobby_test

import (
	"fmt"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func challenges(count int) func(*lobbyv1.WatchChallengesResponse) bool {
	return func(reply *lobbyv1.WatchChallengesResponse) bool { return len(reply.GetTables()) == count }
}

func (s site) decline(p player, table *lobbyv1.Table) (*lobbyv1.DeclineChallengeResponse, error) {
	return s.Challenges.DeclineChallenge(p.Ctx, &lobbyv1.DeclineChallengeRequest{TableId: table.GetId(), Reason: lobbyv1.DeclineReason_DECLINE_REASON_BUSY})
}

func (s site) rematch(p player, table *lobbyv1.Table) (*lobbyv1.RematchResponse, error) {
	return s.Tables.Rematch(p.Ctx, &lobbyv1.RematchRequest{MatchId: table.GetMatchId()})
}

func TestAChallengeKeepsItsSeatUntilItIsAnswered(t *testing.T) {
	s := start(t)
	ada, bo, cy := s.Guest("ada"), s.Guest("bo"), s.Guest("cy")
	inbox := must(s.Challenges.WatchChallenges(bo.Ctx, &lobbyv1.WatchChallengesRequest{}))
	until(t, inbox, challenges(0))
	table := s.create(ada, &lobbyv1.CreateTableRequest{Players: 2, Opponents: []string{"BO"}})
	challengeAgain := func() {
		must(s.Tables.FillTable(ada.Ctx, &lobbyv1.FillTableRequest{TableId: table.GetId(), Opponents: []string{bo.ID}}))
		until(t, inbox, challenges(1))
	}
	equal(t, "the seats", seating(until(t, inbox, challenges(1)).GetTables()[0]), "ada bo?")
	s.refused("TABLE_FULL")(s.join(cy, table))
	s.refused("NOT_CHALLENGED")(s.decline(cy, table))

	must(s.decline(bo, table))
	until(t, inbox, challenges(0))
	declined := s.table(table)
	equal(t, "the seats", seating(declined), "ada bo!")
	equal(t, "the reason", declined.GetSeats()[1].GetDeclineReason(), lobbyv1.DeclineReason_DECLINE_REASON_BUSY)

	challengeAgain()
	must(s.Tables.ClearSeat(ada.Ctx, &lobbyv1.ClearSeatRequest{TableId: table.GetId(), Number: 2}))
	until(t, inbox, challenges(0))

	challengeAgain()
	equal(t, "the state", must(s.join(bo, table)).GetTable().GetState(), playing)
	until(t, inbox, challenges(0))
}

func TestPlayersWhoAskTogetherGetOneRematch(t *testing.T) {
	s := start(t)
	players := []player{s.Guest("ada"), s.Guest("bo")}
	table := s.create(players[0], &lobbyv1.CreateTableRequest{Players: 2, Rated: true, Options: &rulesv1.MatchOptions{DesignerVariant: true}})
	table = must(s.join(players[1], table)).GetTable()
	s.refused("MATCH_NOT_OVER")(s.rematch(players[0], table))
	s.resign(players[0], table.GetMatchId())

	offers := make([]string, 8)
	outcomes := race(len(offers), func(i int) error {
		reply, err := s.rematch(players[i%2], table)
		offers[i] = reply.GetTable().GetId()
		return err
	})
	equal(t, "the outcomes", fmt.Sprint(outcomes), "map[:8]")
	equal(t, "the tables", fmt.Sprint(slices.Compact(offers)), fmt.Sprint([]string{s.table(table).GetRematchTableId()}))
	next := s.table(&lobbyv1.Table{Id: offers[0]})
	if next.GetState() != playing || !next.GetRated() || !proto.Equal(next.GetOptions(), table.GetOptions()) {
		t.Errorf("the rematch is %v", next)
	}
	equal(t, "the matches", s.matchesOf(players[0]), 2)
}

func TestADeclinedRematchClosesAndCanBeOfferedAgain(t *testing.T) {
	s := start(t)
	ada, bo := s.Guest("ada"), s.Guest("bo")
	table := s.game(ada, bo)
	s.resign(ada, table.GetMatchId())
	offer := must(s.rematch(ada, table)).GetTable()
	equal(t, "bo's challenges", len(must(s.Challenges.ListChallenges(bo.Ctx, &lobbyv1.ListChallengesRequest{})).GetTables()), 1)
	must(s.decline(bo, offer))
	equal(t, "why it closed", s.table(offer).GetCloseReason(), lobbyv1.CloseReason_CLOSE_REASON_DECLINED)
	equal(t, "the next offer", seating(must(s.rematch(bo, table)).GetTable()), "bo ada?")
}

func TestHouseBotsTakeARematchAtOnce(t *testing.T) {
	s := start(t)
	ada := s.Guest("ada")
	table := s.create(ada, &lobbyv1.CreateTableRequest{Players: 3, Bots: []string{"random", "easy"}})
	s.resign(ada, table.GetMatchId())
	next := must(s.rematch(ada, table)).GetTable()
	equal(t, "the rematch", fmt.Sprintln(next.GetState(), seating(next)), fmt.Sprintln(playing, "ada random easy"))
}
