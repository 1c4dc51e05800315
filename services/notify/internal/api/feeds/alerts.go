// Package feeds follows the numbered feeds of other services: the lobby's alerts and changes to accounts, and the
// results of matches. A cursor is stored in the transaction that applies what it passes, so each is applied once.
package feeds

import (
	"context"
	"fmt"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/bus"
	"github.com/otys-online/otys/services/internal/results"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// pollPause is the longest that news goes unnoticed when its event is lost.
const pollPause = 2 * time.Second

// Eraser removes what a channel keeps in tables of its own about a deleted account.
type Eraser func(ctx context.Context, e *inbox.Edit, accountID string) error

type follower struct {
	*inbox.Inboxes
	erasers []Eraser
}

// Start follows the feeds until the service stops.
func Start(inboxes *inbox.Inboxes, erasers ...Eraser) {
	f := follower{inboxes, erasers}
	f.Env.OnEvents("apply the lobby's alerts", pollPause, []string{bus.AlertAdded}, f.followAlerts)
	f.Env.OnEvents("apply changes to accounts", pollPause, []string{bus.AccessChanged(bus.Any)}, f.followAccounts)
	results.Follow(f.Env, f)
}

func (f follower) followAlerts(ctx context.Context) error {
	for {
		progress, err := store.ReadProgress(ctx, f.DB)
		if err != nil {
			return err
		}
		call, cancel := context.WithTimeout(ctx, api.CallTimeout)
		page, err := f.Alerts.ListAlerts(call, &lobbyv1.ListAlertsRequest{AfterNumber: progress.LastAlert})
		cancel()
		if err != nil {
			return fmt.Errorf("ask for the alerts after %d: %w", progress.LastAlert, err)
		}
		if page.GetLastNumber() == progress.LastAlert {
			return nil
		}
		if err := f.applyAlerts(ctx, progress.LastAlert, page); err != nil {
			return err
		}
	}
}

func (f follower) applyAlerts(ctx context.Context, after int64, page *lobbyv1.ListAlertsResponse) error {
	var accountIDs []string
	for _, alert := range page.GetAlerts() {
		accountIDs = append(append(accountIDs, alert.GetActorId()), alert.GetAccountIds()...)
	}
	accounts, err := f.Describe(ctx, accountIDs)
	if err != nil {
		return err
	}
	return f.Change(ctx, func(e *inbox.Edit) error {
		if e.Progress.LastAlert != after {
			return nil // Another replica came first.
		}
		e.Progress.LastAlert = page.GetLastNumber()
		for _, alert := range page.GetAlerts() {
			if err := applyAlert(ctx, e, alert, accounts); err != nil {
				return err
			}
		}
		return nil
	})
}

func applyAlert(ctx context.Context, e *inbox.Edit, alert *lobbyv1.Alert, accounts map[string]*lobbyv1.Account) (err error) {
	for _, id := range alert.GetAccountIds() {
		switch n := notice.OfAlert(alert, id); {
		case n == nil:
		case alert.GetWithdrawn():
			err = e.Drop(ctx, id, n)
		case hasInbox(accounts[id]) && (alert.GetActorId() == "" || api.Active(accounts[alert.GetActorId()])):
			err = e.Post(ctx, id, n)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func hasInbox(account *lobbyv1.Account) bool { return api.Active(account) && !account.GetBot() }
