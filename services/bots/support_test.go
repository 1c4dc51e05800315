package bots_test

import (
	"testing"

	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/wire"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/services/bots/internal/views"
	"github.com/otys-online/otys/services/server"
)

func withLittleEffort(config *server.Config) { config.Bots.Effort = 2000 }

// game is a match as one person plays it.
type game struct {
	t       testing.TB
	server  *servertest.Server
	person  servertest.Player
	matchID string
}

func startGame(t testing.TB, s *servertest.Server, person servertest.Player, table *lobbyv1.CreateTableRequest) game {
	t.Helper()
	reply, err := s.Tables.CreateTable(person.Ctx, table)
	if err != nil {
		t.Fatal(err)
	}
	return game{t: t, server: s, person: person, matchID: reply.GetTable().GetMatchId()}
}

func against(bots ...string) *lobbyv1.CreateTableRequest {
	return &lobbyv1.CreateTableRequest{Players: int32(1 + len(bots)), Bots: bots}
}

func (g game) view() *rulesv1.View {
	g.t.Helper()
	reply, err := g.server.Matches.GetMatch(g.person.Ctx, &rulesv1.GetMatchRequest{MatchId: g.matchID})
	if err != nil {
		g.t.Fatal(err)
	}
	return reply.GetView()
}

// awaitTurn returns the view once the person is to move or the match is over.
func (g game) awaitTurn() *rulesv1.View {
	g.t.Helper()
	view, err := g.server.PlayUntil(g.person.Ctx, g.matchID, hasMoves)
	return must(g.t, view, err)
}

func hasMoves(view *rulesv1.View) bool { return len(view.GetLegalMoves()) > 0 }

func (g game) play(view *rulesv1.View, moves []string) {
	g.t.Helper()
	if _, err := g.server.Matches.Play(g.person.Ctx, &rulesv1.PlayRequest{MatchId: g.matchID, Seq: view.GetSeq(), Moves: moves}); err != nil {
		g.t.Fatalf("%v: %v", moves, err)
	}
}

// playWell makes the moves that the medium bot would make.
func (g game) playWell(told *rulesv1.View) {
	g.t.Helper()
	reply, err := g.server.Editions.GetEdition(g.person.Ctx, &rulesv1.GetEditionRequest{Hash: told.GetInfo().GetEditionHash()})
	edition := must(g.t, reply, err).GetEdition()
	parsed, err := wire.ParseEdition(edition)
	view, err := wire.View(must(g.t, parsed, err), told.GetPosition())
	view = must(g.t, view, err)
	medium, err := bot.New("medium", bot.Budget{})
	moves, err := must(g.t, medium, err).Play(g.t.Context(), &view, 1)
	g.play(told, views.Texts(view.Edition, must(g.t, moves, err)))
}

func (g game) playOut() *rulesv1.View {
	g.t.Helper()
	for {
		view := g.awaitTurn()
		if view.GetResult() != nil {
			return view
		}
		g.playWell(view)
	}
}

// handOver plays until a bot is to move.
func (g game) handOver() *rulesv1.View {
	g.t.Helper()
	for {
		view := g.view()
		if len(view.GetLegalMoves()) == 0 || view.GetPosition().GetRound() > 1 {
			return view
		}
		g.playWell(view)
	}
}

func must[T any](t testing.TB, value T, err error) T {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	return value
}
