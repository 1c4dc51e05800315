package rules_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

func TestEachWrongPlayGetsItsOwnErrorAndChangesNothing(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), people(2))
	before := game.view(1)
	for _, c := range []struct {
		name    string
		caller  context.Context
		request *rulesv1.PlayRequest
		code    codes.Code
		says    string
	}{
		{"out of turn", game.as(2), &rulesv1.PlayRequest{Moves: []string{"key 1"}}, codes.FailedPrecondition, "seat 1 is to move"},
		{"another's seat", game.as(2), &rulesv1.PlayRequest{Seat: 1, Moves: []string{"key 1"}}, codes.PermissionDenied, "seat 1 is not yours"},
		{"a seat that is not there", game.as(1), &rulesv1.PlayRequest{Seat: 257, Moves: []string{"key 1"}}, codes.PermissionDenied, "seat 257"},
		{"a stranger", game.Guest("").Ctx, &rulesv1.PlayRequest{Moves: []string{"key 1"}}, codes.PermissionDenied, "no seat"},
		{"no token", game.as(0), &rulesv1.PlayRequest{Moves: []string{"key 1"}}, codes.Unauthenticated, "sign in"},
		{"a bad token", servertest.WithToken(t.Context(), "wrong"), &rulesv1.PlayRequest{Moves: []string{"key 1"}}, codes.Unauthenticated, "token"},
		{"malformed", game.as(1), &rulesv1.PlayRequest{Moves: []string{"dance"}}, codes.InvalidArgument, "dance"},
		{"illegal", game.as(1), &rulesv1.PlayRequest{Moves: []string{"neutral 1"}}, codes.InvalidArgument, "neutral key"},
		{"legal and then illegal", game.as(1), &rulesv1.PlayRequest{Moves: []string{"key 1", "key 2"}}, codes.InvalidArgument, ""},
		{"no moves", game.as(1), &rulesv1.PlayRequest{}, codes.InvalidArgument, "1 to 256 moves"},
		{"too many", game.as(1), &rulesv1.PlayRequest{Moves: slices.Repeat([]string{"skip"}, 257)}, codes.InvalidArgument, "not 257"},
		{"a future seq", game.as(1), &rulesv1.PlayRequest{Seq: 3, Moves: []string{"key 1"}}, codes.Aborted, "at seq 0"},
		{"a negative seq", game.as(1), &rulesv1.PlayRequest{Seq: -1, Moves: []string{"key 1"}}, codes.Aborted, "at seq 0"},
		{"an unknown match", game.as(1), &rulesv1.PlayRequest{MatchId: "nosuch", Moves: []string{"key 1"}}, codes.NotFound, `"nosuch"`},
		{"no id at all", game.as(1), &rulesv1.PlayRequest{MatchId: "a.*\x00>", Moves: []string{"key 1"}}, codes.NotFound, "no match"},
	} {
		if c.request.MatchId == "" {
			c.request.MatchId = game.id
		}
		_, err := game.Matches.Play(c.caller, c.request)
		if status.Code(err) != c.code || !strings.Contains(status.Convert(err).Message(), c.says) {
			t.Errorf("%s: got %v, want %v with %q", c.name, err, c.code, c.says)
		}
	}
	wantEqual(t, "the view", game.view(1), before)
}

func TestARepeatedPlayHasNoSecondEffect(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), people(2))
	request := &rulesv1.PlayRequest{MatchId: game.id, Moves: []string{"key 1"}}
	var clicks sync.WaitGroup
	for range 10 {
		clicks.Go(func() {
			if reply, err := game.Matches.Play(game.as(1), request); err != nil || reply.View.Seq != 1 {
				t.Errorf("a double click got seq %d, %v", reply.GetView().GetSeq(), err)
			}
		})
	}
	clicks.Wait()
	game.takeTurn()
	later := game.view(1)

	game.Restart()
	request.Moves = []string{"  KEY   1 "}
	wantEqual(t, "the view after a retry", must(game.Matches.Play(game.as(1), request))(t).View, later)
	_, err := game.Matches.Play(game.as(2), request)
	servertest.WantRefusal(t, err, codes.Aborted, "WRONG_SEQ")
	_, err = game.Matches.Play(game.as(1), &rulesv1.PlayRequest{MatchId: game.id, Moves: []string{"key 2"}})
	servertest.WantRefusal(t, err, codes.Aborted, "WRONG_SEQ")

	game.resign(2)
	must(game.Matches.Play(game.as(1), request))(t)
	_, err = game.try(1, "key 2")
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "MATCH_OVER")
}

func TestOneOfFiftyPlaysForAPositionWins(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), people(2))
	var plays [][]string
	for _, first := range game.view(1).LegalMoves {
		preview := must(game.Matches.Preview(game.as(1), &rulesv1.PreviewRequest{MatchId: game.id, Moves: []string{first}}))(t)
		for _, second := range preview.View.LegalMoves {
			plays = append(plays, []string{first, second})
		}
	}
	plays = plays[:50]
	errs := make([]error, len(plays))
	var racers sync.WaitGroup
	for i, moves := range plays {
		racers.Go(func() {
			_, errs[i] = game.Matches.Play(game.as(1), &rulesv1.PlayRequest{MatchId: game.id, Moves: moves})
		})
	}
	racers.Wait()

	winner := slices.Index(errs, nil)
	for i, err := range errs {
		if i != winner {
			servertest.WantRefusal(t, err, codes.Aborted, "WRONG_SEQ")
		}
	}
	log := game.history()
	if winner < 0 || len(log) != 1 {
		t.Fatalf("the winner is %d, and the log is %v", winner, log)
	}
	wantList(t, "the stored moves", []string{log[0].Steps[0].Move, log[0].Steps[1].Move}, plays[winner]...)
}

