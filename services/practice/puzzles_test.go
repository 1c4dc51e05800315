package practice_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/ai/puzzle"
	"github.com/otys-online/otys/internal/testkit/servertest"
	"github.com/otys-online/otys/internal/wire"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	practicev1 "github.com/otys-online/otys/pkg/api/practice/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/bot"
	"github.com/otys-online/otys/pkg/otys"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/sqldb/sqltest"
	"github.com/otys-online/otys/services/practice/internal/domain/puzzles"
)

type solver struct {
	*servertest.Server
	t   *testing.T
	ctx context.Context
}

func (s solver) try(id string, moves ...string) (*practicev1.PlayPuzzleResponse, error) {
	return s.Puzzles.PlayPuzzle(s.ctx, &practicev1.PlayPuzzleRequest{PuzzleId: id, Moves: moves})
}

func (s solver) play(id string, moves ...string) *practicev1.PlayPuzzleResponse {
	s.t.Helper()
	return must(s.try(id, moves...))(s.t)
}

func (s solver) giveUp(id string) *practicev1.PlayPuzzleResponse {
	s.t.Helper()
	return must(s.Puzzles.PlayPuzzle(s.ctx, &practicev1.PlayPuzzleRequest{PuzzleId: id, GiveUp: true}))(s.t)
}

// idle plays a turn that achieves nothing.
func (s solver) idle(id string) *practicev1.PlayPuzzleResponse {
	for reply := s.play(id); ; {
		if reply.GetVerdict() != practicev1.PuzzleVerdict_PUZZLE_VERDICT_UNSPECIFIED {
			return reply
		}
		reply = s.play(id, append(movesOf(reply), reply.GetView().GetLegalMoves()[0])...)
	}
}

func (s solver) overview() *practicev1.GetPuzzleOverviewResponse {
	s.t.Helper()
	return must(s.Puzzles.GetPuzzleOverview(s.ctx, &practicev1.GetPuzzleOverviewRequest{}))(s.t)
}

func movesOf(reply *practicev1.PlayPuzzleResponse) (moves []string) {
	for _, step := range reply.GetSteps() {
		moves = append(moves, step.GetMove())
	}
	return moves
}

func firstOf(kind puzzle.Kind) puzzle.Puzzle {
	all := puzzles.Shipped()
	return all[slices.IndexFunc(all, func(p puzzle.Puzzle) bool { return p.Kind == kind })]
}

