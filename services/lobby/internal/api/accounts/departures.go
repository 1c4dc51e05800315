package accounts

import (
	"context"
	"errors"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	departurePause   = 2 * time.Second
	departureBatch   = 200
	departureTimeout = 10 * time.Second
)

// Withdrawal takes an account out of one kind of thing that would wait for it. It may run more than once.
type Withdrawal func(ctx context.Context, accountID string) error

// WithdrawFromMatches resigns an account's running matches.
func WithdrawFromMatches(rules rulesv1.InternalMatchServiceClient) Withdrawal {
	return func(ctx context.Context, accountID string) error {
		_, err := rules.WithdrawPlayer(ctx, &rulesv1.WithdrawPlayerRequest{AccountId: accountID})
		return err
	}
}

// Departures sees to it that nobody waits for a banned or deleted account, even if the lobby dies half way.
type Departures struct {
	db          *sqldb.DB
	withdrawals []Withdrawal
}

// StartDepartures runs the withdrawals, in order, for every account that departs.
func StartDepartures(env *platform.Env, db *sqldb.DB, withdrawals ...Withdrawal) *Departures {
	d := &Departures{db: db, withdrawals: withdrawals}
	env.Every("withdraw banned and deleted accounts", departurePause, func(ctx context.Context) error {
		return d.completeAll(ctx, "SELECT account_id FROM departures LIMIT $1", departureBatch)
	})
	return d
}

// Hasten withdraws an account and its bots before the caller is answered. If that fails, the background loop tries again.
func (d *Departures) Hasten(ctx context.Context, accountID string) {
	_ = d.completeAll(ctx, `SELECT d.account_id FROM departures d JOIN accounts a ON a.id = d.account_id WHERE a.id = $1 OR a.author_id = $1`, accountID)
}

func (d *Departures) completeAll(ctx context.Context, query string, arg any) error {
	ctx, cancel := context.WithTimeout(ctx, departureTimeout)
	defer cancel()
	accountIDs, err := sqldb.Collect(ctx, d.db, sqldb.Value[string], query, arg)
	for _, accountID := range accountIDs {
		err = errors.Join(err, d.complete(ctx, accountID))
	}
	return err
}

func (d *Departures) complete(ctx context.Context, accountID string) error {
	account, err := store.Account(ctx, d.db, accountID)
	if err != nil {
		return err
	}
	if !account.Active() { // The ban may have been lifted since.
		for _, withdraw := range d.withdrawals {
			if err := withdraw(ctx, accountID); err != nil {
				return err
			}
		}
	}
	_, err = d.db.Exec(ctx, "DELETE FROM departures WHERE account_id = $1", accountID)
	return err
}
