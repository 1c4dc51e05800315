// Package api holds what notify's handlers and loops share. Each folder under it has one job.
package api

import (
	"context"
	"fmt"
	"slices"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/outbox"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
)

const (
	// CallTimeout bounds a call to another service.
	CallTimeout = 10 * time.Second
	// idsAtOnce is the most that the lobby takes in one call.
	idsAtOnce = 1000
)

// Shared is what every part of notify works with.
type Shared struct {
	Env      *platform.Env
	DB       *sqldb.DB
	Events   *outbox.Outbox
	Waits    rulesv1.InternalWaitServiceClient
	Accounts lobbyv1.InternalAccountServiceClient
	Alerts   lobbyv1.InternalAlertServiceClient
}

// Describe asks the lobby for accounts, by id. It leaves out those that do not exist.
func (s Shared) Describe(ctx context.Context, accountIDs []string) (map[string]*lobbyv1.Account, error) {
	ctx, cancel := context.WithTimeout(ctx, CallTimeout)
	defer cancel()
	accounts := map[string]*lobbyv1.Account{}
	for some := range slices.Chunk(distinct(accountIDs), idsAtOnce) {
		reply, err := s.Accounts.DescribeAccounts(ctx, &lobbyv1.DescribeAccountsRequest{Ids: some})
		if err != nil {
			return nil, fmt.Errorf("ask the lobby for accounts: %w", err)
		}
		for _, account := range reply.GetAccounts() {
			accounts[account.GetId()] = account
		}
	}
	return accounts, nil
}

// Standing asks the lobby which tokens still let their holders in.
func (s Shared) Standing(ctx context.Context, tokenIDs ...string) (map[string]bool, error) {
	ctx, cancel := context.WithTimeout(ctx, CallTimeout)
	defer cancel()
	standing := map[string]bool{}
	for some := range slices.Chunk(distinct(tokenIDs), idsAtOnce) {
		reply, err := s.Alerts.ListStandingTokens(ctx, &lobbyv1.ListStandingTokensRequest{TokenIds: some})
		if err != nil {
			return nil, fmt.Errorf("ask the lobby which tokens stand: %w", err)
		}
		for _, id := range reply.GetTokenIds() {
			standing[id] = true
		}
	}
	return standing, nil
}

// Active reports whether an account exists, and is neither banned nor deleted.
func Active(account *lobbyv1.Account) bool {
	return account != nil && !account.GetBanned() && !account.GetDeleted()
}

func distinct(ids []string) []string {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(ids))), func(id string) bool { return id == "" })
}
