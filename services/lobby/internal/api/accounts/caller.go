package accounts

import (
	"context"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Caller returns the caller's account as it is stored now. The gateway's cache can be a few seconds behind.
func Caller(ctx context.Context, q sqldb.Querier) (account.Account, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return account.Account{}, err
	}
	stored, found, err := store.AccountByID(ctx, q, caller.AccountID)
	switch {
	case err != nil:
		return account.Account{}, err
	case !found || stored.Deleted:
		return account.Account{}, refusal.BadToken()
	case stored.Banned:
		return account.Account{}, refusal.AccountBanned()
	}
	return stored, nil
}

// CallingPerson is Caller for managing an account: it also refuses a bot, and a token that has just been revoked.
// Whatever issues a credential must call it within the same transaction.
func CallingPerson(ctx context.Context, q sqldb.Querier) (account.Account, error) {
	person, err := Caller(ctx, q)
	if err != nil {
		return person, err
	}
	if person.IsBot() {
		return account.Account{}, refusal.PeopleOnly()
	}
	return person, checkToken(ctx, q)
}

func checkToken(ctx context.Context, q sqldb.Querier) error {
	tokens, err := store.Tokens(ctx, q, identity.From(ctx).TokenID)
	if err == nil && len(tokens) == 0 {
		return refusal.BadToken()
	}
	return err
}