func TestAPreviewShowsWhatAPlayWouldAndStoresNothing(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), people(2))
	before := game.view(1)
	request := &rulesv1.PreviewRequest{MatchId: game.id, Moves: []string{"x 3"}, DescribeMoves: true, WhyNot: []string{"key 2"}}
	preview := must(game.Matches.Preview(game.as(1), request))(t)
	wantEqual(t, "the view after a preview", game.view(1), before)
	if len(preview.Refusals) != 1 || preview.Refusals[0].Message == "" {
		t.Errorf("a second key is refused with %v", preview.Refusals)
	}

	played := must(game.Matches.Play(game.as(1), &rulesv1.PlayRequest{MatchId: game.id, Moves: request.Moves, DescribeMoves: true}))(t).View
	preview.View.Version++
	wantEqual(t, "the preview", preview.View, played)
	wantEqual(t, "the previewed step", preview.Steps[0], game.history()[0].Steps[0])
	if len(played.Outlooks) != len(played.LegalMoves) {
		t.Errorf("%d outlooks describe %d moves", len(played.Outlooks), len(played.LegalMoves))
	}
}

func TestNothingFollowsAMoveThatCannotBeTakenBack(t *testing.T) {
	t.Parallel()
	server := servertest.Start(t)
	for _, verb := range []otys.Verb{otys.Draw, otys.Explore, otys.Fulfil, otys.Surface, otys.Stay} {
		known := findScript(t, otys.Options{Players: 2}, func(s *otys.State) bool {
			return s.Round < 5 && s.Boards[0].HandCount+s.Boards[1].HandCount == 0 && canPlay(s, verb)
		}, otys.Take)
		game := sit(t, server, people(2))
		game.redeal(known.deal)
		game.playScript(known.moves)
		seat := game.view(0).SeatToMove
		before := game.view(seat)
		move := before.LegalMoves[slices.IndexFunc(before.LegalMoves, func(m string) bool { return strings.HasPrefix(m, verb.String()) })]

		_, err := game.try(seat, move, "skip")
		servertest.WantRefusal(t, err, codes.InvalidArgument, "MOVE_MUST_BE_LAST")
		reveals := verb != otys.Surface && verb != otys.Stay
		if slices.Contains(before.RevealingMoves, move) != reveals {
			t.Errorf("%s: the revealing moves are %v", move, before.RevealingMoves)
		}
		preview, err := game.Matches.Preview(game.as(seat), &rulesv1.PreviewRequest{MatchId: game.id, Seq: before.Seq, Moves: []string{move}})
		if reveals {
			servertest.WantRefusal(t, err, codes.InvalidArgument, "MOVE_REVEALS")
		} else if err != nil || len(preview.View.LegalMoves) > 0 {
			t.Errorf("previewing %s gave the moves %v, %v", move, preview.GetView().GetLegalMoves(), err)
		}
		wantEqual(t, "the view", game.view(seat), before)
	}
}

func TestPeopleAtOneScreenSeeTheSeatToMoveUnlessTheyNameOne(t *testing.T) {
	t.Parallel()
	game := sit(t, servertest.Start(t), &lobbyv1.CreateTableRequest{Players: 3, SeatLabels: []string{"left", "middle", "right"}})
	game.takeTurn()
	if view := game.view(1); view.YourSeat != 2 || len(view.LegalMoves) == 0 {
		t.Errorf("the view is seat %d's, with the moves %v", view.YourSeat, view.LegalMoves)
	}
	named := must(game.Matches.GetMatch(game.as(1), &rulesv1.GetMatchRequest{MatchId: game.id, Seat: 3}))(t).View
	if named.YourSeat != 3 || len(named.LegalMoves) != 0 {
		t.Errorf("the named view is seat %d's, with the moves %v", named.YourSeat, named.LegalMoves)
	}
	_, err := game.Matches.Play(game.as(1), &rulesv1.PlayRequest{MatchId: game.id, Seq: named.Seq, Seat: 3, Moves: []string{"key 1"}})
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "NOT_YOUR_TURN")
	_, err = game.Matches.Resign(game.as(1), &rulesv1.ResignRequest{MatchId: game.id})
	servertest.WantRefusal(t, err, codes.InvalidArgument, "SEAT_NEEDED")
}

func TestTheViewAndTheLogExplainASkipAndNameTheEndOfATurn(t *testing.T) {
	t.Parallel()
	known := findScript(t, otys.Options{Players: 2}, func(s *otys.State) bool {
		return s.SkipReason() != nil && len(s.AppendPending(nil)) == 1 && s.Turn.DiverRunsLeft == 0
	})
	game := sit(t, servertest.Start(t), people(2))
	game.redeal(known.deal)
	game.playScript(known.moves)
	state := known.states[len(known.moves)]
	seat := int32(state.SeatToMove())
	reason := game.view(seat).SkipReason
	if reason.GetMessage() != state.SkipReason().Error() || reason.GetReason() == "" || game.view(0).SkipReason != nil {
		t.Errorf("the mover's reason is %v, and a spectator's %v", reason, game.view(0).SkipReason)
	}
	view := game.play(seat, "skip")
	wantList(t, "the moves that end the turn", view.TurnEndingMoves, slices.DeleteFunc(view.LegalMoves, func(m string) bool { return strings.HasPrefix(m, "fulfil") })...)
	game.play(seat, "surface")
	log := game.history()
	skip, surface := log[len(log)-2].Steps[0], log[len(log)-1].Steps[0]
	wantEqual(t, "the reason in the log", skip.SkipReason, reason)
	wantList(t, "whether they end the turn", []bool{skip.EndsTurn, surface.EndsTurn}, false, true)
}
