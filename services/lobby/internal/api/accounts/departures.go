package accounts

import (
	"context"
	"errors"
	"fmt"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// departurePause matters only when a lobby died during a withdrawal. Otherwise the loop is woken.
	departurePause   = 5 * time.Second
	departureBatch   = 200
	departureTimeout = 10 * time.Second
)

// Withdrawal takes a banned or deleted account out of one area, so that nobody waits for it. It may run more than once.
type Withdrawal func(ctx context.Context, accountID string) error

// WithdrawNow withdraws a banned or deleted account and its bots. If that fails, the background loop tries again.
func (s *Service) WithdrawNow(ctx context.Context, accountID string) {
	queued, err := store.DeparturesOf(ctx, s.DB, accountID)
	if err != nil || s.withdrawAll(ctx, queued) != nil {
		s.departures.Wake(ctx)
	}
}

func (s *Service) withdrawQueued(ctx context.Context) error {
	for {
		queued, err := store.Departures(ctx, s.DB, departureBatch)
		if err = errors.Join(err, s.withdrawAll(ctx, queued)); err != nil || len(queued) < departureBatch {
			return err
		}
	}
}

func (s *Service) withdrawAll(ctx context.Context, queued []store.AccountChange) (failures error) {
	ctx, cancel := context.WithTimeout(ctx, departureTimeout)
	defer cancel()
	for _, departure := range queued {
		if err := s.withdraw(ctx, departure); err != nil {
			failures = errors.Join(failures, fmt.Errorf("withdraw account %s: %w", departure.AccountID, err))
		}
		if ctx.Err() != nil {
			return errors.Join(failures, ctx.Err())
		}
	}
	return failures
}

func (s *Service) withdraw(ctx context.Context, departure store.AccountChange) error {
	leaver, err := store.Account(ctx, s.DB, departure.AccountID)
	if err != nil {
		return err
	}
	if !leaver.Active() { // The ban may have been lifted since.
		for _, withdrawal := range s.config.Withdrawals {
			if err := withdrawal(ctx, leaver.ID); err != nil {
				return err
			}
		}
		// Matches come last, so that no table or tournament can start another afterwards.
		if _, err := s.rules.WithdrawPlayer(ctx, &rulesv1.WithdrawPlayerRequest{AccountId: leaver.ID, Deleted: leaver.Deleted}); err != nil {
			return fmt.Errorf("resign its matches: %w", err)
		}
	}
	return store.DeleteDeparture(ctx, s.DB, departure)
}
