package tables

import (
	"context"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// ListTables implements TableService.
func (s *Service) ListTables(ctx context.Context, request *lobbyv1.ListTablesRequest) (*lobbyv1.ListTablesResponse, error) {
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	if request.GetMine() {
		own, next, err := s.listOwn(ctx, page, table.Taken)
		return &lobbyv1.ListTablesResponse{Tables: own, NextPageToken: next}, err
	}
	viewer, err := s.listViewer(ctx)
	if err != nil {
		return nil, err
	}
	list, next, err := s.listPublic(ctx, page)
	return &lobbyv1.ListTablesResponse{Tables: list.to(viewer).GetTables(), NextPageToken: next}, err
}

// WatchTables implements TableService. All who watch the public list share its reads.
func (s *Service) WatchTables(request *lobbyv1.WatchTablesRequest, stream lobbyv1.TableService_WatchTablesServer) error {
	if request.GetMine() {
		return s.followOwn(stream.Context(), s.ownLists.Serve, table.Taken, func(tables []*lobbyv1.Table) error {
			return stream.Send(&lobbyv1.WatchTablesResponse{Tables: tables})
		})
	}
	viewer, err := s.listViewer(stream.Context())
	if err != nil {
		return err
	}
	return s.publicList.Serve(stream.Context(), "", s.readPublicList, func(list guardedList) error { return stream.Send(list.to(viewer)) })
}

// listFollower is a group's Serve, or its Follow for a handler that has deferred something.
type listFollower func(context.Context, string, watch.Read[[]*lobbyv1.Table], func([]*lobbyv1.Table) error) error

// followOwn sends the first page of listOwn whenever it changes.
func (s *Service) followOwn(ctx context.Context, follow listFollower, state lobbyv1.SeatState, send func([]*lobbyv1.Table) error) error {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return err
	}
	return follow(ctx, caller.AccountID+" "+state.String(), func(ctx context.Context, _ []string) (watch.Snapshot[[]*lobbyv1.Table], error) {
		shown, _, err := s.listOwn(identity.With(ctx, caller), paging.First(paging.StandardSize), state)
		return watch.Snapshot[[]*lobbyv1.Table]{Value: shown, Topics: append(topicsOf(shown...), caller.AccountID)}, err
	}, send)
}

func equalLists(a, b []*lobbyv1.Table) bool {
	return slices.EqualFunc(a, b, watch.EqualMessages[*lobbyv1.Table])
}

// listOwn lists the open tables at which the caller has a seat in one state.
func (s *Service) listOwn(ctx context.Context, page paging.Page, state lobbyv1.SeatState) ([]*lobbyv1.Table, string, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, "", err
	}
	found, next, err := store.OpenTablesOf(ctx, s.db, page, caller.AccountID, state)
	if err != nil {
		return nil, "", err
	}
	shown, err := s.showList(ctx, found)
	return shown, next, err
}

// Export returns the latest tables at which an account has sat, with the phrases that it heard there.
func (s *Service) Export(ctx context.Context, accountID string) (any, error) {
	found, err := store.LatestTablesOf(ctx, s.db, accountID, accounts.MaxExported)
	if err != nil {
		return nil, err
	}
	transcripts, err := s.talk.Transcripts(ctx, accountID)
	if err != nil {
		return nil, err
	}
	phrases := map[string][]*lobbyv1.Remark{}
	for _, transcript := range transcripts {
		phrases[transcript.Place.GetTableId()] = phrasesAmong(transcript.Remarks)
	}
	shown, err := s.showList(ctx, found)
	for _, t := range shown {
		t.Remarks = phrases[t.GetId()]
	}
	return accounts.ExportAll(shown), err
}
