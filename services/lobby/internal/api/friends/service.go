// Package friends keeps who knows whom: friendships, requests, links and recent opponents, who of one's friends is
// here, and whom one keeps away.
package friends

import (
	"context"
	"errors"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/internal/watch"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/api/tables"
	"github.com/otys-online/otys/services/lobby/internal/api/tournaments"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/friend"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// circleGap joins the comings and goings of somebody's friends.
const circleGap = 250 * time.Millisecond

// Service is FriendService.
type Service struct {
	lobbyv1.UnimplementedFriendServiceServer
	api.Shared
	tables      *tables.Service
	tournaments *tournaments.Service
	circles     *watch.Group[*lobbyv1.Circle]
	visitors    *visitors
	follower    *platform.Loop
}

// Start returns the service with its loops running.
func Start(shared api.Shared, tables *tables.Service, tournaments *tournaments.Service) *Service {
	s := &Service{
		Shared: shared, tables: tables, tournaments: tournaments, visitors: newVisitors(),
		circles: watch.NewGroup(shared.Hub, circleGap, watch.EqualMessages[*lobbyv1.Circle]),
	}
	s.startFollowing()
	s.startLeasing()
	s.Env.Every("forget old opponents and friend requests", time.Hour, func(ctx context.Context) error {
		now := s.Env.Now()
		return errors.Join(store.DeleteOldMeetings(ctx, s.DB, now.Add(-friend.MeetingMemory)),
			store.DeleteWithdrawnFriendRequests(ctx, s.DB, now.Add(-friend.WithdrawalMemory)))
	})
	s.Env.Every("lower the shields whose time is over", time.Hour, s.lowerEndedShields)
	return s
}

// person returns the caller, who must not be a bot.
func person(ctx context.Context, q sqldb.Querier) (account.Account, error) {
	caller, err := accounts.Caller(ctx, q)
	if err == nil && caller.IsBot() {
		err = refusal.PeopleOnly()
	}
	return caller, err
}

// asPerson runs work in a transaction, for a caller who may still act.
func (s *Service) asPerson(ctx context.Context, work func(*sqldb.Tx, account.Account) error) error {
	return s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		caller, err := person(ctx, tx)
		if err != nil {
			return err
		}
		return work(tx, caller)
	})
}
