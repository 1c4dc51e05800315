package scoring_test

import (
	"slices"
	"testing"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

func TestNoRatingRisesWithoutAMove(t *testing.T) {
	l := start(t, club)
	ada, bea := l.Guest("ada"), l.Guest("bea")
	nobodyMoved := l.resign(l.seat(&lobbyv1.CreateTableRequest{Rated: true}, ada, bea), bea)
	if nobodyMoved.GetUnratedReason() != scoringv1.UnratedReason_UNRATED_REASON_NOT_PLAYED || nobodyMoved.GetExplanation() == "" {
		t.Errorf("with no move at all the match is %v", nobodyMoved)
	}
	l.wantBoard(&query{IncludeProvisional: true})

	matchID := l.seat(&lobbyv1.CreateTableRequest{Rated: true}, ada, bea)
	mover, absent := ada, bea
	if len(l.view(matchID, ada).GetLegalMoves()) == 0 {
		mover, absent = bea, ada
	}
	l.must(l.Matches.Play(mover.Ctx, &rulesv1.PlayRequest{MatchId: matchID, Moves: []string{"key 1"}}))
	match := l.resign(matchID, mover)
	if seat := seatOf(match, absent.ID); seat.GetPlace() != 1 || gain(match, absent) != 0 || gain(match, mover) >= 0 ||
		!slices.Equal(seat.GetDiscounts(), []scoringv1.Discount{scoringv1.Discount_DISCOUNT_NO_MOVE}) ||
		seat.GetExplanation() != "does not count: nobody gains rating without making a move" {
		t.Errorf("after a win without a move the match is %v", match)
	}
	l.wantBoard(&query{IncludeProvisional: true}, mover.Name)
	if points := l.chart(absent, absent.ID); len(points) != 0 {
		t.Errorf("the chart has %v, which the board does not count", points)
	}
}
