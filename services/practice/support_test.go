package practice_test

import (
	"slices"
	"testing"

	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/internal/testkit/servertest"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// soloGame is one person's match against house bots.
type soloGame struct {
	*servertest.Server
	t      *testing.T
	player servertest.Player
	id     string
}

func (g soloGame) view() *rulesv1.View {
	g.t.Helper()
	return must(g.Matches.GetMatch(g.player.Ctx, &rulesv1.GetMatchRequest{MatchId: g.id}))(g.t).GetView()
}

// awaitTurn returns the view once the person is to move, or the game is over.
func (g soloGame) awaitTurn() *rulesv1.View {
	g.t.Helper()
	return must(g.PlayUntil(g.player.Ctx, g.id, func(view *rulesv1.View) bool { return len(view.GetLegalMoves()) > 0 }))(g.t)
}

// takeTurn plays a turn that depends on nothing but the legal moves, and returns the view after the bots' answers.
func (g soloGame) takeTurn() *rulesv1.View {
	g.t.Helper()
	for view := g.awaitTurn(); ; {
		move := view.GetLegalMoves()[0]
		for _, plain := range []string{"key 5", "key 4", "key 3", "key 2", "key 1", "skip", "surface"} {
			if slices.Contains(view.GetLegalMoves(), plain) {
				move = plain
			}
		}
		ends := slices.Contains(view.GetTurnEndingMoves(), move)
		view = must(g.Matches.Play(g.player.Ctx, &rulesv1.PlayRequest{MatchId: g.id, Seq: view.GetSeq(), Moves: []string{move}}))(g.t).GetView()
		if ends {
			return g.awaitTurn()
		}
	}
}

func (g soloGame) playToTheEnd() {
	g.t.Helper()
	for view := g.awaitTurn(); view.GetResult() == nil; {
		view = g.takeTurn()
	}
}

func (g soloGame) resign() {
	g.t.Helper()
	must(g.Matches.Resign(g.player.Ctx, &rulesv1.ResignRequest{MatchId: g.id}))(g.t)
}

func (g soloGame) record() (*rulesv1.GetRecordResponse, error) {
	return g.Matches.GetRecord(g.player.Ctx, &rulesv1.GetRecordRequest{MatchId: g.id})
}

// replayed fetches the record, which must replay and fit its result.
func (g soloGame) replayed() *gamefile.Game {
	g.t.Helper()
	return must(gamefile.ReadGame([]byte(must(g.record())(g.t).GetRecord())))(g.t)
}
