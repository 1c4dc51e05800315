// Package alerts serves the feed that api.Shared.Alert writes to the notify service, and keeps it short.
package alerts

import (
	"context"
	"encoding/json"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/api"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	// life is how long an alert waits for notify, which a server need not have.
	life      = 7 * 24 * time.Hour
	trimPause = 10 * time.Minute
	trimBatch = 1000
	pageSize  = 100
	maxTokens = 1000
)

// Service is InternalAlertService.
type Service struct {
	lobbyv1.UnimplementedInternalAlertServiceServer
	api.Shared
	notify notifyv1.InternalNotifyServiceClient
}

// Start returns the service with its loop running.
func Start(shared api.Shared) *Service {
	s := &Service{Shared: shared, notify: notifyv1.NewInternalNotifyServiceClient(shared.Env.Dial(identity.Notify))}
	s.Env.Every("delete old alerts", trimPause, s.trim)
	return s
}

// ListAlerts implements InternalAlertService.
func (s *Service) ListAlerts(ctx context.Context, request *lobbyv1.ListAlertsRequest) (*lobbyv1.ListAlertsResponse, error) {
	if err := identity.RequireService(ctx, identity.Notify); err != nil {
		return nil, err
	}
	alerts, last, err := store.AlertsAfter(ctx, s.DB, request.GetAfterNumber(), pageSize)
	return &lobbyv1.ListAlertsResponse{Alerts: alerts, LastNumber: last}, err
}

// ListStandingTokens implements InternalAlertService.
func (s *Service) ListStandingTokens(ctx context.Context, request *lobbyv1.ListStandingTokensRequest) (*lobbyv1.ListStandingTokensResponse, error) {
	if err := identity.RequireService(ctx, identity.Notify); err != nil {
		return nil, err
	}
	if len(request.GetTokenIds()) > maxTokens {
		return nil, refusal.TooManyValues("token_ids", maxTokens)
	}
	tokens, err := store.Tokens(ctx, s.DB, request.GetTokenIds()...)
	if err != nil {
		return nil, err
	}
	accountIDs := make([]string, len(tokens))
	for i, token := range tokens {
		accountIDs[i] = token.AccountID
	}
	holders, err := store.Accounts(ctx, s.DB, accountIDs)
	response := &lobbyv1.ListStandingTokensResponse{}
	for _, token := range tokens {
		if holders[token.AccountID].Active() {
			response.TokenIds = append(response.TokenIds, token.ID)
		}
	}
	return response, err
}

// Withdraw removes the alerts that a banned or deleted account caused.
func (s *Service) Withdraw(ctx context.Context, accountID string) error {
	return store.DeleteAlertsBy(ctx, s.DB, accountID)
}

// Export returns what notify stores about an account, which is nothing on a server without it.
func (s *Service) Export(ctx context.Context, accountID string) (any, error) {
	response, err := s.notify.ExportAccount(ctx, &notifyv1.ExportAccountRequest{AccountId: accountID})
	if status.Code(err) == codes.Unimplemented {
		return struct{}{}, nil
	}
	return json.RawMessage(response.GetData()), err
}

func (s *Service) trim(ctx context.Context) error {
	for {
		if deleted, err := store.DeleteAlertsBefore(ctx, s.DB, s.Env.Now().Add(-life), trimBatch); err != nil || deleted < trimBatch {
			return err
		}
	}
}
