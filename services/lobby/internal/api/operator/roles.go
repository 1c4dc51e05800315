package operator

import (
	"context"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const linkLife = 24 * time.Hour

// SetRole implements OperatorService.
func (s *service) SetRole(ctx context.Context, request *lobbyv1.SetRoleRequest) (*lobbyv1.SetRoleResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "role", Detail: "player"}
	if request.GetRole() != account.NoRole {
		action.Detail = strings.ToLower(strings.TrimPrefix(request.GetRole().String(), "ROLE_"))
	}
	changed, err := s.actOnAccount(ctx, account.Operator, action, request, func(tx *sqldb.Tx, _ account.Actor, a *account.Account) error {
		if a.Role == account.Operator && request.GetRole() != account.Operator { // They may have kept a link to come back by.
			if err := s.endLink(ctx, tx); err != nil {
				return err
			}
		}
		return s.accounts.SetRole(ctx, tx, a, request.GetRole())
	})
	return &lobbyv1.SetRoleResponse{Account: changed}, err
}

// CreateOperatorLink implements OperatorService.
func (s *service) CreateOperatorLink(ctx context.Context, _ *lobbyv1.CreateOperatorLinkRequest) (link *lobbyv1.CreateOperatorLinkResponse, err error) {
	_, err = s.act(ctx, account.Operator, &lobbyv1.OperatorAction{Action: "operator-link"}, func(tx *sqldb.Tx, _ account.Actor) (err error) {
		link, err = s.newLink(ctx, tx)
		return err
	})
	return link, err
}

func (s *service) newLink(ctx context.Context, tx *sqldb.Tx) (*lobbyv1.CreateOperatorLinkResponse, error) {
	code, expires := secrets.NewCode(), s.Env.Now().Add(linkLife)
	return &lobbyv1.CreateOperatorLinkResponse{Code: code, ExpireTime: timestamppb.New(expires)}, store.SaveOperatorLink(ctx, tx, secrets.HashCode(code), expires)
}

func (s *service) endLink(ctx context.Context, tx *sqldb.Tx) error {
	return store.SaveOperatorLink(ctx, tx, "", s.Env.Now())
}

// offerFirstLink has the host show a new link, unless some account is an operator.
func (s *service) offerFirstLink(ctx context.Context) error {
	if s.host.ShowOperatorLink == nil {
		return nil
	}
	return s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		if operators, err := store.AccountsWithRole(ctx, tx, account.Operator, 1); err != nil || len(operators) > 0 {
			return err
		}
		link, err := s.newLink(ctx, tx)
		tx.AfterCommit(func() { s.host.ShowOperatorLink(link.GetCode()) })
		return err
	})
}

// ClaimOperator implements OperatorService. A code is too long to guess, so wrong ones are not counted.
func (s *service) ClaimOperator(ctx context.Context, request *lobbyv1.ClaimOperatorRequest) (*lobbyv1.ClaimOperatorResponse, error) {
	var person account.Account
	action := &lobbyv1.OperatorAction{Action: "claim"}
	_, err := s.act(ctx, account.NoRole, action, func(tx *sqldb.Tx, _ account.Actor) (err error) {
		if person, err = accounts.CallingPerson(ctx, tx); err != nil {
			return err
		}
		if person.Role == account.Operator {
			return errDoneBefore
		}
		switch works, err := store.IsOperatorLink(ctx, tx, secrets.HashCode(request.GetCode()), s.Env.Now()); {
		case err != nil:
			return err
		case !works:
			return refusal.BadOperatorLink()
		}
		if err := s.endLink(ctx, tx); err != nil {
			return err
		}
		action.Subject = person.ID
		return s.accounts.SetRole(ctx, tx, &person, account.Operator)
	})
	return &lobbyv1.ClaimOperatorResponse{Account: person.Proto()}, err
}
