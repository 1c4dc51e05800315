package feeds

import (
	"context"
	"fmt"
	"slices"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/api/push"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// followAccounts ends the subscriptions of tokens that no longer stand, and erases deleted accounts.
func (f follower) followAccounts(ctx context.Context) error {
	for {
		progress, err := store.ReadProgress(ctx, f.DB)
		if err != nil {
			return err
		}
		call, cancel := context.WithTimeout(ctx, api.CallTimeout)
		page, err := f.Accounts.ListAccountChanges(call, &lobbyv1.ListAccountChangesRequest{AfterNumber: progress.LastAccountChange})
		cancel()
		if err != nil {
			return fmt.Errorf("ask for the changes to accounts: %w", err)
		}
		if page.GetLastNumber() == progress.LastAccountChange {
			return nil
		}
		if err := f.applyAccounts(ctx, progress.LastAccountChange, page); err != nil || !page.GetMore() {
			return err
		}
	}
}

func (f follower) applyAccounts(ctx context.Context, after int64, page *lobbyv1.ListAccountChangesResponse) error {
	accounts, err := f.Describe(ctx, page.GetAccountIds())
	if err != nil {
		return err
	}
	orphans, err := f.orphans(ctx, page.GetAccountIds())
	if err != nil {
		return err
	}
	return f.Change(ctx, func(e *inbox.Edit) error {
		if e.Progress.LastAccountChange != after {
			return nil // Another replica came first.
		}
		e.Progress.LastAccountChange = page.GetLastNumber()
		for _, account := range accounts {
			if err := f.applyAccount(ctx, e, account); err != nil {
				return err
			}
		}
		return push.End(ctx, e, orphans...)
	})
}

// orphans returns those subscriptions of some accounts whose tokens no longer stand.
func (f follower) orphans(ctx context.Context, accountIDs []string) ([]store.Subscription, error) {
	subscriptions, err := store.SubscriptionsOf(ctx, f.DB, accountIDs...)
	if err != nil {
		return nil, err
	}
	tokenIDs := make([]string, len(subscriptions))
	for i, s := range subscriptions {
		tokenIDs[i] = s.TokenID
	}
	standing, err := f.Standing(ctx, tokenIDs...)
	return slices.DeleteFunc(subscriptions, func(s store.Subscription) bool { return standing[s.TokenID] }), err
}

func (f follower) applyAccount(ctx context.Context, e *inbox.Edit, account *lobbyv1.Account) error {
	if api.Active(account) {
		return nil
	}
	readers, err := store.DeleteNoticesBy(ctx, e.Tx, account.GetId())
	if e.Touch(readers...); err != nil || !account.GetDeleted() {
		return err
	}
	for _, erase := range f.erasers {
		if err := erase(ctx, e, account.GetId()); err != nil {
			return err
		}
	}
	return store.EraseAccount(ctx, e.Tx, account.GetId())
}
