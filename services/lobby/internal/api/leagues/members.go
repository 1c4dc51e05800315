package leagues

import (
	"context"
	"errors"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/league"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// JoinLeague implements LeagueService.
func (s *Service) JoinLeague(ctx context.Context, request *lobbyv1.JoinLeagueRequest) (*lobbyv1.JoinLeagueResponse, error) {
	caller, err := accounts.Caller(ctx, s.DB)
	if err != nil {
		return nil, err
	}
	if caller.IsBot() {
		return nil, refusal.PeopleOnly()
	}
	if err := s.Limiter.Take(ctx, quota.LeagueJoinsByAccount.For(caller.ID)); err != nil {
		return nil, err
	}
	if err := s.change(ctx, request.GetLeagueId(), func(tx *sqldb.Tx, l *league.League) ([]*lobbyv1.Alert, error) {
		division, _, err := store.LatestDivisionOf(ctx, tx, l, caller.ID)
		if err != nil {
			return nil, err
		}
		return nil, l.Join(caller.ID, request.GetInvitationCode(), division > 0 || isRunBy(l, identity.From(ctx)))
	}); err != nil {
		return nil, err
	}
	details, err := s.details(ctx, request.GetLeagueId())
	return &lobbyv1.JoinLeagueResponse{Details: details}, err
}

// LeaveLeague implements LeagueService.
func (s *Service) LeaveLeague(ctx context.Context, request *lobbyv1.LeaveLeagueRequest) (*lobbyv1.LeaveLeagueResponse, error) {
	caller, err := accounts.Caller(ctx, s.DB)
	if err != nil {
		return nil, err
	}
	if err := s.edit(ctx, request.GetLeagueId(), func(l *league.League) error {
		l.Leave(caller.ID)
		return nil
	}); err != nil {
		return nil, err
	}
	details, err := s.details(ctx, request.GetLeagueId())
	return &lobbyv1.LeaveLeagueResponse{Details: details}, err
}

// Withdraw is an accounts.Withdrawal: it ends an account's memberships. A bar outlasts a ban, and goes with a deletion.
func (s *Service) Withdraw(ctx context.Context, accountID string) error {
	departed, err := store.Account(ctx, s.DB, accountID)
	if err != nil {
		return err
	}
	leagueIDs, err := store.LeaguesNaming(ctx, s.DB, accountID)
	for _, id := range leagueIDs {
		err = errors.Join(err, s.edit(ctx, id, func(l *league.League) error {
			if l.Leave(accountID); departed.Deleted {
				return l.SetBarred(accountID, false)
			}
			return nil
		}))
	}
	return err
}
