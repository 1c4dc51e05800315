package talk

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/talk"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// unreadAmong is how many of an account's talks are searched for unread remarks.
const unreadAmong = 200

// ListRemarks implements TalkService.
func (s *Service) ListRemarks(ctx context.Context, request *lobbyv1.ListRemarksRequest) (*lobbyv1.ListRemarksResponse, error) {
	caller, place, err := enter(ctx, s.DB, request.GetPlace())
	if err != nil {
		return nil, err
	}
	size, err := paging.Size(request.GetPageSize(), paging.StandardSize, paging.MaxSize)
	if err != nil {
		return nil, err
	}
	after, err := paging.Cursor(request.GetPageToken(), request.GetAfterNumber())
	if err != nil {
		return nil, err
	}
	listeners, err := store.TalkListeners(ctx, s.DB, place.ID)
	listener, listens := listeners[caller.ID]
	if err != nil || !listens {
		return &lobbyv1.ListRemarksResponse{}, err
	}
	found, err := store.RemarksAfter(ctx, s.DB, place.ID, max(after, listener.AfterNumber), size+1)
	found, next := paging.Cut(found, size, func(last talk.Remark) int32 { return last.Number })
	return &lobbyv1.ListRemarksResponse{Remarks: listener.Heard(found, place), NextPageToken: next}, err
}

// MarkTalkRead implements TalkService.
func (s *Service) MarkTalkRead(ctx context.Context, request *lobbyv1.MarkTalkReadRequest) (*lobbyv1.MarkTalkReadResponse, error) {
	return &lobbyv1.MarkTalkReadResponse{}, s.changeListener(ctx, request.GetPlace(), func(l *talk.Listener, lastNumber int32) {
		l.ReadNumber = max(l.ReadNumber, min(request.GetNumber(), lastNumber))
	})
}

// MuteTalk implements TalkService.
func (s *Service) MuteTalk(ctx context.Context, request *lobbyv1.MuteTalkRequest) (*lobbyv1.MuteTalkResponse, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, err
	}
	// Each change of mind can store an alert.
	if err := s.Limiter.Take(ctx, quota.MutesByAccount.For(caller.AccountID)); err != nil {
		return nil, err
	}
	return &lobbyv1.MuteTalkResponse{}, s.changeListener(ctx, request.GetPlace(), func(l *talk.Listener, _ int32) { l.Muted = request.GetMuted() })
}

// changeListener edits the caller's part in a talk, and takes back its alert if that leaves nothing to read.
func (s *Service) changeListener(ctx context.Context, name *lobbyv1.TalkPlace, edit func(l *talk.Listener, lastNumber int32)) error {
	return s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		caller, place, err := enter(ctx, tx, name)
		if err != nil {
			return err
		}
		lastNumber, listeners, err := s.change(ctx, tx, place)
		if err != nil {
			return err
		}
		before := listeners[caller.ID]
		after := before
		if edit(&after, lastNumber); after == before {
			return nil
		}
		if err := store.SaveTalkListener(ctx, tx, place.ID, after); err != nil {
			return err
		}
		return s.settleAlert(ctx, tx, place, after)
	})
}

// ListUnreadTalks implements TalkService.
func (s *Service) ListUnreadTalks(ctx context.Context, _ *lobbyv1.ListUnreadTalksRequest) (*lobbyv1.ListUnreadTalksResponse, error) {
	caller, err := accounts.Caller(ctx, s.DB)
	if err != nil {
		return nil, err
	}
	found, err := store.UnreadTalks(ctx, s.DB, caller.ID, !caller.IsBot(), unreadAmong)
	response := &lobbyv1.ListUnreadTalksResponse{}
	for _, unread := range found {
		response.Talks = append(response.Talks, &lobbyv1.UnreadTalk{Place: talk.Name(unread.Kind, unread.ID, caller.ID), Remarks: unread.Remarks})
	}
	return response, err
}
