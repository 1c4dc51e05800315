package scoring_test

import (
	"fmt"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
)

func TestFormIsTheLastFiveGamesAlsoAfterAnUpgrade(t *testing.T) {
	l := start(t, club)
	ada, bo := l.Guest("ada"), l.Guest("bo")
	l.game(bo, ada)
	before := l.board(ada.Ctx, &query{}).GetOwnEntry().GetRating()
	for _, order := range [][]player{{ada, bo}, {ada, bo}, {bo, ada}, {ada, bo}, {bo, ada}} {
		l.game(order...)
	}
	l.play(&lobbyv1.CreateTableRequest{}, ada, bo)
	own := l.board(ada.Ctx, &query{IncludeForm: true}).GetOwnEntry()
	var places []int32
	for _, game := range own.GetForm() {
		places = append(places, game.GetPlace())
	}
	if !slices.Equal(places, []int32{1, 1, 2, 1, 2}) || own.GetTrend() != own.GetRating()-before {
		t.Errorf("from a rating of %d, the entry is %v", before, own)
	}

	l.Stop()
	l.withStore(identity.Scoring, func(db *sqldb.DB) {
		l.must(db.Exec(t.Context(), "ALTER TABLE standings DROP COLUMN form"))
		l.must(db.Exec(t.Context(), "DELETE FROM scoring_migrations WHERE version_id = 3"))
	})
	l.Resume()
	l.Clock.Tick()
	if upgraded := l.board(ada.Ctx, &query{IncludeForm: true}).GetOwnEntry(); !proto.Equal(upgraded, own) {
		t.Errorf("after an upgrade the entry is %v, and it was %v", upgraded, own)
	}
}

func TestEachHasTheirOwnBoardOfFriends(t *testing.T) {
	l := start(t, club)
	ada, bo, cy, idle := l.Guest("ada"), l.Guest("bo"), l.Guest("cy"), l.Guest("idle")
	l.game(cy, ada)
	l.game(cy, bo)
	l.game(ada, bo)
	for _, pair := range [][2]player{{ada, bo}, {bo, ada}, {ada, idle}, {idle, ada}} {
		l.must(l.Friends.RequestFriend(pair[0].Ctx, &lobbyv1.RequestFriendRequest{Account: pair[1].ID}))
	}
	want := func(page *scoringv1.GetLeaderboardResponse, lines ...string) {
		t.Helper()
		var got []string
		for _, entry := range withoutHouseBots(page) {
			got = append(got, fmt.Sprint(entry.GetRank(), " ", entry.GetName()))
		}
		if !slices.Equal(got, lines) {
			t.Errorf("got %q, want %q", got, lines)
		}
	}
	watch := func(p player) *scoringv1.GetLeaderboardResponse {
		stream, err := l.Scoring.WatchLeaderboard(p.Ctx, &scoringv1.WatchLeaderboardRequest{Query: &query{FriendsOnly: true}})
		l.must(stream, err)
		first, err := stream.Recv()
		l.must(first, err)
		return first.GetLeaderboard()
	}
	want(watch(ada), "2 ada", "3 bo")
	want(watch(cy), "1 cy")
	first := l.board(bo.Ctx, &query{FriendsOnly: true, PageSize: 1})
	want(first, "2 ada")
	want(l.board(bo.Ctx, &query{FriendsOnly: true, PageSize: 1, PageToken: first.GetNextPageToken()}), "3 bo")
	want(l.board(bo.Ctx, &query{FriendsOnly: true, AroundAccountId: "me"}), "2 ada", "3 bo")
}
