package bots_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/servertest"
	botsv1 "github.com/otys-online/otys/pkg/api/bots/v1"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/pkg/otys"
)

func (g game) askHint(view *rulesv1.View, staged ...string) (*botsv1.GetHintResponse, error) {
	return g.server.Hints.GetHint(g.person.Ctx, &botsv1.GetHintRequest{MatchId: g.matchID, Seq: view.GetSeq(), Moves: staged})
}

func (g game) hint(view *rulesv1.View, staged ...string) []string {
	g.t.Helper()
	reply, err := g.askHint(view, staged...)
	if len(must(g.t, reply, err).GetReasons()) == 0 {
		g.t.Errorf("the hint %q has no reason", reply.GetMoves())
	}
	return reply.GetMoves()
}

func (g game) review() (*botsv1.GetReviewResponse, error) {
	return g.server.Hints.GetReview(g.t.Context(), &botsv1.GetReviewRequest{Game: &botsv1.GetReviewRequest_MatchId{MatchId: g.matchID}})
}

func (g game) reviewRecord(text string) (*botsv1.GetReviewResponse, error) {
	return g.server.Hints.GetReview(g.t.Context(), &botsv1.GetReviewRequest{Game: &botsv1.GetReviewRequest_Record{Record: text}})
}

func (g game) record() string {
	g.t.Helper()
	reply, err := g.server.Matches.GetRecord(g.t.Context(), &rulesv1.GetRecordRequest{MatchId: g.matchID})
	return must(g.t, reply, err).GetRecord()
}

func TestFollowingHintsBeatsTheRandomBot(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, withLittleEffort)
	g := startGame(t, s, s.Guest("ada"), against("random"))
	view := g.awaitTurn()
	g.play(view, append([]string{"key 1"}, g.hint(view, "key 1")...))
	for view = g.awaitTurn(); view.GetResult() == nil; view = g.awaitTurn() {
		g.play(view, g.hint(view))
	}
	if place := view.GetResult().GetPlaces()[view.GetYourSeat()-1]; place != 1 {
		t.Errorf("the hints led to %v for seat %d", view.GetResult(), view.GetYourSeat())
	}
}

func TestHintsAreRefused(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, withLittleEffort)
	ada, bea := s.Guest("ada"), s.Guest("bea")

	table := against("easy")
	table.Rated = true
	rated := startGame(t, s, ada, table)
	_, err := rated.askHint(rated.awaitTurn())
	servertest.WantRefusal(t, err, codes.PermissionDenied, "NO_HINTS")

	open, err := s.Tables.CreateTable(ada.Ctx, &lobbyv1.CreateTableRequest{Players: 2})
	joined, err := s.Tables.JoinTable(bea.Ctx, &lobbyv1.JoinTableRequest{TableId: must(t, open, err).GetTable().GetId()})
	people := game{t: t, server: s, person: ada, matchID: must(t, joined, err).GetTable().GetMatchId()}
	_, err = people.askHint(people.view())
	servertest.WantRefusal(t, err, codes.PermissionDenied, "NO_HINTS")

	casual := startGame(t, s, ada, against("easy"))
	view := casual.awaitTurn()
	casual.person = bea
	_, err = casual.askHint(view)
	servertest.WantRefusal(t, err, codes.PermissionDenied, "NOT_A_PLAYER")
	casual.person.Ctx = t.Context()
	_, err = casual.askHint(view)
	servertest.WantRefusal(t, err, codes.Unauthenticated, "SIGN_IN_REQUIRED")
}

func TestReviewOfAMatchAndOfItsRecord(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, withLittleEffort)
	g := startGame(t, s, s.Guest("ada"), against("random"))
	_, err := g.review()
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "MATCH_NOT_OVER")

	end := g.playOut()
	review, err := g.review()
	chances := must(t, review, err).GetChances()
	if want := 2*int(end.GetResult().GetRounds()) + 1; len(chances) != want {
		t.Fatalf("%d chances, want %d", len(chances), want)
	}
	for _, turn := range chances {
		if sum := turn.GetBySeat()[0] + turn.GetBySeat()[1]; math.Abs(float64(sum)-1) > 1e-3 {
			t.Errorf("the chances at move %d add up to %v", turn.GetSeq(), sum)
		}
	}
	if last := chances[len(chances)-1]; last.GetBySeat()[slices.Index(end.GetResult().GetPlaces(), 1)] != 1 {
		t.Errorf("the last chances are %v, with the places %v", last, end.GetResult().GetPlaces())
	}
	if len(review.GetMistakes()) == 0 {
		t.Fatal("the random bot made no mistake")
	}
	for _, mistake := range review.GetMistakes() {
		if mistake.GetBetterChance() <= mistake.GetPlayedChance() || mistake.GetPosition() == nil || mistake.GetBetter()[0].GetPosition() == nil {
			t.Errorf("the mistake at move %d is not explained", mistake.GetSeq())
		}
	}

	// Other white space is another text, which the server has not reviewed yet.
	uploaded, err := g.reviewRecord(g.record() + "\n")
	if !proto.Equal(must(t, uploaded, err), review) {
		t.Error("the record's review differs from the match's")
	}
}

func TestTheReviewOfAGameThatTheLeaderResignedEndsWithTheOfficialResult(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, withLittleEffort)
	g := startGame(t, s, s.Guest("ada"), against("random"))
	view := g.awaitTurn()
	for ; view.GetPosition().GetRound() < 8; view = g.awaitTurn() {
		g.playWell(view)
	}
	_, err := s.Matches.Resign(g.person.Ctx, &rulesv1.ResignRequest{MatchId: g.matchID})
	must(t, 0, err)

	want := []float32{1, 1}
	want[view.GetYourSeat()-1] = 0
	byID, err := g.review()
	must(t, 0, err)
	uploaded, err := g.reviewRecord(g.record() + "\n")
	for _, review := range []*botsv1.GetReviewResponse{byID, must(t, uploaded, err)} {
		if last := review.GetChances()[len(review.GetChances())-1]; !slices.Equal(last.GetBySeat(), want) {
			t.Errorf("the last chances are %v, want %v", last, want)
		}
		if result := review.GetResult(); !slices.Equal(result.GetLeavers(), []int32{view.GetYourSeat()}) || !slices.Equal(result.GetPlaces(), g.view().GetResult().GetPlaces()) {
			t.Errorf("the review's result is %v", result)
		}
	}
}

func TestReviewNeedsAFinishedGame(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, withLittleEffort)
	g := startGame(t, s, s.Guest("ada"), against("easy"))
	g.playWell(g.awaitTurn())
	_, err := s.Matches.Resign(g.person.Ctx, &rulesv1.ResignRequest{MatchId: g.matchID})
	must(t, 0, err)
	if review, err := g.reviewRecord(g.record()); len(must(t, review, err).GetChances()) < 2 {
		t.Errorf("the review of a resigned match is %v", review)
	}

	record, err := otys.ParseRecord([]byte(g.record()))
	unfinished, err := json.Marshal(must(t, record, err))
	_, err = g.reviewRecord(string(must(t, unfinished, err)))
	servertest.WantRefusal(t, err, codes.FailedPrecondition, "GAME_NOT_FINISHED")

	record.Moves[0] = "surface"
	illegal, err := json.Marshal(record)
	for _, text := range []string{"{", string(must(t, illegal, err))} {
		_, err = g.reviewRecord(text)
		servertest.WantRefusal(t, err, codes.InvalidArgument, "BAD_RECORD")
	}
	_, err = g.reviewRecord("")
	servertest.WantRefusal(t, err, codes.InvalidArgument, "NO_GAME_NAMED")
}
