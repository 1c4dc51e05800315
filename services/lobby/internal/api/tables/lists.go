package tables

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/feed"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/live"
)

// publicListPause is the least time between two lists of the open tables, however fast they change.
const publicListPause = 250 * time.Millisecond

const newestFirst = " AND (t.created_at, t.id) < ($1, $2) ORDER BY t.created_at DESC, t.id DESC LIMIT $3"

// ListTables implements TableService.
func (s *Service) ListTables(ctx context.Context, request *lobbyv1.ListTablesRequest) (*lobbyv1.ListTablesResponse, error) {
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	response := &lobbyv1.ListTablesResponse{}
	if request.GetMine() {
		response.Tables, response.NextPageToken, err = s.listCallers(ctx, page, false)
	} else {
		response.Tables, response.NextPageToken, err = s.listPublic(ctx, page)
	}
	return response, err
}

// WatchTables implements TableService.
func (s *Service) WatchTables(request *lobbyv1.WatchTablesRequest, stream lobbyv1.TableService_WatchTablesServer) error {
	if !request.GetMine() {
		return s.watchPublic(stream)
	}
	ctx := stream.Context()
	return live.Follow(ctx, s.hub, refresh, func() (sight live.Sight[*lobbyv1.WatchTablesResponse], err error) {
		mine, _, err := s.listCallers(ctx, paging.First(paging.StandardSize), false)
		sight.Message, sight.Topics = &lobbyv1.WatchTablesResponse{Tables: mine}, callersTopics(ctx, mine)
		return sight, err
	}, stream.Send)
}

// callersTopics has the tables shown as well as the caller, since a table that drops the caller no longer names them.
func callersTopics(ctx context.Context, shown []*lobbyv1.Table) []string {
	topics := []string{identity.From(ctx).AccountID}
	for _, t := range shown {
		topics = append(topics, t.GetId())
	}
	return topics
}

func (s *Service) listPublic(ctx context.Context, page paging.Page) ([]*lobbyv1.Table, string, error) {
	return s.list(ctx, page, "WHERE t.listed = TRUE")
}

// listCallers lists the open tables at which the caller sits, or else those to which the caller is invited.
func (s *Service) listCallers(ctx context.Context, page paging.Page, invited bool) ([]*lobbyv1.Table, string, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, "", err
	}
	return s.list(ctx, page, joinMembers+"WHERE m.account_id = $4 AND m.state = $5 AND m.invited = $6", caller.AccountID, int64(open), invited)
}

// list returns a page of the tables that a filter finds, whose parameters count from $4.
func (s *Service) list(ctx context.Context, page paging.Page, filter string, args ...any) ([]*lobbyv1.Table, string, error) {
	found, err := selectTables(ctx, s.db, filter+newestFirst, append([]any{page.After.Order, page.After.ID, page.Size + 1}, args...)...)
	if err != nil {
		return nil, "", err
	}
	found, next := paging.Cut(found, page.Size, func(last *table) paging.Position {
		return paging.Position{Order: last.CreateTime.AsTime().UnixMilli(), ID: last.Id}
	})
	shown, err := s.showAll(ctx, found)
	return shown, next, err
}

// Export returns the latest tables at which an account has sat.
func (s *Service) Export(ctx context.Context, accountID string) (any, error) {
	shown, _, err := s.list(ctx, paging.First(accounts.MaxExported), joinMembers+"WHERE m.account_id = $4 AND m.invited = FALSE", accountID)
	return accounts.ExportAll(shown), err
}

// watchPublic sends the open tables. All who watch them share one query for each change.
func (s *Service) watchPublic(stream lobbyv1.TableService_WatchTablesServer) error {
	var last, sent *lobbyv1.WatchTablesResponse
	read := func(ctx context.Context, _ []string) (*lobbyv1.WatchTablesResponse, error) {
		tables, _, err := s.listPublic(ctx, paging.First(paging.StandardSize))
		// An unchanged list is kept, so that its watchers can tell by the pointer.
		if fresh := (&lobbyv1.WatchTablesResponse{Tables: tables}); !proto.Equal(fresh, last) {
			last = fresh
		}
		return last, err
	}
	source := feed.Source[*lobbyv1.WatchTablesResponse]{Subjects: []string{bus.TableChanged(bus.Any)}, Read: read}
	return s.publicList.Follow(stream.Context(), source, func(list *lobbyv1.WatchTablesResponse) error {
		if list == sent {
			return nil
		}
		sent = list
		return stream.Send(list)
	})
}
