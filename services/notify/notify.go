// Package notify is the service that reaches players who are away: it keeps their inboxes, and sends what comes there.
// It also posts results to the operator's webhooks.
package notify

import (
	"context"
	"fmt"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/notify/internal/api"
	"github.com/otys-online/otys/services/notify/internal/api/delivery"
	"github.com/otys-online/otys/services/notify/internal/api/feeds"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/api/mail"
	"github.com/otys-online/otys/services/notify/internal/api/push"
	"github.com/otys-online/otys/services/notify/internal/api/service"
	"github.com/otys-online/otys/services/notify/internal/api/turns"
	"github.com/otys-online/otys/services/notify/internal/api/webhooks"
	"github.com/otys-online/otys/services/notify/internal/mailer"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// Config is what the operator chooses. All replicas must have the same.
type Config struct {
	// PublicURL is the origin at which others reach the server, if that is known.
	PublicURL string
	// AllowPrivateTargets lets an address that a user gives be on this machine or a private network, and plain HTTP.
	AllowPrivateTargets bool
	// SMTP says how e-mail is sent. With its zero value, none is.
	SMTP mailer.Config
	// NoRateLimits turns off the limits on whoever asks for links by e-mail. Those that protect a mailbox stay.
	NoRateLimits bool
	// WebhookTimeout is for tests. If it is set, it is the time that a webhook's receiver has to answer.
	WebhookTimeout time.Duration
}

// Start opens the service's store, registers its gRPC services and starts its background work.
func Start(ctx context.Context, env *platform.Env, config Config) error {
	db, events, err := env.OpenStore(ctx, store.Migrations)
	if err != nil {
		return fmt.Errorf("open the store: %w", err)
	}
	shared := api.Shared{
		Env: env, DB: db, Events: events,
		Waits:    rulesv1.NewInternalWaitServiceClient(env.Dial(identity.Rules)),
		Accounts: lobbyv1.NewInternalAccountServiceClient(env.Dial(identity.Lobby)),
		Alerts:   lobbyv1.NewInternalAlertServiceClient(env.Dial(identity.Lobby)),
	}
	queue := delivery.New(shared)
	inboxes, err := inbox.Start(ctx, shared, queue)
	if err != nil {
		return err
	}
	pushes, err := push.New(ctx, inboxes, config.PublicURL, config.AllowPrivateTargets)
	if err != nil {
		return err
	}
	queue.Channels[notifyv1.Channel_CHANNEL_PUSH] = pushes
	mails, err := mail.New(shared, queue, mail.Config{SMTP: config.SMTP, PublicURL: config.PublicURL, NoRateLimits: config.NoRateLimits})
	if err != nil {
		return err
	}
	queue.Channels[notifyv1.Channel_CHANNEL_MAIL] = mails
	hooks := webhooks.New(shared, queue, config.PublicURL, config.AllowPrivateTargets, config.WebhookTimeout)
	queue.Webhooks = hooks

	queue.Start()
	turns.Start(inboxes)
	feeds.Start(inboxes, mail.Erase)
	mails.Start()
	hooks.Start()
	service.Register(inboxes, queue, pushes, mails.On())
	return nil
}
