package accounts

import (
	"context"
	"strings"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/passwords"
	"github.com/otys-online/otys/services/lobby/internal/invitations"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const maxPublicIDs = 200

// Service is AccountService.
type Service struct {
	lobbyv1.UnimplementedAccountServiceServer
	DB           *sqldb.DB
	Store        Store
	Limiter      *quota.Limiter
	Hasher       *passwords.Hasher
	Departures   *Departures
	ByInvitation bool
	// Exporters add the parts of an export that other packages and services keep, each under its name.
	Exporters map[string]Exporter
}

// CreateGuest implements AccountService.
func (s *Service) CreateGuest(ctx context.Context, request *lobbyv1.CreateGuestRequest) (*lobbyv1.CreateGuestResponse, error) {
	if err := s.Limiter.Take(ctx, quota.AccountsByAddress.For(quota.Address(ctx))); err != nil {
		return nil, err
	}
	response := &lobbyv1.CreateGuestResponse{}
	return response, s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		if s.ByInvitation {
			if err := invitations.Redeem(ctx, tx, request.GetInvitationCode(), s.Store.Now()); err != nil {
				return err
			}
		}
		account, err := s.Store.Create(ctx, tx, strings.TrimSpace(request.GetName()), "")
		if err != nil {
			return err
		}
		response.Account = account.Proto()
		_, response.Token, err = s.Store.IssueToken(ctx, tx, account.ID, "")
		return err
	})
}

// GetSession implements AccountService.
func (s *Service) GetSession(ctx context.Context, _ *lobbyv1.GetSessionRequest) (*lobbyv1.GetSessionResponse, error) {
	caller := identity.From(ctx)
	response := &lobbyv1.GetSessionResponse{InvitationRequired: s.ByInvitation, Operator: caller.Operator}
	if caller.AccountID == "" {
		return response, nil
	}
	account, err := Caller(ctx, s.DB)
	response.Account = account.Proto()
	return response, err
}

// GetAccounts implements AccountService.
func (s *Service) GetAccounts(ctx context.Context, request *lobbyv1.GetAccountsRequest) (*lobbyv1.GetAccountsResponse, error) {
	found, err := inOrder(ctx, s.DB, request.GetIds(), maxPublicIDs)
	return &lobbyv1.GetAccountsResponse{Accounts: protos(found)}, err
}

// FindAccount implements AccountService.
func (s *Service) FindAccount(ctx context.Context, request *lobbyv1.FindAccountRequest) (*lobbyv1.FindAccountResponse, error) {
	account, found, err := store.AccountByName(ctx, s.DB, request.GetName())
	if err == nil && !found {
		err = refusal.AccountNotFound(request.GetName())
	}
	return &lobbyv1.FindAccountResponse{Account: account.Proto()}, err
}

// SearchPlayers implements AccountService.
func (s *Service) SearchPlayers(ctx context.Context, request *lobbyv1.SearchPlayersRequest) (*lobbyv1.SearchPlayersResponse, error) {
	found, err := store.AccountsByPrefix(ctx, s.DB, request.GetQuery(), 50)
	return &lobbyv1.SearchPlayersResponse{Accounts: protos(found)}, err
}

// Rename implements AccountService.
func (s *Service) Rename(ctx context.Context, request *lobbyv1.RenameRequest) (*lobbyv1.RenameResponse, error) {
	account, err := s.beginChange(ctx)
	if err != nil {
		return nil, err
	}
	if request.GetName() == "" {
		return nil, refusal.NameEmpty()
	}
	err = s.DB.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		if account, err = Caller(ctx, tx); err != nil {
			return err
		}
		return s.Store.Rename(ctx, tx, &account, request.GetName())
	})
	return &lobbyv1.RenameResponse{Account: account.Proto()}, err
}

// DeleteAccount implements AccountService.
func (s *Service) DeleteAccount(ctx context.Context, request *lobbyv1.DeleteAccountRequest) (*lobbyv1.DeleteAccountResponse, error) {
	account, err := CallingPerson(ctx, s.DB)
	if err != nil {
		return nil, err
	}
	if err := s.confirmPassword(ctx, account, request.GetPassword()); err != nil {
		return nil, err
	}
	if err := s.whileUnchanged(ctx, account, refusal.WrongPassword, func(tx *sqldb.Tx, _ *Account) error {
		return s.Store.Delete(ctx, tx, account.ID)
	}); err != nil {
		return nil, err
	}
	s.Departures.Hasten(ctx, account.ID)
	return &lobbyv1.DeleteAccountResponse{}, nil
}

// beginChange returns the person who calls, and counts a change to their account against its limit.
func (s *Service) beginChange(ctx context.Context) (Account, error) {
	account, err := CallingPerson(ctx, s.DB)
	if err != nil {
		return account, err
	}
	return account, s.Limiter.Take(ctx, quota.ChangesByAccount.For(account.ID))
}
