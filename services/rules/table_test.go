package rules_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/server"
)

// table is a match between guests on a whole server, which a test plays through the public port.
type table struct {
	*servertest.Server
	t  *testing.T
	id string
	// people has the guest on each seat, and at 0 somebody who is not signed in. A bot's seat is empty.
	people []servertest.Player
}

// sit starts a match with a new guest on every seat that the request leaves free.
func sit(t *testing.T, server *servertest.Server, request *lobbyv1.CreateTableRequest) *table {
	t.Helper()
	guests := []servertest.Player{server.Guest("")}
	created := must(server.Tables.CreateTable(guests[0].Ctx, request))(t).GetTable()
	for len(guests) < int(request.Players)-len(request.Bots)-max(len(request.SeatLabels)-1, 0) {
		guests = append(guests, server.Guest(""))
		created = must(server.Tables.JoinTable(guests[len(guests)-1].Ctx, &lobbyv1.JoinTableRequest{TableId: created.Id}))(t).GetTable()
	}
	game := &table{Server: server, t: t, id: created.MatchId, people: []servertest.Player{{Ctx: t.Context()}}}
	for _, player := range game.view(0).Info.Players {
		var person servertest.Player
		if i := slices.IndexFunc(guests, func(guest servertest.Player) bool { return guest.ID == player.AccountId }); i >= 0 {
			person = guests[i]
		}
		game.people = append(game.people, person)
	}
	return game
}

func people(count int32) *lobbyv1.CreateTableRequest {
	return &lobbyv1.CreateTableRequest{Players: count}
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func (g *table) as(seat int32) context.Context { return g.people[seat].Ctx }

func (g *table) view(seat int32) *rulesv1.View {
	g.t.Helper()
	return must(g.Matches.GetMatch(g.as(seat), &rulesv1.GetMatchRequest{MatchId: g.id}))(g.t).View
}

// try sends moves for the present position.
func (g *table) try(seat int32, moves ...string) (*rulesv1.PlayResponse, error) {
	return g.Matches.Play(g.as(seat), &rulesv1.PlayRequest{MatchId: g.id, Seq: g.view(0).Seq, Moves: moves})
}

func (g *table) play(seat int32, moves ...string) *rulesv1.View {
	g.t.Helper()
	return must(g.try(seat, moves...))(g.t).View
}

// playScript sends moves one by one, each for the seat that is to move.
func (g *table) playScript(moves []string) {
	g.t.Helper()
	for _, move := range moves {
		g.play(g.view(0).SeatToMove, move)
	}
}

// takeTurn plays a key for the seat to move, declines every effect, and surfaces.
func (g *table) takeTurn() {
	g.t.Helper()
	seat := g.view(0).SeatToMove
	for view := g.view(seat); ; {
		move := plainMove(view)
		if view = g.play(seat, move); move == "surface" {
			return
		}
	}
}

func plainMove(view *rulesv1.View) string {
	for _, move := range []string{"surface", "skip", "key 1", "key 2", "key 3", "key 4", "key 5", "x 1"} {
		if slices.Contains(view.LegalMoves, move) {
			return move
		}
	}
	return view.LegalMoves[0]
}

func (g *table) resign(seat int32) *rulesv1.View {
	g.t.Helper()
	return must(g.Matches.Resign(g.as(seat), &rulesv1.ResignRequest{MatchId: g.id}))(g.t).View
}

func (g *table) watch(seat int32, request *rulesv1.WatchMatchRequest) grpc.ServerStreamingClient[rulesv1.WatchMatchResponse] {
	g.t.Helper()
	request.MatchId = g.id
	return must(g.Matches.WatchMatch(g.as(seat), request))(g.t)
}

func (g *table) history() []*rulesv1.Entry {
	g.t.Helper()
	return must(g.Matches.GetHistory(g.as(0), &rulesv1.GetHistoryRequest{MatchId: g.id, PageSize: 1000}))(g.t).Entries
}

// await returns the spectator's view once it meets a condition. Only a house bot's move needs waiting for.
func (g *table) await(what string, holds func(*rulesv1.View) bool) *rulesv1.View {
	g.t.Helper()
	ctx, cancel := context.WithTimeout(g.as(0), time.Minute)
	defer cancel()
	stream := must(g.Matches.WatchMatch(ctx, &rulesv1.WatchMatchRequest{MatchId: g.id}))(g.t)
	for {
		update, err := stream.Recv()
		if err != nil {
			g.t.Fatalf("waiting until %s: %v", what, err)
		}
		if holds(update.View) {
			return update.View
		}
	}
}

// redeal swaps the deal of a match without moves for a known one, in the stopped server's store.
func (g *table) redeal(deal otys.Deal) {
	g.t.Helper()
	g.Stop()
	defer g.Resume()
	db := must(g.openStore())(g.t)
	defer db.Close()
	must(db.Exec(g.t.Context(), "UPDATE matches SET deal = $1 WHERE id = $2", string(must(json.Marshal(deal))(g.t)), g.id))(g.t)
}

func (g *table) openStore() (*sqldb.DB, error) {
	if g.Config.DatabaseURL != "" {
		return sqldb.OpenPostgres(g.t.Context(), g.Config.DatabaseURL, "rules")
	}
	return sqldb.OpenSQLite(g.t.Context(), server.StorePath(g.Config.DataDir, "rules"))
}

// script is a seeded game of house-1.
type script struct {
	deal  otys.Deal
	moves []string
	// states has the position before each move, and the last one.
	states []otys.State
}

// findScript plays seeded games that favour some verbs, until one reaches a wanted position.
func findScript(t *testing.T, options otys.Options, wanted func(*otys.State) bool, favoured ...otys.Verb) script {
	t.Helper()
	edition := otys.DefaultEdition()
	for seed := range uint64(2000) {
		random := rand.New(rand.NewPCG(seed, 1))
		s := script{deal: must(otys.RandomDeal(edition, options, random))(t)}
		for state := must(otys.NewGame(edition, s.deal, options.DesignerVariant))(t); ; {
			if s.states = append(s.states, state); wanted(&state) {
				return s
			}
			legal := state.AppendLegal(nil)
			if len(legal) == 0 {
				break
			}
			move := legal[random.IntN(len(legal))]
			if i := slices.IndexFunc(legal, func(m otys.Move) bool { return slices.Contains(favoured, m.Verb()) }); i >= 0 {
				move = legal[i]
			}
			s.moves = append(s.moves, edition.FormatMove(move))
			state.Apply(move)
		}
	}
	t.Fatal("no seeded game reaches the wanted position")
	return script{}
}

func canPlay(state *otys.State, verb otys.Verb) bool {
	return slices.ContainsFunc(state.AppendLegal(nil), func(m otys.Move) bool { return m.Verb() == verb })
}

func wantEqual(t *testing.T, what string, got, want proto.Message) {
	t.Helper()
	if !proto.Equal(got, want) {
		t.Errorf("%s is\n%v\nwant\n%v", what, got, want)
	}
}

func wantList[T comparable](t *testing.T, what string, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
