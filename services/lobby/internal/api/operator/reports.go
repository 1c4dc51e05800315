package operator

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// ListReports implements OperatorService.
func (s *service) ListReports(ctx context.Context, request *lobbyv1.ListReportsRequest) (*lobbyv1.ListReportsResponse, error) {
	actor, err := authorise(ctx, s.DB, account.Moderator)
	if err != nil {
		return nil, err
	}
	page, err := paging.Parse(request)
	if err != nil {
		return nil, err
	}
	var subject account.Account
	if request.GetAccount() != "" {
		if subject, err = store.FindAccount(ctx, s.DB, request.GetAccount()); err != nil {
			return nil, err
		}
	}
	found, next, err := store.Reports(ctx, s.DB, request.GetClosed(), subject.ID, actor.Role, page)
	return &lobbyv1.ListReportsResponse{Reports: found, NextPageToken: next}, err
}

// CloseReport implements OperatorService. The entry names the report and not its account, since that may be a
// moderator, who reads the log.
func (s *service) CloseReport(ctx context.Context, request *lobbyv1.CloseReportRequest) (*lobbyv1.CloseReportResponse, error) {
	action := &lobbyv1.OperatorAction{Action: "reject-report", Subject: request.GetReportId(), Reason: request.GetReason()}
	if request.GetUpheld() {
		action.Action = "uphold-report"
	}
	_, err := s.act(ctx, account.Moderator, action, func(tx *sqldb.Tx, actor account.Actor) error {
		changed, err := s.reports.Close(ctx, tx, actor, request)
		if err == nil && !changed {
			return errDoneBefore
		}
		return err
	})
	return &lobbyv1.CloseReportResponse{}, err
}
