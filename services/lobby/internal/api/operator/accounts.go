package operator

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// SetBanned implements OperatorService.
func (s *service) SetBanned(ctx context.Context, request *lobbyv1.SetBannedRequest) (*lobbyv1.SetBannedResponse, error) {
	name := "unban"
	if request.GetBanned() {
		name = "ban"
	}
	account, err := s.actOnAccount(ctx, name, request, func(tx *sqldb.Tx, account *account.Account) error {
		return s.accounts.SetBanned(ctx, tx, account, request.GetBanned())
	})
	if err != nil {
		return nil, err
	}
	s.accounts.WithdrawNow(ctx, account.GetId())
	return &lobbyv1.SetBannedResponse{Account: account}, nil
}

// RenameAccount implements OperatorService.
func (s *service) RenameAccount(ctx context.Context, request *lobbyv1.RenameAccountRequest) (*lobbyv1.RenameAccountResponse, error) {
	account, err := s.actOnAccount(ctx, "rename", request, func(tx *sqldb.Tx, account *account.Account) error {
		return s.accounts.SetName(ctx, tx, account, request.GetName())
	})
	return &lobbyv1.RenameAccountResponse{Account: account}, err
}

// ResetPassword implements OperatorService.
func (s *service) ResetPassword(ctx context.Context, request *lobbyv1.ResetPasswordRequest) (*lobbyv1.ResetPasswordResponse, error) {
	var code string
	account, err := s.actOnAccount(ctx, "reset-password", request, func(tx *sqldb.Tx, account *account.Account) (err error) {
		code, err = s.accounts.ResetPassword(ctx, tx, account)
		return err
	})
	if err == nil {
		err = s.accounts.ForgetAddress(ctx, account.GetId())
	}
	return &lobbyv1.ResetPasswordResponse{Account: account, RecoveryCode: code}, err
}

// SetOrganiser implements OperatorService.
func (s *service) SetOrganiser(ctx context.Context, request *lobbyv1.SetOrganiserRequest) (*lobbyv1.SetOrganiserResponse, error) {
	name := "dismiss"
	if request.GetOrganiser() {
		name = "appoint"
	}
	account, err := s.actOnAccount(ctx, name, request, func(tx *sqldb.Tx, account *account.Account) error {
		return s.accounts.SetOrganiser(ctx, tx, account, request.GetOrganiser())
	})
	return &lobbyv1.SetOrganiserResponse{Account: account}, err
}

type accountRequest interface {
	GetAccount() string
	GetReason() string
}

func (s *service) actOnAccount(ctx context.Context, name string, request accountRequest, work func(*sqldb.Tx, *account.Account) error) (*lobbyv1.Account, error) {
	var account account.Account
	action := &lobbyv1.OperatorAction{Action: name, Reason: request.GetReason()}
	_, err := s.act(ctx, action, func(tx *sqldb.Tx) (err error) {
		switch account, err = store.FindAccount(ctx, tx, request.GetAccount()); {
		case err != nil:
			return err
		case account.Deleted:
			return refusal.AccountNotFound(request.GetAccount())
		case account.IsHouseBot():
			return refusal.HouseBotFixed(account.Name)
		}
		action.Subject = account.ID
		return work(tx, &account)
	})
	return account.Proto(), err
}
