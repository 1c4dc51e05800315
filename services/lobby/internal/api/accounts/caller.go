package accounts

import (
	"context"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// Caller returns the caller's account as it is stored now, which the gateway's cache may lag behind.
func Caller(ctx context.Context, q sqldb.Querier) (Account, error) {
	caller, err := identity.RequireAccount(ctx)
	if err != nil {
		return Account{}, err
	}
	account, found, err := store.AccountByID(ctx, q, caller.AccountID)
	switch {
	case err != nil:
		return Account{}, err
	case !found || account.Deleted:
		return Account{}, refusal.BadToken()
	case account.Banned:
		return Account{}, refusal.AccountBanned()
	}
	return account, nil
}

// CallingPerson is Caller for what a bot may not do.
func CallingPerson(ctx context.Context, q sqldb.Querier) (Account, error) {
	account, err := Caller(ctx, q)
	if err == nil && account.IsBot() {
		return Account{}, refusal.PeopleOnly()
	}
	return account, err
}

// inOrder returns the known accounts in the order asked, each once.
func inOrder(ctx context.Context, q sqldb.Querier, accountIDs []string, most int) ([]Account, error) {
	if len(accountIDs) > most {
		return nil, refusal.TooManyValues("ids", most)
	}
	found, err := store.Accounts(ctx, q, accountIDs)
	ordered := make([]Account, 0, len(found))
	for _, id := range accountIDs {
		if account, ok := found[id]; ok {
			ordered = append(ordered, account)
			delete(found, id)
		}
	}
	return ordered, err
}
