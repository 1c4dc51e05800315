// Package talk carries what players say to each other: at a table, in a tournament's match, or as two friends.
package talk

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/talk"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Service is TalkService.
type Service struct {
	lobbyv1.UnimplementedTalkServiceServer
	api.Shared
	noFreeText bool
	watched    *watch.Group[*lobbyv1.WatchTalkResponse]
}

// Start returns the service, and starts its loop. With noFreeText, only phrases can be said.
func Start(shared api.Shared, noFreeText bool) *Service {
	s := &Service{Shared: shared, noFreeText: noFreeText, watched: watch.NewGroup(shared.Hub, streamGap, watch.EqualMessages[*lobbyv1.WatchTalkResponse])}
	s.Env.Every("look for changed talks", changePause, s.pollChanges())
	return s
}

// enter returns the caller and the place that they name. It refuses a caller who does not take part there now.
func enter(ctx context.Context, q sqldb.Querier, name *lobbyv1.TalkPlace) (caller account.Account, place talk.Place, err error) {
	if caller, err = accounts.Caller(ctx, q); err != nil {
		return caller, place, err
	}
	switch {
	case name.GetTableId() != "":
		place, err = tablePlace(ctx, q, name.GetTableId())
	case name.GetMatchId() == "" && name.GetFriendId() != "":
		place, err = friendsPlace(ctx, q, caller.ID, name.GetFriendId())
	default:
		place, err = matchPlace(ctx, q, ids.Tidy(name.GetMatchId()))
	}
	if err == nil && !place.Has(caller.ID) {
		err = refusal.NotAtTable()
	}
	return caller, place, err
}

func tablePlace(ctx context.Context, q sqldb.Querier, tableID string) (talk.Place, error) {
	t, err := store.Table(ctx, q, tableID)
	if err != nil {
		return talk.Place{}, err
	}
	return talk.OfTable(t), nil
}

func matchPlace(ctx context.Context, q sqldb.Querier, matchID string) (talk.Place, error) {
	if !ids.Valid(matchID) {
		return talk.Place{}, refusal.TableNotFound()
	}
	tables, err := store.TablesOfMatches(ctx, q, []string{matchID})
	if err != nil {
		return talk.Place{}, err
	}
	if len(tables) > 0 {
		return talk.OfTable(tables[0]), nil
	}
	drawn, found, err := store.TournamentTableOfMatch(ctx, q, matchID)
	if err != nil {
		return talk.Place{}, err
	}
	if !found {
		return talk.Place{}, refusal.TableNotFound()
	}
	known, err := store.Accounts(ctx, q, drawn.AccountIDs)
	return talk.OfTournamentMatch(drawn, known), err
}

func friendsPlace(ctx context.Context, q sqldb.Querier, callerID, friendID string) (talk.Place, error) {
	friend, found, err := store.AccountByID(ctx, q, friendID)
	if err != nil {
		return talk.Place{}, err
	}
	if !found || !friend.Active() {
		return talk.Place{}, refusal.NoTalkWithStranger()
	}
	friends, err := store.AreFriends(ctx, q, callerID, friend.ID)
	if err == nil && !friends {
		err = refusal.NoTalkWithStranger()
	}
	return talk.OfFriends(callerID, friend.ID), err
}

// allowsFreeText reports whether the people at a place may write to each other.
func (s *Service) allowsFreeText(ctx context.Context, q sqldb.Querier, place talk.Place) (bool, error) {
	switch people := place.PeopleIDs(); {
	case s.noFreeText:
		return false, nil
	case place.Trusted || len(people) < 2:
		return place.Trusted, nil
	default:
		return store.AreFriends(ctx, q, people...)
	}
}
