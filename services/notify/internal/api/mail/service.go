// Package mail keeps people's e-mail addresses, and writes to them.
package mail

import (
	"context"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/api/delivery"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/mailer"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const (
	resetPause  = 2 * time.Second
	digestPause = time.Minute
	sweepPause  = time.Hour
	batchSize   = 100
)

// Config is what the operator chooses.
type Config struct {
	SMTP         mailer.Config
	PublicURL    string
	NoRateLimits bool
}

// Service is MailService, InternalMailService, and the queue's channel for e-mail.
type Service struct {
	notifyv1.UnimplementedMailServiceServer
	notifyv1.UnimplementedInternalMailServiceServer
	api.Shared
	config Config
	queue  *delivery.Queue
	// mailer is nil on a server that sends no e-mail.
	mailer    *mailer.Mailer
	passwords lobbyv1.InternalPasswordServiceClient
	sessions  lobbyv1.AccountServiceClient
}

// New checks the operator's choices.
func New(shared api.Shared, queue *delivery.Queue, config Config) (_ *Service, err error) {
	lobby := shared.Env.Dial(identity.Lobby)
	s := &Service{Shared: shared, config: config, queue: queue, passwords: lobbyv1.NewInternalPasswordServiceClient(lobby), sessions: lobbyv1.NewAccountServiceClient(lobby)}
	s.mailer, err = mailer.New(config.SMTP, config.PublicURL)
	return s, err
}

// On reports whether the server sends e-mail.
func (s *Service) On() bool { return s.mailer != nil }

// Start registers the gRPC services and starts the loops. The queue must have been started.
func (s *Service) Start() {
	notifyv1.RegisterMailServiceServer(s.Env.Public, s)
	notifyv1.RegisterInternalMailServiceServer(s.Env.Internal, s)
	if !s.On() {
		return
	}
	s.Env.Go(func(ctx context.Context) {
		if err := s.mailer.Check(ctx); err != nil && ctx.Err() == nil {
			s.Env.Log.Warn("cannot use the mail server now; check --smtp", "error", err)
		}
	})
	s.Env.Every("answer the requests for a reset", resetPause, s.answerResetRequests)
	s.Env.Every("queue the digests", digestPause, s.queueDigests)
	s.Env.Every("delete old links", sweepPause, func(ctx context.Context) error { return store.DeleteOldMail(ctx, s.DB, s.Env.Now()) })
}

// Erase removes a deleted account's address.
func Erase(ctx context.Context, e *inbox.Edit, accountID string) error {
	return store.DeleteMailSettings(ctx, e.Tx, accountID)
}

// Export implements delivery.Channel, also while the server sends no e-mail.
func (s *Service) Export(ctx context.Context, accountID string) (any, error) {
	settings, err := store.MailSettings(ctx, s.DB, accountID)
	return map[string]any{
		"address": settings.Address, "pendingAddress": settings.Pending, "refused": settings.Refused, "language": settings.Language,
		"subscribed": settings.Subscribed, "unsubscribeCode": settings.UnsubscribeCode, "digest": settings.Digest, "digestHour": settings.DigestHour,
	}, err
}
