package scoring_test

import (
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/testkit/servertest"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

func TestARebuildUsesWhatWasKnownThen(t *testing.T) {
	l := start(t, anyLength)
	first, second := l.Guest("first"), l.Guest("second")
	l.game(first, second)
	l.must(l.Accounts.SetPassword(second.Ctx, &lobbyv1.SetPasswordRequest{Password: password}))
	l.game(second, first)
	everyone := &query{IncludeProvisional: true}
	before := l.board(t.Context(), everyone)

	l.Config.Scoring.GuestWeight = 0.5
	l.Restart()
	rebuilt, err := l.Admin.RebuildRatings(l.Operator(), &lobbyv1.RebuildRatingsRequest{})
	l.must(rebuilt, err)
	if after := l.board(t.Context(), everyone); rebuilt.GetResults() != 2 || !proto.Equal(after, before) {
		t.Errorf("after %v the board is %v, want %v", rebuilt, after, before)
	}
	l.must(l.Admin.RebuildRatings(l.Operator(), &lobbyv1.RebuildRatingsRequest{UseCurrentSettings: true}))
	if after := l.board(t.Context(), everyone); proto.Equal(after, before) {
		t.Errorf("with today's settings the board is still %v", after)
	}
}

func TestNewCriteriaApplyToThoseWhoAreRatedAlready(t *testing.T) {
	l := start(t, club)
	winner := l.Guest("winner")
	l.game(winner, l.Guest(""))
	l.game(winner, l.Guest(""))
	l.Config.Scoring.ProvisionalGames = 2
	l.Restart()
	l.wantMainBoard("winner")
}

func TestVoidingAResult(t *testing.T) {
	l := start(t, club)
	cheat, victim := l.Guest("cheat"), l.Guest("victim")
	voided, later := l.game(cheat, victim), l.game(victim, l.Guest("third"))
	for range 2 {
		l.must(l.Admin.VoidResult(l.Operator(), &lobbyv1.VoidResultRequest{MatchId: voided.GetMatchId()}))
	}
	l.wantBoard(&query{IncludeProvisional: true}, "victim", "third")
	if got := l.outcome(voided.GetMatchId()); got.GetUnratedReason() != scoringv1.UnratedReason_UNRATED_REASON_VOIDED {
		t.Errorf("the voided match is %v", got)
	}
	if got := seatOf(l.outcome(later.GetMatchId()), victim.ID); got.GetRatingBefore() != 1200 {
		t.Errorf("in the later match the victim's seat is %v", got)
	}
	_, err := l.Admin.VoidResult(l.Operator(), &lobbyv1.VoidResultRequest{MatchId: "unknown"})
	servertest.WantRefusal(t, err, codes.NotFound, "RESULT_NOT_FOUND")
}
