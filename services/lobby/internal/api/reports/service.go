// Package reports takes players' reports of each other, and keeps the evidence as it was.
package reports

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/api/accounts"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/domain/fields"
	"github.com/otys-online/otys/services/lobby/internal/quota"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	maxComment = 500
	// openLife and closedLife are how long a report is kept: from when it was made, and from when it was closed.
	openLife   = 365 * 24 * time.Hour
	closedLife = 90 * 24 * time.Hour
	trimPause  = time.Hour
)

// Service is ReportService.
type Service struct {
	lobbyv1.UnimplementedReportServiceServer
	api.Shared
	matches rulesv1.MatchServiceClient
}

// Start returns the service, and starts its loop.
func Start(shared api.Shared) *Service {
	s := &Service{Shared: shared, matches: rulesv1.NewMatchServiceClient(shared.Env.Dial(identity.Rules))}
	s.Env.Every("delete old reports", trimPause, func(ctx context.Context) error { return store.DeleteExpiredReports(ctx, s.DB, s.Env.Now()) })
	return s
}

// CreateReport implements ReportService.
func (s *Service) CreateReport(ctx context.Context, request *lobbyv1.CreateReportRequest) (*lobbyv1.CreateReportResponse, error) {
	report, about, err := s.draft(ctx, request)
	if err != nil {
		return nil, err
	}
	// This first look keeps a retry from counting against the rate.
	if earlier, err := store.OpenReportLike(ctx, s.DB, report, about); err != nil || earlier != nil {
		return &lobbyv1.CreateReportResponse{ReportId: earlier.GetId()}, err
	}
	if err := s.Limiter.Take(ctx, quota.ReportsByAccount.For(report.GetReporterId()), quota.ReportsByAddress.For(quota.Address(ctx))); err != nil {
		return nil, err
	}
	response := &lobbyv1.CreateReportResponse{}
	return response, s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
		earlier, err := store.OpenReportLike(ctx, tx, report, about)
		if response.ReportId = earlier.GetId(); err != nil || earlier != nil {
			return err
		}
		response.ReportId = report.GetId()
		if err := store.InsertReport(ctx, tx, report, about, s.Env.Now().Add(openLife)); err != nil {
			return err
		}
		return s.alert(ctx, tx, report.GetId())
	})
}

// draft checks a request, and returns its report and a text that is the same for every report of the same thing.
func (s *Service) draft(ctx context.Context, request *lobbyv1.CreateReportRequest) (report *lobbyv1.Report, about string, err error) {
	reporter, err := accounts.CallingPerson(ctx, s.DB)
	if err != nil {
		return nil, "", err
	}
	reported, err := store.Account(ctx, s.DB, request.GetAccountId())
	if err != nil {
		return nil, "", err
	}
	if err := check(request, reporter, reported); err != nil {
		return nil, "", err
	}
	report = &lobbyv1.Report{
		Id: ids.New(), CreateTime: timestamppb.New(s.Env.Now()), ReporterId: reporter.ID, AccountId: reported.ID,
		Kind: request.GetKind(), Reason: request.GetReason(), Comment: request.GetComment(), State: lobbyv1.ReportState_REPORT_STATE_OPEN,
		Evidence: &lobbyv1.Evidence{Names: map[string]string{reporter.ID: reporter.Name, reported.ID: reported.Name}},
	}
	about, err = s.gather(ctx, request, report)
	return report, about, err
}

func check(request *lobbyv1.CreateReportRequest, reporter, reported account.Account) error {
	switch {
	case reported.ID == reporter.ID:
		return refusal.OwnAccount()
	case reported.IsHouseBot():
		return refusal.HouseBotFixed(reported.Name)
	case reported.Deleted && request.GetKind() != lobbyv1.ReportKind_REPORT_KIND_GAME: // Its results still count.
		return refusal.AccountNotFound(reported.ID)
	case lobbyv1.ReportReason_name[int32(request.GetReason())] == "":
		return refusal.UnknownValue("reason")
	}
	return fields.CheckLine("comment", request.GetComment(), maxComment)
}

// Close settles a report that the actor may read; it reports whether it did. The same actor may do so again, with no effect.
func (s *Service) Close(ctx context.Context, tx *sqldb.Tx, actor account.Actor, request *lobbyv1.CloseReportRequest) (changed bool, _ error) {
	state := lobbyv1.ReportState_REPORT_STATE_DISMISSED
	if request.GetUpheld() {
		state = lobbyv1.ReportState_REPORT_STATE_UPHELD
	}
	report, err := store.Report(ctx, tx, request.GetReportId(), actor.Role)
	switch {
	case err != nil:
		return false, err
	case report == nil:
		return false, refusal.ReportNotFound()
	case report.GetState() == state && report.GetCloserId() == actor.ID:
		return false, nil
	case report.GetState() != lobbyv1.ReportState_REPORT_STATE_OPEN:
		return false, refusal.ReportClosed()
	}
	report.State, report.CloserId, report.CloseTime, report.Note = state, actor.ID, timestamppb.New(s.Env.Now()), request.GetReason()
	if err := store.CloseReport(ctx, tx, report, s.Env.Now().Add(closedLife)); err != nil {
		return false, err
	}
	return true, s.settleAlerts(ctx, tx)
}

// Export returns the reports that an account made, without their evidence and outcome.
func (s *Service) Export(ctx context.Context, accountID string) (any, error) {
	made, err := store.ReportsBy(ctx, s.DB, accountID, accounts.MaxExported)
	for _, report := range made {
		report.Evidence, report.State, report.CloserId, report.CloseTime, report.Note = nil, 0, "", nil, ""
	}
	return accounts.ExportAll(made), err
}
