package friends

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// GetFriendLink implements FriendService.
func (s *Service) GetFriendLink(ctx context.Context, _ *lobbyv1.GetFriendLinkRequest) (*lobbyv1.GetFriendLinkResponse, error) {
	response := &lobbyv1.GetFriendLinkResponse{}
	return response, s.asPerson(ctx, func(tx *sqldb.Tx, caller account.Account) (err error) {
		if response.Code, err = store.FriendLink(ctx, tx, caller.ID); err != nil || response.GetCode() != "" {
			return err
		}
		response.Code = ids.New()
		return store.SaveFriendLink(ctx, tx, caller.ID, response.GetCode())
	})
}

// RenewFriendLink implements FriendService.
func (s *Service) RenewFriendLink(ctx context.Context, _ *lobbyv1.RenewFriendLinkRequest) (*lobbyv1.RenewFriendLinkResponse, error) {
	if err := s.count(ctx, quota.ChangesByAccount); err != nil {
		return nil, err
	}
	code := ids.New()
	return &lobbyv1.RenewFriendLinkResponse{Code: code}, s.asPerson(ctx, func(tx *sqldb.Tx, caller account.Account) error {
		return store.SaveFriendLink(ctx, tx, caller.ID, code)
	})
}

// count counts the call against one of the caller's limits.
func (s *Service) count(ctx context.Context, limit quota.Limit) error {
	caller, err := person(ctx, s.DB)
	if err != nil {
		return err
	}
	return s.Limiter.Take(ctx, limit.For(caller.ID))
}

// linkOwner finds whose a link is. To somebody whom the owner shuns it looks renewed.
func (s *Service) linkOwner(ctx context.Context, q sqldb.Querier, code string) (account.Account, error) {
	owner, found, err := store.AccountByFriendLink(ctx, q, code)
	if err != nil {
		return owner, err
	}
	callerID := identity.From(ctx).AccountID
	company, err := store.Company(ctx, q, []string{owner.ID, callerID}, s.Env.Now())
	if err == nil && (!found || !owner.Active() || company.Shuns(owner.ID, callerID)) {
		err = refusal.BadFriendLink()
	}
	return owner, err
}

// PreviewFriendLink implements FriendService.
func (s *Service) PreviewFriendLink(ctx context.Context, request *lobbyv1.PreviewFriendLinkRequest) (*lobbyv1.PreviewFriendLinkResponse, error) {
	owner, err := s.linkOwner(ctx, s.DB, request.GetCode())
	if err != nil {
		return nil, err
	}
	friends, err := store.AreFriends(ctx, s.DB, owner.ID, identity.From(ctx).AccountID)
	return &lobbyv1.PreviewFriendLinkResponse{Account: owner.Proto(), Friends: friends}, err
}

// AcceptFriendLink implements FriendService.
func (s *Service) AcceptFriendLink(ctx context.Context, request *lobbyv1.AcceptFriendLinkRequest) (*lobbyv1.AcceptFriendLinkResponse, error) {
	if err := s.countApproach(ctx); err != nil {
		return nil, err
	}
	response := &lobbyv1.AcceptFriendLinkResponse{}
	return response, s.asPerson(ctx, func(tx *sqldb.Tx, caller account.Account) error {
		owner, err := s.linkOwner(ctx, tx, request.GetCode())
		if err != nil {
			return err
		}
		response.Account = owner.Proto()
		pair, err := s.approach(ctx, tx, caller, owner)
		if err != nil || pair.Friends {
			return err
		}
		return s.befriend(ctx, tx, pair)
	})
}
