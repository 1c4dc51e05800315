package api

import (
	"cmp"
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/feed"
	"github.com/otys-online/otys/services/internal/identity"
)

// refreshPause is the least time between two looks at a watched page, however fast results come.
const refreshPause = 400 * time.Millisecond

func (s *service) WatchLeaderboard(request *scoringv1.WatchLeaderboardRequest, stream grpc.ServerStreamingServer[scoringv1.WatchLeaderboardResponse]) error {
	ctx := stream.Context()
	source, err := s.boardSource(ctx, cmp.Or(request.GetQuery(), &scoringv1.GetLeaderboardRequest{}))
	if err != nil {
		return err
	}
	callerID := identity.From(ctx).AccountID
	var sent boardView
	return s.watchedBoards.Follow(ctx, source, func(view boardView) error {
		if view.page == sent.page && proto.Equal(view.own[callerID], sent.own[callerID]) {
			return nil
		}
		sent = view
		return stream.Send(&scoringv1.WatchLeaderboardResponse{Leaderboard: view.seenBy(callerID)})
	})
}

// boardSource keeps a page that has not changed, so that its watchers can tell by the pointer.
func (s *service) boardSource(ctx context.Context, query *scoringv1.GetLeaderboardRequest) (source feed.Source[boardView], err error) {
	if query.GetAroundAccountId() != "" {
		if query.AroundAccountId, err = accountID(ctx, query.GetAroundAccountId()); err != nil {
			return source, err
		}
	}
	key, err := proto.MarshalOptions{Deterministic: true}.Marshal(query)
	var last *scoringv1.GetLeaderboardResponse
	return feed.Source[boardView]{
		Key:      string(key),
		Subjects: []string{bus.AnyRating, bus.AccountChanged(bus.Any)},
		Read: func(ctx context.Context, watcherIDs []string) (boardView, error) {
			view, err := s.viewBoard(ctx, query, watcherIDs)
			if proto.Equal(view.page, last) {
				view.page = last
			}
			last = view.page
			return view, err
		},
	}, err
}
