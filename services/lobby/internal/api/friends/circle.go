package friends

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/api/tournaments"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/friend"
	"github.com/otys-online/otys/services/lobby/internal/domain/names"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	maxRecentOpponents = 12
	maxLineUps         = 3
)

// ListFriends implements FriendService.
func (s *Service) ListFriends(ctx context.Context, _ *lobbyv1.ListFriendsRequest) (*lobbyv1.ListFriendsResponse, error) {
	caller, err := person(ctx, s.DB)
	if err != nil {
		return nil, err
	}
	circle, err := s.readCircle(ctx, caller.ID, maxRecentOpponents)
	return &lobbyv1.ListFriendsResponse{Circle: circle.Value}, err
}

// WatchFriends implements FriendService.
func (s *Service) WatchFriends(_ *lobbyv1.WatchFriendsRequest, stream lobbyv1.FriendService_WatchFriendsServer) error {
	caller, err := person(stream.Context(), s.DB)
	if err != nil {
		return err
	}
	accountID := caller.ID
	return s.circles.Serve(stream.Context(), accountID, func(ctx context.Context, _ []string) (watch.Snapshot[*lobbyv1.Circle], error) {
		return s.readCircle(ctx, accountID, maxRecentOpponents)
	}, func(circle *lobbyv1.Circle) error {
		return stream.Send(&lobbyv1.WatchFriendsResponse{Circle: circle})
	})
}

// ties are the ids behind a circle, banned and deleted accounts included.
type ties struct {
	friends                                []string
	incoming, outgoing, opponents, blocked []string
	// tables are the finished ones among the last with each opponent, the latest first.
	tables []*table.Table
}

func (t ties) accountIDs() []string {
	all := slices.Concat(t.friends, t.incoming, t.outgoing, t.opponents, t.blocked)
	for _, finished := range t.tables {
		all = append(all, finished.AccountIDs(table.Taken)...)
	}
	return all
}

func (s *Service) readCircle(ctx context.Context, accountID string, mostOpponents int) (snapshot watch.Snapshot[*lobbyv1.Circle], err error) {
	since, err := store.Friendships(ctx, s.DB, accountID)
	if err != nil {
		return snapshot, err
	}
	t := ties{friends: slices.Collect(maps.Keys(since))}
	if t.incoming, t.outgoing, err = store.FriendRequests(ctx, s.DB, accountID, friend.Waiting, accounts.MaxExported); err != nil {
		return snapshot, err
	}
	if t.opponents, t.tables, err = s.readMeetings(ctx, accountID, mostOpponents); err != nil {
		return snapshot, err
	}
	own, err := store.Guard(ctx, s.DB, accountID, s.Env.Now())
	if err != nil {
		return snapshot, err
	}
	t.blocked = slices.SortedFunc(maps.Keys(own.Blocked), func(a, b string) int { return cmp.Or(own.Blocked[b].Compare(own.Blocked[a]), cmp.Compare(a, b)) })
	known, err := store.Accounts(ctx, s.DB, t.accountIDs())
	if err != nil {
		return snapshot, err
	}
	welcome := maps.Clone(known)
	maps.DeleteFunc(welcome, func(_ string, a account.Account) bool { return own.Blocks(table.OwnerID(a)) })
	here, err := s.readPresence(ctx, t.friends)
	if err != nil {
		return snapshot, err
	}
	circle := &lobbyv1.Circle{
		Incoming: activeAmong(t.incoming, known), Outgoing: activeAmong(t.outgoing, known),
		RecentOpponents: activeAmong(t.opponents, welcome), LineUps: lineUps(accountID, t.tables, welcome), Shield: own.Shield.Proto(),
	}
	for _, id := range t.blocked {
		if !known[id].Deleted {
			circle.Blocked = append(circle.Blocked, known[id].Proto())
		}
	}
	if circle.Challengers, err = store.Challengers(ctx, s.DB, accountID); err != nil {
		return snapshot, err
	}
	for _, a := range activeAmong(t.friends, known) {
		at := here.Value[a.GetId()]
		circle.Friends = append(circle.Friends, &lobbyv1.Friend{
			Account: a, Presence: cmp.Or(at.presence, offline), MatchId: at.matchID, SinceTime: timestamppb.New(since[a.GetId()]),
		})
	}
	sortFriends(circle.GetFriends())
	circle.PresenceHidden, err = store.PresenceHidden(ctx, s.DB, accountID)

	// The person's own tables and tournament games bring new opponents and line-ups.
	snapshot.Value, snapshot.Topics = circle, append(here.Topics, api.FriendsTopic(accountID), accountID, tournaments.EntrantTopic(accountID))
	for id := range known {
		snapshot.Topics = append(snapshot.Topics, api.FriendsTopic(id))
	}
	return snapshot, err
}

func (s *Service) readMeetings(ctx context.Context, accountID string, most int) (opponentIDs []string, finished []*table.Table, err error) {
	meetings, err := store.LatestMeetings(ctx, s.DB, accountID, most)
	if err != nil || len(meetings) == 0 {
		return nil, nil, err
	}
	var tableIDs []string
	for _, meeting := range meetings {
		opponentIDs, tableIDs = append(opponentIDs, meeting.OpponentID), append(tableIDs, meeting.TableID)
	}
	tables, err := store.Tables(ctx, s.DB, tableIDs...)
	return opponentIDs, slices.DeleteFunc(tables, func(t *table.Table) bool { return t.State != table.Finished }), err
}

func activeAmong(accountIDs []string, known map[string]account.Account) (active []*lobbyv1.Account) {
	for _, id := range accountIDs {
		if a, ok := known[id]; ok && a.Active() {
			active = append(active, a.Proto())
		}
	}
	return active
}

// lineUps leaves out the tables that a banned, deleted or blocked player keeps from being played again.
func lineUps(accountID string, finished []*table.Table, known map[string]account.Account) (found []*lobbyv1.LineUp) {
	for _, t := range finished {
		otherIDs := slices.DeleteFunc(t.AccountIDs(table.Taken), func(id string) bool { return id == accountID })
		if others := activeAmong(otherIDs, known); len(others) == len(otherIDs) && len(found) < maxLineUps {
			found = append(found, &lobbyv1.LineUp{TableId: t.ID, Others: others, Rated: t.Rated, Options: t.Options})
		}
	}
	return found
}

func sortFriends(friends []*lobbyv1.Friend) {
	keys := make(map[*lobbyv1.Friend]string, len(friends))
	for _, f := range friends {
		part := "here "
		if f.GetPresence() == offline {
			part = "not here "
		}
		keys[f] = part + names.Key(f.GetAccount().GetName())
	}
	slices.SortFunc(friends, func(a, b *lobbyv1.Friend) int { return cmp.Compare(keys[a], keys[b]) })
}
