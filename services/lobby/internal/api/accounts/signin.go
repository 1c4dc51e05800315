package accounts

import (
	"context"
	"crypto/subtle"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// SetPassword implements AccountService.
func (s *Service) SetPassword(ctx context.Context, request *lobbyv1.SetPasswordRequest) (*lobbyv1.SetPasswordResponse, error) {
	account, err := s.beginChange(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.confirmPassword(ctx, account, request.GetCurrentPassword()); err != nil {
		return nil, err
	}
	hash, err := s.hashPassword(ctx, request.GetPassword())
	if err != nil {
		return nil, err
	}
	response := &lobbyv1.SetPasswordResponse{}
	return response, s.whileUnchanged(ctx, account, refusal.WrongPassword, func(tx *sqldb.Tx, current *Account) (err error) {
		if current.Kind == Member {
			if err := s.Store.signOutEverywhere(ctx, tx, account.ID, identity.From(ctx).TokenID); err != nil {
				return err
			}
		}
		response.RecoveryCode, err = s.Store.setPassword(ctx, tx, current, hash)
		response.Account = current.Proto()
		return err
	})
}

// SignIn implements AccountService.
func (s *Service) SignIn(ctx context.Context, request *lobbyv1.SignInRequest) (*lobbyv1.SignInResponse, error) {
	account, found, err := store.AccountByName(ctx, s.DB, request.GetName())
	if err != nil {
		return nil, err
	}
	if !found {
		// Names are public, so a quick answer gives nothing away.
		return nil, refusal.SignInFailed()
	}
	if err := s.checkSignIn(ctx, account, request.GetPassword()); err != nil {
		return nil, err
	}
	response := &lobbyv1.SignInResponse{}
	return response, s.whileUnchanged(ctx, account, refusal.SignInFailed, func(tx *sqldb.Tx, current *Account) (err error) {
		response.Account = current.Proto()
		response.Token, err = s.Store.signIn(ctx, tx, *current)
		return err
	})
}

// SignOut implements AccountService.
func (s *Service) SignOut(ctx context.Context, request *lobbyv1.SignOutRequest) (*lobbyv1.SignOutResponse, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return nil, err
	}
	return &lobbyv1.SignOutResponse{}, s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		if request.GetEverywhere() {
			return s.Store.signOutEverywhere(ctx, tx, caller.AccountID, "")
		}
		_, err := s.Store.RevokeToken(ctx, tx, caller.AccountID, caller.TokenID)
		return err
	})
}

// Recover implements AccountService. A code is too long to guess, so attempts on an account cannot lock its holder out.
func (s *Service) Recover(ctx context.Context, request *lobbyv1.RecoverRequest) (*lobbyv1.RecoverResponse, error) {
	account, _, err := store.AccountByName(ctx, s.DB, request.GetName())
	if err != nil {
		return nil, err
	}
	if subtle.ConstantTimeCompare([]byte(account.RecoveryHash), []byte(secrets.HashCode(request.GetRecoveryCode()))) != 1 {
		return nil, refusal.RecoveryFailed()
	}
	if err := s.Limiter.Take(ctx, quota.RecoveriesByAccount.For(account.ID)); err != nil {
		return nil, err
	}
	hash, err := s.hashPassword(ctx, request.GetPassword())
	if err != nil {
		return nil, err
	}
	response := &lobbyv1.RecoverResponse{}
	return response, s.whileUnchanged(ctx, account, refusal.RecoveryFailed, func(tx *sqldb.Tx, current *Account) (err error) {
		if err := s.Store.signOutEverywhere(ctx, tx, account.ID, ""); err != nil {
			return err
		}
		if response.RecoveryCode, err = s.Store.setPassword(ctx, tx, current, hash); err != nil {
			return err
		}
		response.Account = current.Proto()
		response.Token, err = s.Store.signIn(ctx, tx, *current)
		return err
	})
}

// whileUnchanged runs work only if the account still has the secrets that were checked. Hashing is too slow to
// be part of the transaction, and the password may have been changed meanwhile.
func (s *Service) whileUnchanged(ctx context.Context, checked Account, stale func() error, work func(*sqldb.Tx, *Account) error) error {
	return s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		current, err := store.Account(ctx, tx, checked.ID)
		if err != nil {
			return err
		}
		if current.Deleted || current.PasswordHash != checked.PasswordHash || current.RecoveryHash != checked.RecoveryHash {
			return stale()
		}
		if err := s.Limiter.MakeFamiliar(ctx, tx, current.ID); err != nil {
			return err
		}
		return work(tx, &current)
	})
}
