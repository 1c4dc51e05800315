package api

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/watch"
)

const (
	// boardGap is the least time between two reads of a watched page, however fast results come.
	boardGap = 400 * time.Millisecond
	// friendsBoardGap is longer, since each viewer's board of friends takes a read of its own.
	friendsBoardGap = 3 * time.Second
)

func (s *service) WatchLeaderboard(request *scoringv1.WatchLeaderboardRequest, stream grpc.ServerStreamingServer[scoringv1.WatchLeaderboardResponse]) (err error) {
	ctx, query := stream.Context(), cmp.Or(request.GetQuery(), &scoringv1.GetLeaderboardRequest{})
	// The streams of one query share their reads, so "me" must not stand in it.
	if query.GetAroundAccountId() != "" {
		if query.AroundAccountId, err = accountID(ctx, query.GetAroundAccountId()); err != nil {
			return err
		}
	}
	key, err := proto.MarshalOptions{Deterministic: true}.Marshal(query)
	if err != nil {
		return fmt.Errorf("encode the query: %w", err)
	}
	callerID := identity.From(ctx).AccountID
	boards, owner := s.boards, identity.Caller{}
	if query.GetFriendsOnly() {
		boards, owner, key = s.friendsBoards, identity.From(ctx), append(key, callerID...)
	}
	var sent watchedBoard
	return boards.Serve(ctx, string(key), s.boardReader(query, owner), func(board watchedBoard) error {
		own := board.own[callerID]
		if board.public == sent.public && proto.Equal(own, sent.own[callerID]) {
			return nil
		}
		if sent = board; own == nil {
			return stream.Send(board.public)
		}
		return stream.Send(&scoringv1.WatchLeaderboardResponse{Leaderboard: board.seenBy(callerID)})
	})
}

// watchedBoard adds the one message for all watchers without an entry of their own, which the gateway encodes once.
type watchedBoard struct {
	boardView
	public *scoringv1.WatchLeaderboardResponse
}

// boardReader returns the same message for a page that has not changed, so that no stream needs to compare it.
// owner is whose friends the query means, if any.
func (s *service) boardReader(query *scoringv1.GetLeaderboardRequest, owner identity.Caller) watch.Read[watchedBoard] {
	var public *scoringv1.WatchLeaderboardResponse
	return func(ctx context.Context, viewerIDs []string) (watch.Snapshot[watchedBoard], error) {
		view, err := s.viewBoard(identity.With(ctx, owner), query, viewerIDs)
		if !proto.Equal(view.page, public.GetLeaderboard()) {
			public = &scoringv1.WatchLeaderboardResponse{Leaderboard: view.page}
		}
		return watch.Snapshot[watchedBoard]{Value: watchedBoard{view, public}, Topics: []string{boardsTopic}}, err
	}
}

func (b watchedBoard) equal(other watchedBoard) bool {
	return b.public == other.public && maps.EqualFunc(b.own, other.own, watch.EqualMessages[*scoringv1.LeaderboardEntry])
}
