package accounts

import (
	"context"
	"crypto/subtle"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// SetPassword implements AccountService.
func (s *Service) SetPassword(ctx context.Context, request *lobbyv1.SetPasswordRequest) (*lobbyv1.SetPasswordResponse, error) {
	person, err := s.countChange(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.confirmPassword(ctx, person, request.GetCurrentPassword()); err != nil {
		return nil, err
	}
	hash, err := s.hashPassword(ctx, request.GetPassword())
	if err != nil {
		return nil, err
	}
	response := &lobbyv1.SetPasswordResponse{}
	return response, s.ifStillSignedIn(ctx, person, func(tx *sqldb.Tx, current *account.Account) (err error) {
		if current.Kind == account.Member {
			if err := s.signOutEverywhere(ctx, tx, person.ID, identity.From(ctx).TokenID); err != nil {
				return err
			}
		}
		response.RecoveryCode, err = s.storePassword(ctx, tx, current, hash)
		response.Account = current.Proto()
		return err
	})
}

// SignIn implements AccountService.
func (s *Service) SignIn(ctx context.Context, request *lobbyv1.SignInRequest) (*lobbyv1.SignInResponse, error) {
	person, found, err := store.AccountNamedLike(ctx, s.DB, request.GetName())
	if err != nil {
		return nil, err
	}
	if !found {
		// Names are public, so a quick answer gives nothing away.
		return nil, refusal.SignInFailed()
	}
	if err := s.checkSignIn(ctx, person, request.GetPassword()); err != nil {
		return nil, err
	}
	response := &lobbyv1.SignInResponse{}
	return response, s.ifUnchanged(ctx, person, refusal.SignInFailed, func(tx *sqldb.Tx, current *account.Account) (err error) {
		response.Account = current.Proto()
		response.Token, err = s.signIn(ctx, tx, *current)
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
			if err := checkToken(ctx, tx); err != nil {
				return err
			}
			return s.signOutEverywhere(ctx, tx, caller.AccountID, "")
		}
		_, err := s.RevokeToken(ctx, tx, caller.AccountID, caller.TokenID)
		return err
	})
}

// Recover implements AccountService. A code is too long to guess, so wrong ones are not counted, and cannot lock anyone out.
func (s *Service) Recover(ctx context.Context, request *lobbyv1.RecoverRequest) (*lobbyv1.RecoverResponse, error) {
	person, stale, err := s.recovering(ctx, request)
	if err != nil {
		return nil, err
	}
	if err := s.Limiter.Take(ctx, quota.RecoveriesByAccount.For(person.ID)); err != nil {
		return nil, err
	}
	hash, err := s.hashPassword(ctx, request.GetPassword())
	if err != nil {
		return nil, err
	}
	response := &lobbyv1.RecoverResponse{}
	return response, s.ifUnchanged(ctx, person, stale, func(tx *sqldb.Tx, current *account.Account) (err error) {
		if err := s.signOutEverywhere(ctx, tx, person.ID, ""); err != nil {
			return err
		}
		if response.RecoveryCode, err = s.storePassword(ctx, tx, current, hash); err != nil {
			return err
		}
		response.Account = current.Proto()
		response.Token, err = s.signIn(ctx, tx, *current)
		return err
	})
}

// recovering returns the account that a request has the code for, and the refusal in case that code ends meanwhile.
func (s *Service) recovering(ctx context.Context, request *lobbyv1.RecoverRequest) (person account.Account, stale func() error, err error) {
	if request.GetResetCode() != "" {
		person, err = s.holderOfResetLink(ctx, request.GetResetCode())
		return person, refusal.BadMailLink, err
	}
	person, _, err = store.AccountNamedLike(ctx, s.DB, request.GetName())
	if err == nil && subtle.ConstantTimeCompare([]byte(person.RecoveryHash), []byte(secrets.HashCode(request.GetRecoveryCode()))) != 1 {
		err = refusal.RecoveryFailed()
	}
	return person, refusal.RecoveryFailed, err
}

// ifUnchanged runs work in a transaction, unless the account's secrets have changed since they were checked.
// Hashing is too slow to be part of the transaction.
func (s *Service) ifUnchanged(ctx context.Context, checked account.Account, stale func() error, work func(*sqldb.Tx, *account.Account) error) error {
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

// ifStillSignedIn is ifUnchanged for a caller with a token, which may have been revoked during the hashing.
func (s *Service) ifStillSignedIn(ctx context.Context, checked account.Account, work func(*sqldb.Tx, *account.Account) error) error {
	return s.ifUnchanged(ctx, checked, refusal.WrongPassword, func(tx *sqldb.Tx, current *account.Account) error {
		if _, err := CallingPerson(ctx, tx); err != nil {
			return err
		}
		return work(tx, current)
	})
}
