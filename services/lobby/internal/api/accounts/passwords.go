package accounts

import (
	"cmp"
	"context"

	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/quota"
)

// checkSignIn checks the password of a caller who is not signed in. The account's own limit does not apply at
// an address where its holder has signed in, so that guessers elsewhere cannot lock the holder out.
func (s *Service) checkSignIn(ctx context.Context, person account.Account, password string) error {
	familiar, err := s.Limiter.IsFamiliar(ctx, person.ID)
	if err != nil {
		return err
	}
	guess := []quota.Use{quota.GuessesByAccountAndAddress.For(person.ID + " " + quota.Address(ctx))}
	if !familiar {
		guess = append(guess, quota.GuessesByAccount.For(person.ID))
	}
	return s.checkPassword(ctx, person, password, refusal.SignInFailed, guess...)
}

// confirmPassword guards a step that cannot be undone. A guest has no password to confirm.
func (s *Service) confirmPassword(ctx context.Context, person account.Account, password string) error {
	if person.Kind == account.Guest {
		return nil
	}
	return s.checkPassword(ctx, person, password, refusal.WrongPassword, quota.GuessesBySignedIn.For(person.ID))
}

// checkPassword counts a guess before it is checked, so that many at once cannot exceed the limits.
func (s *Service) checkPassword(ctx context.Context, person account.Account, password string, wrong func() error, guess ...quota.Use) error {
	if err := s.takeHashing(ctx); err != nil {
		return err
	}
	if err := s.Limiter.Take(ctx, guess...); err != nil {
		return err
	}
	matches, err := s.hasher.Matches(ctx, person.PasswordHash, password)
	if err == nil && !matches {
		return wrong()
	}
	return cmp.Or(err, s.Limiter.GiveBack(ctx, guess...))
}

func (s *Service) hashPassword(ctx context.Context, password string) (string, error) {
	if err := s.takeHashing(ctx); err != nil {
		return "", err
	}
	return s.hasher.Hash(ctx, password)
}

func (s *Service) takeHashing(ctx context.Context) error {
	return s.Limiter.Take(ctx, quota.PasswordsByAddress.For(quota.Address(ctx)))
}
