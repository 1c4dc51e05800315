package operator

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const maxReason = 500

// act runs work for the operator and logs it, in one transaction. It returns the entry's number.
// The work may set the action's subject.
func (s *service) act(ctx context.Context, action *lobbyv1.OperatorAction, work func(*sqldb.Tx) error) (number int64, err error) {
	if err := identity.RequireOperator(ctx); err != nil {
		return 0, err
	}
	if err := fields.CheckLine("reason", action.GetReason(), maxReason); err != nil {
		return 0, err
	}
	err = s.DB.Tx(ctx, func(tx *sqldb.Tx) (err error) {
		if err = work(tx); err == nil {
			number, err = store.InsertOperatorAction(ctx, tx, action, s.Env.Now())
		}
		return err
	})
	if err == nil {
		s.Env.Log.InfoContext(ctx, "operator's action", "action", action.GetAction(), "subject", action.GetSubject(), "reason", action.GetReason())
	}
	return number, err
}

// ListActions implements OperatorService.
func (s *service) ListActions(ctx context.Context, request *lobbyv1.ListActionsRequest) (*lobbyv1.ListActionsResponse, error) {
	if err := identity.RequireOperator(ctx); err != nil {
		return nil, err
	}
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	actions, next, err := store.OperatorActions(ctx, s.DB, page)
	return &lobbyv1.ListActionsResponse{Actions: actions, NextPageToken: next}, err
}
