//go:build cluster

package cluster

import (
	"google.golang.org/grpc"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// In these tests, two copies of a service look for the same work.

func (c cluster) testQueue() {
	const players = 8
	var tickets []grpc.ServerStreamingClient[lobbyv1.WatchTicketResponse]
	for i := range players {
		gateway := c.through(i % 2)
		player := gateway.Guest("")
		_, err := gateway.Queue.JoinQueue(player.Ctx, &lobbyv1.JoinQueueRequest{Players: []int32{2}})
		check(c.t, err)
		ticket, err := gateway.Queue.WatchTicket(player.Ctx, &lobbyv1.WatchTicketRequest{})
		check(c.t, err)
		tickets = append(tickets, ticket)
	}
	seated := map[string]int{}
	for _, ticket := range tickets {
		matchID := ""
		for matchID == "" {
			update, err := ticket.Recv()
			check(c.t, err)
			matchID = update.GetTicket().GetMatchId()
		}
		seated[matchID]++
	}
	for matchID, count := range seated {
		if count != 2 {
			c.t.Errorf("%d players were sent to match %s", count, matchID)
		}
	}
}

func (c cluster) testBackgroundWork() {
	gateway := c.through(0)
	absent := gateway.Guest("")
	table, err := gateway.Tables.CreateTable(absent.Ctx, &lobbyv1.CreateTableRequest{
		Players: 2, Bots: []string{"easy"},
		Options: &rulesv1.MatchOptions{TimeControl: &rulesv1.TimeControl{BankSeconds: 10, IncrementSeconds: 1}},
	})
	check(c.t, err)

	c.testTournament(gateway)

	var log []*rulesv1.Entry
	servertest.Eventually(c.t, "the absent player's time runs out", func() bool {
		history, err := gateway.Matches.GetHistory(c.t.Context(), &rulesv1.GetHistoryRequest{MatchId: table.GetTable().GetMatchId()})
		check(c.t, err)
		log = history.GetEntries()
		return len(log) > 0 && log[len(log)-1].GetKind() != rulesv1.EntryKind_ENTRY_KIND_PLAY
	})
	if len(log) > 1 && log[len(log)-2].GetKind() != rulesv1.EntryKind_ENTRY_KIND_PLAY {
		c.t.Errorf("the deadline fired twice: %v", log)
	}
}

func (c cluster) testTournament(gateway servertest.Clients) {
	operator := servertest.WithToken(c.t.Context(), c.OperatorToken)
	created, err := gateway.Tournaments.CreateTournament(operator, &lobbyv1.CreateTournamentRequest{Settings: &lobbyv1.TournamentSettings{
		Name: "House cup", TableSize: 2,
		Format: lobbyv1.TournamentFormat_TOURNAMENT_FORMAT_ROUND_ROBIN, Field: lobbyv1.TournamentField_TOURNAMENT_FIELD_BOTS,
	}})
	check(c.t, err)
	id, entrants := created.GetDetails().GetTournament().GetId(), []string{"house-random", "house-easy", "house-medium"}
	for _, entrant := range entrants {
		_, err = gateway.Tournaments.AddEntrant(operator, &lobbyv1.AddEntrantRequest{TournamentId: id, Account: entrant})
		check(c.t, err)
	}
	_, err = gateway.Tournaments.StartTournament(operator, &lobbyv1.StartTournamentRequest{TournamentId: id})
	check(c.t, err)

	var details *lobbyv1.TournamentDetails
	servertest.Eventually(c.t, "the tournament ends", func() bool {
		reply, err := gateway.Tournaments.GetTournament(operator, &lobbyv1.GetTournamentRequest{TournamentId: id})
		check(c.t, err)
		details = reply.GetDetails()
		return details.GetTournament().GetState() == lobbyv1.TournamentState_TOURNAMENT_STATE_FINISHED
	})
	games := 0
	for _, standing := range details.GetStandings() {
		games += int(standing.GetGames())
	}
	if games != len(entrants)*(len(entrants)-1) {
		c.t.Errorf("the standings are %v", details.GetStandings())
	}
}
