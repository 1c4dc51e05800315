package accounts

import (
	"cmp"
	"context"

	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/quota"
)

// checkSignIn checks the password of somebody who may be anybody.
func (s *Service) checkSignIn(ctx context.Context, account Account, password string) error {
	familiar, err := s.Limiter.IsFamiliar(ctx, account.ID)
	if err != nil {
		return err
	}
	guess := []quota.Use{quota.GuessesByAccountAndAddress.For(account.ID + " " + quota.Address(ctx))}
	if !familiar {
		guess = append(guess, quota.GuessesByAccount.For(account.ID))
	}
	return s.checkPassword(ctx, account, password, refusal.SignInFailed, guess...)
}

// confirmPassword guards a step that cannot be undone. A guest has only the token to show.
func (s *Service) confirmPassword(ctx context.Context, account Account, password string) error {
	if account.Kind == Guest {
		return nil
	}
	return s.checkPassword(ctx, account, password, refusal.WrongPassword, quota.GuessesBySignedIn.For(account.ID))
}

// checkPassword counts a guess before it is checked, so that many at once cannot pass the limits.
func (s *Service) checkPassword(ctx context.Context, account Account, password string, wrong func() error, guess ...quota.Use) error {
	if err := s.takeHashing(ctx); err != nil {
		return err
	}
	if err := s.Limiter.Take(ctx, guess...); err != nil {
		return err
	}
	matches, err := s.Hasher.Matches(ctx, account.PasswordHash, password)
	if err == nil && !matches {
		return wrong()
	}
	return cmp.Or(err, s.Limiter.GiveBack(ctx, guess...))
}

func (s *Service) hashPassword(ctx context.Context, password string) (string, error) {
	if err := s.takeHashing(ctx); err != nil {
		return "", err
	}
	return s.Hasher.Hash(ctx, password)
}

func (s *Service) takeHashing(ctx context.Context) error {
	return s.Limiter.Take(ctx, quota.PasswordsByAddress.For(quota.Address(ctx)))
}
