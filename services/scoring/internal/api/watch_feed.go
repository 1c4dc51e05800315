package api

import (
	"context"
	"slices"
	"strconv"
	"time"

	"google.golang.org/grpc"

	"github.com/otys-online/otys/internal/feed"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// The streams that have reached the feed's end follow its tail: the last few pages, each read once for all of them.
// A stream may skip a value of the tail, and then finds the pages that it missed in the next, or else in the store.
const (
	tailGap = 100 * time.Millisecond
	// tailPages outlasts the pause that a strained gateway gives each message.
	tailPages = 32
)

func (s *feedService) WatchFeed(request *scoringv1.WatchFeedRequest, stream grpc.ServerStreamingServer[scoringv1.WatchFeedResponse]) error {
	ctx, records := stream.Context(), request.GetRecords()
	after, end, err := s.locate(ctx, request.GetAfter())
	if err != nil {
		return err
	}
	first, err := s.readInTurn(ctx, after, end, feedPageSize(records), records)
	if err != nil {
		return err
	}
	reader := &feedReader{feed: s, stream: stream, records: records}
	if err := reader.send(first); err != nil {
		return err
	}
	if err := reader.catchUp(end); err != nil || request.GetStopAtEnd() {
		return err
	}
	return s.tails.Serve(ctx, strconv.FormatBool(records), s.tailReader(records), reader.follow)
}

// tailReader reads what has been added since its last read. The tail's first page is empty, and only says where it is.
func (s *feedService) tailReader(records bool) watch.Read[[]feedPage] {
	var tail []feedPage
	return func(ctx context.Context, _ []string) (watch.Snapshot[[]feedPage], error) {
		progress, err := store.ReadProgress(ctx, s.db)
		switch {
		case err != nil:
		case tail == nil:
			tail = []feedPage{{after: progress.FeedEnd, last: progress.FeedEnd}}
		case tailEnd(tail).Compare(progress.FeedEnd) < 0:
			var page feedPage
			if page, err = s.readPage(ctx, tailEnd(tail), progress.FeedEnd, feedPageSize(records), records); err == nil {
				tail = append(slices.Clone(tail[max(0, len(tail)+1-tailPages):]), page)
			}
			if page.message.GetMore() {
				s.hub.Notify(feedTopic)
			}
		}
		return watch.Snapshot[[]feedPage]{Value: tail, Topics: []string{feedTopic}}, err
	}
}

func tailEnd(tail []feedPage) feed.Cursor { return tail[len(tail)-1].last }

func sameTail(a, b []feedPage) bool { return tailEnd(a) == tailEnd(b) }

// feedReader is one stream's place in the feed.
type feedReader struct {
	feed    *feedService
	stream  grpc.ServerStreamingServer[scoringv1.WatchFeedResponse]
	records bool
	cursor  feed.Cursor
	// joined is set by the first value of the tail, whose pages may be old enough to have outdated names.
	joined bool
}

func (r *feedReader) send(page feedPage) error {
	r.cursor = page.last
	return r.stream.Send(page.message)
}

func (r *feedReader) follow(tail []feedPage) error {
	for _, page := range tail {
		if r.joined && page.after == r.cursor && page.message != nil {
			if err := r.send(page); err != nil {
				return err
			}
		}
	}
	r.joined = true
	return r.catchUp(tailEnd(tail))
}

// catchUp reads for this stream alone.
func (r *feedReader) catchUp(end feed.Cursor) error {
	for r.cursor.Compare(end) < 0 {
		page, err := r.feed.readInTurn(r.stream.Context(), r.cursor, end, feedPageSize(r.records), r.records)
		if err == nil {
			err = r.send(page)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
