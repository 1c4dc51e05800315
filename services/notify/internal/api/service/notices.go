package service

import (
	"context"
	"math"
	"slices"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// streamed is how many notices WatchInbox shows.
const streamed = 5

func (s *service) ListNotices(ctx context.Context, request *notifyv1.ListNoticesRequest) (*notifyv1.ListNoticesResponse, error) {
	caller, err := person(ctx)
	if err != nil {
		return nil, err
	}
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	notices, err := store.Notices(ctx, s.DB, caller.AccountID, page.After.Order, page.Size+1)
	response := &notifyv1.ListNoticesResponse{}
	response.Notices, response.NextPageToken = paging.Cut(notices, page.Size, func(last *notifyv1.Notice) paging.Position {
		return paging.Position{Order: last.GetId()}
	})
	return response, err
}

func (s *service) WatchInbox(_ *notifyv1.WatchInboxRequest, stream notifyv1.NotifyService_WatchInboxServer) error {
	caller, err := person(stream.Context())
	if err != nil {
		return err
	}
	accountID := caller.AccountID
	return s.watched.Serve(stream.Context(), accountID, func(ctx context.Context, _ []string) (watch.Snapshot[*notifyv1.WatchInboxResponse], error) {
		top, err := s.top(ctx, accountID)
		return watch.Snapshot[*notifyv1.WatchInboxResponse]{Value: top, Topics: []string{accountID}}, err
	}, stream.Send)
}

func (s *service) top(ctx context.Context, accountID string) (*notifyv1.WatchInboxResponse, error) {
	notices, err := store.Notices(ctx, s.DB, accountID, math.MaxInt64, streamed)
	if err != nil || len(notices) == 0 {
		return &notifyv1.WatchInboxResponse{}, err
	}
	unread, err := store.UnreadOf(ctx, s.DB, accountID)
	top := &notifyv1.WatchInboxResponse{Unread: int32(len(unread)), Notices: notices}
	for _, n := range unread {
		if n.MatchID != "" && !slices.Contains(top.GetUnreadMatchIds(), n.MatchID) {
			top.UnreadMatchIds = append(top.UnreadMatchIds, n.MatchID)
		}
	}
	return top, err
}

func (s *service) MarkRead(ctx context.Context, request *notifyv1.MarkReadRequest) (*notifyv1.MarkReadResponse, error) {
	caller, err := person(ctx)
	if err != nil {
		return nil, err
	}
	if len(request.GetIds()) > paging.MaxSize {
		return nil, refusal.TooManyValues("ids", paging.MaxSize)
	}
	unread, err := store.UnreadOf(ctx, s.DB, caller.AccountID)
	if unread = slices.DeleteFunc(unread, func(n store.Unread) bool { return !covers(request, n) }); len(unread) == 0 {
		return &notifyv1.MarkReadResponse{}, err
	}
	return &notifyv1.MarkReadResponse{}, s.Change(ctx, func(e *inbox.Edit) error {
		e.Touch(caller.AccountID)
		for _, n := range unread {
			if err := store.MarkRead(ctx, e.Tx, n.ID); err != nil {
				return err
			}
		}
		return nil
	})
}

func covers(request *notifyv1.MarkReadRequest, n store.Unread) bool {
	same := func(asked, id string) bool { return asked != "" && asked == id }
	return n.ID <= request.GetThroughId() || slices.Contains(request.GetIds(), n.ID) ||
		same(request.GetMatchId(), n.MatchID) || same(request.GetTableId(), n.TableID) || same(request.GetConversationId(), n.ConversationID)
}
