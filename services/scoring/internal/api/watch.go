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

// boardGap is the least time between two reads of a watched page, however fast results come.
const boardGap = 400 * time.Millisecond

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
	var sent boardView
	return s.boards.Serve(ctx, string(key), s.boardReader(query), func(view boardView) error {
		if view.page == sent.page && proto.Equal(view.own[callerID], sent.own[callerID]) {
			return nil
		}
		sent = view
		return stream.Send(&scoringv1.WatchLeaderboardResponse{Leaderboard: view.seenBy(callerID)})
	})
}

// boardReader returns the same pointer for a page that has not changed, so that no stream needs to compare it.
func (s *service) boardReader(query *scoringv1.GetLeaderboardRequest) watch.Read[boardView] {
	var last *scoringv1.GetLeaderboardResponse
	return func(ctx context.Context, viewerIDs []string) (watch.Snapshot[boardView], error) {
		view, err := s.viewBoard(ctx, query, viewerIDs)
		if proto.Equal(view.page, last) {
			view.page = last
		}
		last = view.page
		return watch.Snapshot[boardView]{Value: view, Topics: []string{boardsTopic}}, err
	}
}

func (v boardView) equal(other boardView) bool {
	return v.page == other.page && maps.EqualFunc(v.own, other.own, watch.EqualMessages[*scoringv1.LeaderboardEntry])
}