func TestOneTryAtAPuzzleCounts(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	ada, visitor := solver{server, t, server.Guest("ada").Ctx}, solver{server, t, t.Context()}
	win, twoTurns, stop := firstOf(puzzle.Win), firstOf(puzzle.TwoTurns), firstOf(puzzle.Stop)
	newcomer := ada.overview().GetSolver().GetRating()

	// The same answer, many times at once, is one try.
	replies := make([]*practicev1.PlayPuzzleResponse, 4)
	var calls sync.WaitGroup
	for i := range replies {
		calls.Go(func() { replies[i], _ = ada.try(win.ID, win.Solution...) })
	}
	calls.Wait()
	counted := ada.play(win.ID).GetPuzzle().GetCountedTry()
	if !counted.GetSolved() || counted.GetChange() <= 0 || counted.GetRating() != newcomer+counted.GetChange() {
		t.Fatalf("the try is %v", counted)
	}
	for _, reply := range append(replies, ada.idle(win.ID), ada.giveUp(win.ID)) {
		if !proto.Equal(reply.GetPuzzle().GetCountedTry(), counted) || reply.GetSolver().GetTried() != 1 {
			t.Errorf("a repeat gave %v and %v", reply.GetPuzzle(), reply.GetSolver())
		}
	}

	failed := ada.idle(stop.ID)
	answer := failed.GetRefutation()
	if failed.GetPuzzle().GetCountedTry().GetChange() >= 0 || len(answer) == 0 || answer[len(answer)-1].GetPosition().GetTurn().GetStep() != rulesv1.Step_STEP_OVER {
		t.Errorf("an idle turn gave %v, with the answer %v", failed.GetPuzzle(), answer)
	}
	if again := ada.play(stop.ID, stop.Solution...); again.GetVerdict() != practicev1.PuzzleVerdict_PUZZLE_VERDICT_SOLVED || again.GetPuzzle().GetCountedTry().GetSolved() {
		t.Errorf("the second try gave %v and %v", again.GetVerdict(), again.GetPuzzle())
	}

	firstTurn := twoTurns.Solution[:1+slices.IndexFunc(twoTurns.Solution, func(move string) bool { return move == "surface" || move == "stay" })]
	if half := ada.play(twoTurns.ID, firstTurn...); half.GetVerdict() != practicev1.PuzzleVerdict_PUZZLE_VERDICT_ON_TRACK || half.GetPuzzle().GetCountedTry() != nil {
		t.Errorf("the first turn gave %v and %v", half.GetVerdict(), half.GetPuzzle())
	}
	if shown := ada.giveUp(twoTurns.ID); !slices.Equal(movesOf(shown), twoTurns.Solution) || shown.GetPuzzle().GetCountedTry().GetChange() >= 0 {
		t.Errorf("giving up gave %v and %v", movesOf(shown), shown.GetPuzzle())
	}
	if reply := visitor.play(win.ID, win.Solution...); reply.GetVerdict() != practicev1.PuzzleVerdict_PUZZLE_VERDICT_SOLVED || reply.GetSolver().GetTried() != 0 {
		t.Errorf("a visitor got %v and %v", reply.GetVerdict(), reply.GetSolver())
	}

	before := ada.overview()
	if got := before.GetSolver(); got.GetTried() != 3 || got.GetSolved() != 1 || got.GetRating() != before.GetTries()[2].GetRating() {
		t.Errorf("ada has %v after %v", got, before.GetTries())
	}
	if before.GetDaily().GetId() != visitor.overview().GetDaily().GetId() {
		t.Error("the puzzle of the day is not the same for all")
	}
	server.Clock.Advance(24 * time.Hour)
	if ada.overview().GetDaily().GetId() == before.GetDaily().GetId() {
		t.Error("the next day has the same puzzle")
	}
	next := must(server.Puzzles.NextPuzzle(ada.ctx, &practicev1.NextPuzzleRequest{Theme: "stop"}))(t).GetPuzzleId()
	if got := ada.play(next).GetPuzzle(); got.GetKind() != practicev1.PuzzleKind_PUZZLE_KIND_STOP || got.GetCountedTry() != nil {
		t.Errorf("the next is %v", got)
	}

	_, err := ada.try("none")
	servertest.WantRefusal(t, err, codes.NotFound, "PUZZLE_NOT_FOUND")
	_, err = ada.try(win.ID, append(slices.Clone(win.Solution), "key 1")...)
	servertest.WantRefusal(t, err, codes.InvalidArgument, "PUZZLE_ENDED")
	start := must(win.Begin())(t)
	for card, contract := range win.Record.Edition.Contracts {
		if contract.Fixed != nil && !start.ShowsCard(otys.Card(card)) {
			_, err = ada.try(win.ID, "fulfil "+contract.ID+" 1")
			servertest.WantRefusal(t, err, codes.InvalidArgument, "HIDDEN_IN_PUZZLE")
		}
	}
	_, err = server.Puzzles.NextPuzzle(ada.ctx, &practicev1.NextPuzzleRequest{Theme: "chess"})
	servertest.WantRefusal(t, err, codes.InvalidArgument, "UNKNOWN_VALUE")

	// No solution shows a contract or a token that was not there at the start.
	for _, p := range puzzles.Shipped()[:20] {
		start := visitor.play(p.ID).GetView().GetPosition().GetColony()
		end := visitor.giveUp(p.ID).GetView().GetPosition().GetColony()
		for _, id := range end.GetContracts() {
			if id != "" && !slices.Contains(start.GetContracts(), id) {
				t.Errorf("puzzle %s turns up %s", p.ID, id)
			}
		}
		for level, place := range end.GetLevels() {
			for _, id := range place.GetRewards() {
				if id != "" && !slices.Contains(start.GetLevels()[level].GetRewards(), id) {
					t.Errorf("puzzle %s turns up %s", p.ID, id)
				}
			}
		}
	}
}

