package api

import (
	"context"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/rules/internal/store"
)

const (
	newestShown = 12
	newestPause = 15 * time.Second
	// newestGap spaces the reads for streams that open.
	newestGap = 500 * time.Millisecond
)

// newestMatches is the one list that all WatchNewestMatches streams follow.
type newestMatches struct {
	group *watch.Group[newestList]
	// period goes up every newestPause.
	period atomic.Int64
}

type newestList struct {
	period  int64
	message *rulesv1.WatchNewestMatchesResponse
}

func startNewestMatches(env *platform.Env) *newestMatches {
	n := &newestMatches{group: watch.NewGroup(watch.NewHub(env), newestGap, func(a, b newestList) bool { return a == b })}
	env.Every("refresh the newest matches", newestPause, func(ctx context.Context) error {
		n.period.Add(1)
		return n.group.Refresh(ctx)
	})
	return n
}

func (s *matchService) WatchNewestMatches(_ *rulesv1.WatchNewestMatchesRequest, stream grpc.ServerStreamingServer[rulesv1.WatchNewestMatchesResponse]) error {
	var read, sent newestList
	return s.newest.group.Serve(stream.Context(), "", func(ctx context.Context, _ []string) (watch.Snapshot[newestList], error) {
		read.period = s.newest.period.Load()
		message, err := s.readNewest(ctx)
		if !proto.Equal(message, read.message) {
			read.message = message
		}
		return watch.Snapshot[newestList]{Value: read}, err
	}, func(list newestList) error {
		// Each stream that opens has the list read again. The others wait for the next period.
		if list.period == sent.period && sent.message != nil {
			return nil
		}
		unchanged := list.message == sent.message
		if sent = list; unchanged {
			return nil
		}
		return stream.Send(list.message)
	})
}

func (s *matchService) readNewest(ctx context.Context) (*rulesv1.WatchNewestMatchesResponse, error) {
	listings, err := s.Store.List(ctx, store.ListQuery{Filter: rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS, After: store.Top(), Limit: newestShown})
	if err != nil {
		return nil, err
	}
	message := &rulesv1.WatchNewestMatchesResponse{}
	for _, listing := range listings {
		summary, err := s.summary(ctx, listing)
		if err != nil {
			return nil, err
		}
		summary.Seats, summary.Deadline = nil, nil // They change with the time alone.
		message.Matches = append(message.Matches, summary)
	}
	return message, nil
}
