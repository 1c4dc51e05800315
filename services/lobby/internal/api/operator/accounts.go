package operator

import (
	"context"
	"fmt"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// RenameAccount implements OperatorService.
func (s *service) RenameAccount(ctx context.Context, request *lobbyv1.RenameAccountRequest) (*lobbyv1.RenameAccountResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "rename"}
	renamed, err := s.actOnAccount(ctx, account.Moderator, action, request, func(tx *sqldb.Tx, _ account.Actor, a *account.Account) error {
		former := a.Name
		err := s.accounts.SetName(ctx, tx, a, request.GetName())
		action.Detail = fmt.Sprintf("%s → %s", former, a.Name)
		return err
	})
	return &lobbyv1.RenameAccountResponse{Account: renamed}, err
}

// ResetPassword implements OperatorService.
func (s *service) ResetPassword(ctx context.Context, request *lobbyv1.ResetPasswordRequest) (*lobbyv1.ResetPasswordResponse, error) {
	var code string
	action := &lobbyv1.OperatorAction{Action: "reset-password"}
	reset, err := s.actOnAccount(ctx, account.Moderator, action, request, func(tx *sqldb.Tx, actor account.Actor, a *account.Account) (err error) {
		if err := checkNotOpponent(ctx, tx, actor, a.ID); err != nil {
			return err
		}
		if code, err = s.accounts.ResetPassword(ctx, tx, a); err != nil || actor.Role == account.Operator {
			return err
		}
		// The code would let the moderator read the account's talk and reports. An operator can read those in a backup anyway.
		return store.SealTalksOf(ctx, tx, a.ID, s.Env.Now())
	})
	if err == nil {
		err = s.accounts.ForgetAddress(ctx, reset.GetId())
	}
	return &lobbyv1.ResetPasswordResponse{Account: reset, RecoveryCode: code}, err
}

// SetOrganiser implements OperatorService. A moderator may appoint anyone, since that gives no power over an account.
func (s *service) SetOrganiser(ctx context.Context, request *lobbyv1.SetOrganiserRequest) (*lobbyv1.SetOrganiserResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "dismiss", Reason: request.GetReason()}
	if request.GetOrganiser() {
		action.Action = "appoint"
	}
	var subject account.Account
	_, err := s.act(ctx, account.Moderator, action, func(tx *sqldb.Tx, _ account.Actor) (err error) {
		if subject, err = findSubject(ctx, tx, request.GetAccount()); err != nil {
			return err
		}
		action.Subject = subject.ID
		return s.accounts.SetOrganiser(ctx, tx, &subject, request.GetOrganiser())
	})
	return &lobbyv1.SetOrganiserResponse{Account: subject.NamedProto()}, err
}

type accountRequest interface {
	GetAccount() string
	GetReason() string
}

// actOnAccount is act on an account that the caller outranks. It returns the account as the work leaves it.
func (s *service) actOnAccount(ctx context.Context, least lobbyv1.Role, action *lobbyv1.OperatorAction, request accountRequest,
	work func(*sqldb.Tx, account.Actor, *account.Account) error,
) (*lobbyv1.Account, error) {
	var subject account.Account
	action.Reason = request.GetReason()
	_, err := s.act(ctx, least, action, func(tx *sqldb.Tx, actor account.Actor) (err error) {
		if subject, err = findSubject(ctx, tx, request.GetAccount()); err != nil {
			return err
		}
		holder, err := holderOf(ctx, tx, subject)
		if err != nil {
			return err
		}
		if err := actor.CheckRank(subject, holder); err != nil {
			return err
		}
		action.Subject = subject.ID
		return work(tx, actor, &subject)
	})
	return subject.NamedProto(), err
}

func findSubject(ctx context.Context, q sqldb.Querier, idOrName string) (account.Account, error) {
	subject, err := store.FindAccount(ctx, q, idOrName)
	switch {
	case err != nil:
	case subject.Deleted:
		err = refusal.AccountNotFound(idOrName)
	case subject.IsHouseBot():
		err = refusal.HouseBotFixed(subject.Name)
	}
	return subject, err
}

// holderOf returns a bot's author, or the person.
func holderOf(ctx context.Context, q sqldb.Querier, a account.Account) (account.Account, error) {
	if a.AuthorID == "" {
		return a, nil
	}
	return store.Account(ctx, q, a.AuthorID)
}