func TestPuzzlesFromAGameAreItsPlayersAlone(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	player := server.Guest("ada")
	ada, stranger := solver{server, t, player.Ctx}, solver{server, t, server.Guest("bea").Ctx}
	find := func() *practicev1.FindOwnPuzzlesResponse {
		return must(server.Puzzles.FindOwnPuzzles(ada.ctx, &practicev1.FindOwnPuzzlesRequest{}))(t)
	}

	// Neither a running match nor today's deal is searched.
	server.StartBotMatch(player)
	soloGame{server, t, player, must(server.Practice.StartDaily(ada.ctx, &practicev1.StartDailyRequest{}))(t).GetMatchId()}.resign()
	if got := find(); got.GetFound() != 0 || got.GetGamesLeft() != 0 {
		t.Fatalf("with no finished match: %v", got)
	}
	_, err := server.Puzzles.NextPuzzle(ada.ctx, &practicev1.NextPuzzleRequest{Theme: "own"})
	servertest.WantRefusal(t, err, codes.NotFound, "NO_OWN_PUZZLES")

	// The deals are random, and about every second game has a puzzle.
	var matchID string
	for games := 0; find().GetFound() == 0; games++ {
		if games == 40 {
			t.Fatal("no game had a puzzle")
		}
		table := must(server.Tables.CreateTable(ada.ctx, &lobbyv1.CreateTableRequest{Players: 2, Private: true, Bots: []string{"random"}}))(t)
		matchID = table.GetTable().GetMatchId()
		playWell(soloGame{server, t, player, matchID})
	}
	own := ada.overview().GetOwn()
	if got := find(); got.GetFound() != 0 || len(ada.overview().GetOwn()) != len(own) || own[0].GetMatchId() != matchID {
		t.Fatalf("a second search gave %v, after %v", got, own)
	}

	id := must(server.Puzzles.NextPuzzle(ada.ctx, &practicev1.NextPuzzleRequest{Theme: "own"}))(t).GetPuzzleId()
	_, err = stranger.try(id)
	servertest.WantRefusal(t, err, codes.NotFound, "PUZZLE_NOT_FOUND")
	again := ada.play(id, movesOf(ada.giveUp(id))...)
	if try := again.GetPuzzle().GetCountedTry(); again.GetVerdict() != practicev1.PuzzleVerdict_PUZZLE_VERDICT_SOLVED || try == nil || try.GetSolved() || again.GetSolver().GetTried() != 0 {
		t.Errorf("after giving up: %v, %v and %v", again.GetVerdict(), again.GetPuzzle(), again.GetSolver())
	}

	shipped := firstOf(puzzle.Win).ID
	ada.giveUp(shipped)
	export := must(server.Accounts.ExportAccount(ada.ctx, &lobbyv1.ExportAccountRequest{}))(t).String()
	if !strings.Contains(export, id) || !strings.Contains(export, shipped) {
		t.Errorf("the export lacks %s or %s", id, shipped)
	}
	must(server.Accounts.DeleteAccount(ada.ctx, &lobbyv1.DeleteAccountRequest{}))(t)
	server.Clock.Tick()
	server.Stop()
	sqltest.WithStore(t, server.Config.DatabaseURL, server.Config.DataDir, identity.Practice, func(db *sqldb.DB) {
		for _, table := range []string{"puzzle_tries", "own_puzzles", "searched_matches"} {
			if rows := must(sqldb.Value[int](db.QueryRow(t.Context(), "SELECT COUNT(*) FROM "+table)))(t); rows > 0 {
				t.Errorf("after the deletion, %s has %d rows", table, rows)
			}
		}
	})
}

func playWell(g soloGame) {
	medium := must(bot.New("medium", bot.Budget{}))(g.t)
	for view := g.awaitTurn(); view.GetResult() == nil; view = g.awaitTurn() {
		seen := must(wire.View(otys.DefaultEdition(), view.GetPosition()))(g.t)
		request := &rulesv1.PlayRequest{MatchId: g.id, Seq: view.GetSeq()}
		for _, move := range must(medium.Play(g.player.Ctx, &seen, 1))(g.t) {
			request.Moves = append(request.Moves, seen.Edition.FormatMove(move))
		}
		must(g.Matches.Play(g.player.Ctx, request))(g.t)
	}
}
