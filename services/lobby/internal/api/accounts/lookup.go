package accounts

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const maxPublicIDs = 200

// GetAccounts implements AccountService.
func (s *Service) GetAccounts(ctx context.Context, request *lobbyv1.GetAccountsRequest) (*lobbyv1.GetAccountsResponse, error) {
	found, err := describe(ctx, s.DB, request.GetIds(), maxPublicIDs)
	return &lobbyv1.GetAccountsResponse{Accounts: found}, err
}

// FindAccount implements AccountService.
func (s *Service) FindAccount(ctx context.Context, request *lobbyv1.FindAccountRequest) (*lobbyv1.FindAccountResponse, error) {
	named, found, err := store.AccountNamedLike(ctx, s.DB, request.GetName())
	if err == nil && !found {
		err = refusal.AccountNotFound(request.GetName())
	}
	return &lobbyv1.FindAccountResponse{Account: named.Proto()}, err
}

// SearchPlayers implements AccountService.
func (s *Service) SearchPlayers(ctx context.Context, request *lobbyv1.SearchPlayersRequest) (*lobbyv1.SearchPlayersResponse, error) {
	found, err := search(ctx, s.DB, request.GetQuery(), request.GetLimit())
	return &lobbyv1.SearchPlayersResponse{Accounts: found}, err
}

func search(ctx context.Context, q sqldb.Querier, text string, askedLimit int32) ([]*lobbyv1.Account, error) {
	limit, err := paging.Size(askedLimit, paging.StandardSize, paging.MaxSize)
	if err != nil {
		return nil, err
	}
	found, err := store.SearchAccounts(ctx, q, text, limit)
	return account.Protos(found), err
}

// describe returns the known accounts in the order asked, each once.
func describe(ctx context.Context, q sqldb.Querier, accountIDs []string, most int) ([]*lobbyv1.Account, error) {
	if len(accountIDs) > most {
		return nil, refusal.TooManyValues("ids", most)
	}
	found, err := store.Accounts(ctx, q, accountIDs)
	ordered := make([]*lobbyv1.Account, 0, len(found))
	for _, id := range accountIDs {
		if a, ok := found[id]; ok {
			ordered = append(ordered, a.Proto())
			delete(found, id)
		}
	}
	return ordered, err
}
