package scoring_test

import (
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
)

func TestProfile(t *testing.T) {
	l := start(t, club)
	diver, rival, other := l.Guest("diver"), l.Guest("rival"), l.Guest("other")
	played := []*scoringv1.MatchRating{
		l.game(diver, rival),
		l.game(diver, other),
		l.game(rival, diver),
		l.resign(l.seat(&lobbyv1.CreateTableRequest{}, diver, rival), rival),
		l.game(other, diver, rival),
	}
	ratingAfter := func(game int) int32 { return seatOf(played[game], diver.ID).GetRatingAfter() }

	reply, err := l.Scoring.GetProfile(diver.Ctx, &scoringv1.GetProfileRequest{AccountId: "me"})
	l.must(reply, err)
	profile := reply.GetProfile()
	if ratings := profile.GetRatings(); len(ratings) != 2 || len(profile.GetSeasonRatings()) != 2 ||
		ratings[0].GetRating() != ratingAfter(2) || ratings[0].GetGames() != 3 || ratings[0].GetWins() != 2 || ratings[1].GetPlayers() != 3 || ratings[1].GetRank() != 2 {
		t.Errorf("the ratings are %v", profile)
	}
	statistics := &scoringv1.Statistics{Players: 2, Games: 4, Wins: 3, Left: 1, AveragePlace: 1.25, PeakRating: ratingAfter(1), LongestWinningStreak: 2}
	if got := profile.GetStatistics(); len(got) != 2 || !proto.Equal(got[0], statistics) {
		t.Errorf("the statistics are %v, want %v first", got, statistics)
	}

	record, err := l.Scoring.GetHeadToHead(t.Context(), &scoringv1.GetHeadToHeadRequest{AccountId: diver.ID, OpponentId: rival.ID})
	l.must(record, err)
	if got := record.GetHeadToHead(); got.GetAhead() != 3 || got.GetBehind() != 1 || got.GetOpponent().GetName() != "rival" || !proto.Equal(got, profile.GetRivals()[0]) {
		t.Errorf("head to head is %v, and the rivals are %v", got, profile.GetRivals())
	}

	var chart []int32
	for _, point := range l.chart(rival, diver.ID) {
		chart = append(chart, point.GetRatingBefore(), point.GetRating())
	}
	if want := []int32{1200, ratingAfter(0), ratingAfter(0), ratingAfter(1), ratingAfter(1), ratingAfter(2)}; !slices.Equal(chart, want) {
		t.Errorf("the chart is %v, want %v", chart, want)
	}

	for opponentID, want := range map[string][]int{"": {4, 3, 2, 1, 0}, rival.ID: {4, 3, 2, 0}} {
		var listed []int
		for request := (&scoringv1.ListGamesRequest{AccountId: diver.ID, OpponentId: opponentID, PageSize: 2}); listed == nil || request.GetPageToken() != ""; {
			page, err := l.Scoring.ListGames(t.Context(), request)
			l.must(page, err)
			for _, game := range page.GetGames() {
				listed = append(listed, slices.IndexFunc(played, func(match *scoringv1.MatchRating) bool { return proto.Equal(match, game) }))
			}
			request.PageToken = page.GetNextPageToken()
		}
		if !slices.Equal(listed, want) {
			t.Errorf("against %q the games are %v, want %v", opponentID, listed, want)
		}
	}
}

func TestTheHighestRatingOfOneWhoOnlyLostIsTheFirst(t *testing.T) {
	l := start(t, club)
	loser := l.Guest("loser")
	l.game(l.Guest("winner"), loser)
	reply, err := l.Scoring.GetProfile(t.Context(), &scoringv1.GetProfileRequest{AccountId: loser.ID})
	l.must(reply, err)
	if profile := reply.GetProfile(); profile.GetRatings()[0].GetRating() != 1154 || profile.GetStatistics()[0].GetPeakRating() != 1200 {
		t.Errorf("the profile is %v", profile)
	}
}

func TestACallWaitsForAResultThatIsOnItsWay(t *testing.T) {
	l := start(t)
	ada, bea := l.Guest(""), l.Guest("")
	matchID := l.seat(&lobbyv1.CreateTableRequest{}, ada, bea)
	answered := make(chan error)
	go func() {
		_, err := l.Scoring.GetMatchRating(t.Context(), &scoringv1.GetMatchRatingRequest{MatchId: matchID, Wait: true})
		answered <- err
	}()
	l.playUntil(2, matchID, ada, bea)
	l.resign(matchID, bea)
	l.must(nil, <-answered)
}
