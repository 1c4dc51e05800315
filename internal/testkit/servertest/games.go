package servertest

import (
	"math/rand/v2"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

// Match is a match whose players the test moves for.
type Match struct {
	ID string

	clients Clients
	players map[string]Player
}

// StartMatch seats some players at an unrated table of their own.
func (c Clients) StartMatch(players ...Player) Match {
	c.t.Helper()
	created, err := c.Tables.CreateTable(players[0].Ctx, &lobbyv1.CreateTableRequest{Players: int32(len(players))})
	if err != nil {
		c.t.Fatalf("create a table: %v", err)
	}
	match := Match{clients: c, players: map[string]Player{players[0].ID: players[0]}}
	for _, player := range players[1:] {
		joined, err := c.Tables.JoinTable(player.Ctx, &lobbyv1.JoinTableRequest{TableId: created.GetTable().GetId()})
		if err != nil {
			c.t.Fatalf("join the table: %v", err)
		}
		match.ID, match.players[player.ID] = joined.GetTable().GetMatchId(), player
	}
	return match
}

// mover returns the player who must decide and their view, or a view with a result.
func (m Match) mover() (Player, *rulesv1.View) {
	m.clients.t.Helper()
	view := m.viewOf(Player{Ctx: m.clients.t.Context()})
	if view.GetResult() != nil {
		return Player{}, view
	}
	mover := m.players[view.GetInfo().GetPlayers()[view.GetSeatToMove()-1].GetAccountId()]
	return mover, m.viewOf(mover)
}

func (m Match) viewOf(player Player) *rulesv1.View {
	m.clients.t.Helper()
	reply, err := m.clients.Matches.GetMatch(player.Ctx, &rulesv1.GetMatchRequest{MatchId: m.ID})
	if err != nil {
		m.clients.t.Fatalf("get the match: %v", err)
	}
	return reply.GetView()
}

// Move makes any legal move, and reports false if the match has ended instead.
func (m Match) Move() bool {
	m.clients.t.Helper()
	mover, view := m.mover()
	if view.GetResult() != nil {
		return false
	}
	move := view.GetLegalMoves()[rand.IntN(len(view.GetLegalMoves()))]
	if _, err := m.clients.Matches.Play(mover.Ctx, &rulesv1.PlayRequest{MatchId: m.ID, Seq: view.GetSeq(), Moves: []string{move}}); err != nil {
		m.clients.t.Fatalf("play %q: %v", move, err)
	}
	return true
}
