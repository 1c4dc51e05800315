package operator

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
)

const maxReason = 500

// action is an entry of the log.
type action struct {
	number                int64
	name, subject, reason string
	doneAt                int64
}

// act does some work for the operator and logs it, both or neither. The work may set the action's subject.
func (s *Service) act(ctx context.Context, a *action, work func(*sqldb.Tx) error) error {
	if err := identity.RequireOperator(ctx); err != nil {
		return err
	}
	if err := fields.CheckLine("reason", a.reason, maxReason); err != nil {
		return err
	}
	return s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		if err := work(tx); err != nil {
			return err
		}
		if err := tx.QueryRow(ctx, "SELECT COALESCE(MAX(number), 0) + 1 FROM operator_actions").Scan(&a.number); err != nil {
			return err
		}
		tx.AfterCommit(func() {
			s.Log.InfoContext(ctx, "operator's action", "action", a.name, "subject", a.subject, "reason", a.reason)
		})
		_, err := tx.Exec(ctx, "INSERT INTO operator_actions (number, done_at, action, subject, reason) VALUES ($1, $2, $3, $4, $5)",
			a.number, s.Store.Now().UnixMilli(), a.name, a.subject, a.reason)
		return err
	})
}

// ListActions implements OperatorService.
func (s *Service) ListActions(ctx context.Context, request *lobbyv1.ListActionsRequest) (*lobbyv1.ListActionsResponse, error) {
	if err := identity.RequireOperator(ctx); err != nil {
		return nil, err
	}
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	actions, err := sqldb.Collect(ctx, s.DB, func(row sqldb.Row) (a action, err error) {
		err = row.Scan(&a.number, &a.doneAt, &a.name, &a.subject, &a.reason)
		return a, err
	}, "SELECT number, done_at, action, subject, reason FROM operator_actions WHERE number < $1 ORDER BY number DESC LIMIT $2",
		page.After.Order, page.Size+1)
	response := &lobbyv1.ListActionsResponse{}
	actions, response.NextPageToken = paging.Cut(actions, page.Size, func(last action) paging.Position { return paging.Position{Order: last.number} })
	for _, a := range actions {
		response.Actions = append(response.Actions, &lobbyv1.OperatorAction{
			Time: timestamppb.New(time.UnixMilli(a.doneAt)), Action: a.name, Subject: a.subject, Reason: a.reason,
		})
	}
	return response, err
}
