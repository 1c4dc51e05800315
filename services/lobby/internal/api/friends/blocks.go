package friends

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/friend"
	"github.com/otys-online/otys/services/lobby/internal/domain/guard"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Block implements FriendService. No rate limit may keep somebody from blocking.
func (s *Service) Block(ctx context.Context, request *lobbyv1.BlockRequest) (*lobbyv1.BlockResponse, error) {
	return &lobbyv1.BlockResponse{}, s.changeBlock(ctx, request.GetAccountId(), func(tx *sqldb.Tx, caller, other account.Account, own guard.Guard) error {
		if own.Blocks(other.ID) {
			return nil
		}
		if other.Deleted {
			return refusal.AccountNotFound(request.GetAccountId())
		}
		if err := own.CheckNewBlock(caller, other); err != nil {
			return err
		}
		if err := store.InsertBlock(ctx, tx, caller.ID, other.ID, s.Env.Now()); err != nil {
			return err
		}
		if err := s.tables.Part(ctx, tx, caller.ID); err != nil {
			return err
		}
		if err := s.cutTies(ctx, tx, caller, other); err != nil {
			return err
		}
		if other.Banned { // The ban came first, and is their last change.
			return s.raiseShield(ctx, tx, caller.ID, other.Changed)
		}
		return s.announce(ctx, tx, caller.ID)
	})
}

// cutTies does what the caller could have done by hand, so that the other sees nothing that only a block would cause.
func (s *Service) cutTies(ctx context.Context, tx *sqldb.Tx, caller, other account.Account) error {
	pair, err := store.FriendPair(ctx, tx, caller, other)
	if err != nil {
		return err
	}
	if err := s.withdrawRequest(ctx, tx, pair); err != nil {
		return err
	}
	if pair.Received == friend.Waiting {
		return s.decline(ctx, tx, pair)
	}
	return s.unfriend(ctx, tx, pair)
}

// Unblock implements FriendService.
func (s *Service) Unblock(ctx context.Context, request *lobbyv1.UnblockRequest) (*lobbyv1.UnblockResponse, error) {
	if err := s.count(ctx, quota.UnblocksByAccount); err != nil {
		return nil, err
	}
	return &lobbyv1.UnblockResponse{}, s.changeBlock(ctx, request.GetAccountId(), func(tx *sqldb.Tx, caller, other account.Account, own guard.Guard) error {
		if !own.Blocks(other.ID) {
			return nil
		}
		if err := store.DeleteBlock(ctx, tx, caller.ID, other.ID); err != nil {
			return err
		}
		return s.announce(ctx, tx, caller.ID)
	})
}

// changeBlock runs work in a transaction, on the caller, their guard, and the person behind an account.
func (s *Service) changeBlock(ctx context.Context, accountID string, work func(tx *sqldb.Tx, caller, other account.Account, own guard.Guard) error) error {
	return s.asPerson(ctx, func(tx *sqldb.Tx, caller account.Account) error {
		owners, err := store.Owners(ctx, tx, accountID)
		if err != nil {
			return err
		}
		other, found := owners[accountID]
		if !found {
			return refusal.AccountNotFound(accountID)
		}
		own, err := store.Guard(ctx, tx, caller.ID, s.Env.Now())
		if err != nil {
			return err
		}
		return work(tx, caller, other, own)
	})
}

// SetChallengers implements FriendService.
func (s *Service) SetChallengers(ctx context.Context, request *lobbyv1.SetChallengersRequest) (*lobbyv1.SetChallengersResponse, error) {
	// No limit may keep somebody from shutting strangers out.
	if request.GetChallengers() != guard.FriendsOnly {
		if err := s.count(ctx, quota.ChangesByAccount); err != nil {
			return nil, err
		}
	}
	return &lobbyv1.SetChallengersResponse{}, s.asPerson(ctx, func(tx *sqldb.Tx, caller account.Account) error {
		if err := guard.CheckChallengers(request.GetChallengers()); err != nil {
			return err
		}
		if allowed, err := store.Challengers(ctx, tx, caller.ID); err != nil || allowed == request.GetChallengers() {
			return err
		}
		if err := store.SaveChallengers(ctx, tx, caller.ID, request.GetChallengers()); err != nil {
			return err
		}
		return s.announce(ctx, tx, caller.ID)
	})
}
