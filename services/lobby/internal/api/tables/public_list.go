package tables

import (
	"context"
	"reflect"
	"slices"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/guard"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// guardedList is a page of the public list, with those who sit at its tables.
type guardedList struct {
	public *lobbyv1.WatchTablesResponse
	seated guard.Company
}

func (l guardedList) equal(other guardedList) bool {
	return proto.Equal(l.public, other.public) && reflect.DeepEqual(l.seated.Guards, other.seated.Guards)
}

// listViewer is the person behind a caller, and the caller's guard, as they were when the call began.
type listViewer struct {
	person account.Account
	guard  guard.Guard
}

func (s *Service) listViewer(ctx context.Context) (viewer listViewer, err error) {
	id := identity.From(ctx).AccountID
	if id == "" {
		return viewer, nil
	}
	owners, err := store.Owners(ctx, s.db, id)
	if err != nil {
		return viewer, err
	}
	viewer.person = owners[id]
	viewer.guard, err = store.Guard(ctx, s.db, id, s.env.Now())
	return viewer, err
}

// to leaves out the tables of those who shun a viewer, or whom the viewer shuns. All other viewers get the same message.
func (l guardedList) to(viewer listViewer) *lobbyv1.WatchTablesResponse {
	var apartIDs []string
	for id, g := range l.seated.Guards {
		if g.Shuns(viewer.person) {
			apartIDs = append(apartIDs, id)
		}
	}
	if !viewer.guard.Open() {
		for id, person := range l.seated.Owners {
			if viewer.guard.Shuns(person) {
				apartIDs = append(apartIDs, id)
			}
		}
	}
	if len(apartIDs) == 0 {
		return l.public
	}
	return &lobbyv1.WatchTablesResponse{Tables: slices.DeleteFunc(slices.Clone(l.public.GetTables()), func(t *lobbyv1.Table) bool {
		return slices.ContainsFunc(t.GetSeats(), func(seat *lobbyv1.TableSeat) bool {
			return seat.GetState() == table.Taken && slices.Contains(apartIDs, seat.GetAccount().GetId())
		})
	})}
}

func (s *Service) readPublicList(ctx context.Context, _ []string) (watch.Snapshot[guardedList], error) {
	list, _, err := s.listPublic(ctx, paging.First(paging.StandardSize))
	topics := append(topicsOf(list.public.GetTables()...), publicListTopic)
	for id := range list.seated.Owners {
		topics = append(topics, api.FriendsTopic(id))
	}
	return watch.Snapshot[guardedList]{Value: list, Topics: topics}, err
}

func (s *Service) listPublic(ctx context.Context, page paging.Page) (list guardedList, next string, err error) {
	found, next, err := store.ListedTables(ctx, s.db, page)
	if err != nil {
		return list, "", err
	}
	var seatedIDs []string
	for _, t := range found {
		seatedIDs = append(seatedIDs, t.AccountIDs(table.Taken)...)
	}
	if list.seated.Guards, err = store.Guards(ctx, s.db, seatedIDs, s.env.Now()); err != nil {
		return list, "", err
	}
	if list.seated.Owners, err = store.Owners(ctx, s.db, seatedIDs...); err != nil {
		return list, "", err
	}
	shown, err := s.showList(ctx, found)
	list.public = &lobbyv1.WatchTablesResponse{Tables: shown}
	return list, next, err
}
