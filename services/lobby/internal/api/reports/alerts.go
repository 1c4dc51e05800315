package reports

import (
	"context"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// maxAlerted bounds those who hear of a report. The ones seen last come first.
const maxAlerted = 100

// alert tells those who may read a new report that there is one. It names nobody, since it shows on a locked screen.
func (s *Service) alert(ctx context.Context, tx *sqldb.Tx, reportID string) error {
	readable, err := store.Report(ctx, tx, reportID, account.Moderator)
	if err != nil {
		return err
	}
	return s.alertRoles(ctx, tx, map[lobbyv1.Role]bool{account.Moderator: readable != nil, account.Operator: true}, false)
}

// settleAlerts takes the alert back from those who have no open report left to read.
func (s *Service) settleAlerts(ctx context.Context, tx *sqldb.Tx) error {
	done := map[lobbyv1.Role]bool{}
	for _, role := range []lobbyv1.Role{account.Moderator, account.Operator} {
		open, err := store.CountOpenReports(ctx, tx, role)
		if err != nil {
			return err
		}
		done[role] = open == 0
	}
	return s.alertRoles(ctx, tx, done, true)
}

func (s *Service) alertRoles(ctx context.Context, tx *sqldb.Tx, roles map[lobbyv1.Role]bool, withdrawn bool) error {
	staff, err := store.AccountsWithRole(ctx, tx, account.Moderator, maxAlerted)
	if err != nil {
		return err
	}
	alert := &lobbyv1.Alert{Kind: lobbyv1.AlertKind_ALERT_KIND_REPORT, Url: "/operator/reports", Withdrawn: withdrawn}
	for _, person := range staff {
		if roles[person.Role] {
			alert.AccountIds = append(alert.AccountIds, person.ID)
		}
	}
	return s.Alert(ctx, tx, alert)
}
