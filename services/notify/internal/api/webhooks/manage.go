package webhooks

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"slices"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/feed"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/domain/webhook"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const (
	maxWebhooks = 50
	secretBytes = 32
)

// ListWebhooks implements InternalWebhookService.
func (s *Service) ListWebhooks(ctx context.Context, _ *notifyv1.ListWebhooksRequest) (*notifyv1.ListWebhooksResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	hooks, err := store.Webhooks(ctx, s.DB)
	response := &notifyv1.ListWebhooksResponse{}
	for _, h := range hooks {
		response.Webhooks = append(response.Webhooks, h.Describe())
	}
	return response, err
}

// TestWebhook implements InternalWebhookService. The operator waits for its one attempt, so that is not queued.
func (s *Service) TestWebhook(ctx context.Context, request *notifyv1.TestWebhookRequest) (*notifyv1.TestWebhookResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	h, err := named(ctx, s.DB, request.GetName())
	if err != nil {
		return nil, err
	}
	setting, err := s.setting(ctx, h, "")
	if err != nil {
		return nil, err
	}
	message, err := h.TestMessage(ids.New(), setting, s.Env.Now())
	if err != nil {
		return nil, err
	}
	failure, _, err := s.post(ctx, h, message)
	return &notifyv1.TestWebhookResponse{Failure: failure}, err
}

// ChangeWebhook implements InternalWebhookService.
func (s *Service) ChangeWebhook(ctx context.Context, request *notifyv1.ChangeWebhookRequest) (*notifyv1.ChangeWebhookResponse, error) {
	if err := identity.RequireService(ctx, identity.Lobby); err != nil {
		return nil, err
	}
	switch change := request.GetChange().(type) {
	case *notifyv1.ChangeWebhookRequest_Add:
		return s.add(ctx, change.Add)
	case *notifyv1.ChangeWebhookRequest_Update:
		return s.update(ctx, change.Update)
	case *notifyv1.ChangeWebhookRequest_Pause:
		return s.edit(ctx, change.Pause.GetName(), func(h *webhook.Hook) error {
			h.Status.State, h.Ticket = webhook.Paused, ""
			return nil
		})
	case *notifyv1.ChangeWebhookRequest_Resume:
		return s.resume(ctx, change.Resume)
	case *notifyv1.ChangeWebhookRequest_Renew:
		return s.renew(ctx, change.Renew.GetName())
	case *notifyv1.ChangeWebhookRequest_Remove:
		return &notifyv1.ChangeWebhookResponse{}, s.remove(ctx, change.Remove.GetName())
	}
	return nil, errors.New("the lobby asks for a change that this release does not know")
}

func (s *Service) add(ctx context.Context, request *lobbyv1.AddWebhookRequest) (_ *notifyv1.ChangeWebhookResponse, err error) {
	h := &webhook.Hook{ID: ids.New(), Secret: newSecret(), Status: &lobbyv1.Webhook{Name: request.GetName(), State: webhook.Running}}
	if err := cmp.Or(h.SetURL(request.GetUrl(), s.allowPrivate), h.SetSiteURL(request.GetSiteUrl()), h.Configure(request.GetSettings())); err != nil {
		return nil, err
	}
	if h.Status.Cursor, err = s.locate(ctx, cmp.Or(request.GetAfter(), feed.Latest)); err != nil {
		return nil, err
	}
	return &notifyv1.ChangeWebhookResponse{Webhook: h.Describe(), Secret: h.Secret}, s.locked(ctx, func(tx *sqldb.Tx) error {
		switch others, err := store.Webhooks(ctx, tx); {
		case err != nil:
			return err
		case slices.ContainsFunc(others, func(other *webhook.Hook) bool { return other.Name() == h.Name() }):
			return refusal.WebhookNameTaken(h.Name())
		case len(others) >= maxWebhooks:
			return refusal.TooManyWebhooks(maxWebhooks)
		}
		return s.save(ctx, tx, h)
	})
}

func (s *Service) update(ctx context.Context, request *lobbyv1.UpdateWebhookRequest) (*notifyv1.ChangeWebhookResponse, error) {
	return s.edit(ctx, request.GetName(), func(h *webhook.Hook) error {
		h.Ticket = "" // The change may cure what failed, so that is tried at once.
		return h.Change(request.GetUrl(), request.GetSettings(), s.allowPrivate)
	})
}

func (s *Service) resume(ctx context.Context, request *lobbyv1.ResumeWebhookRequest) (_ *notifyv1.ChangeWebhookResponse, err error) {
	var cursor string
	if request.GetAfter() != "" {
		if cursor, err = s.locate(ctx, request.GetAfter()); err != nil {
			return nil, err
		}
	}
	return s.edit(ctx, request.GetName(), func(h *webhook.Hook) error {
		h.Status.State, h.Status.Cursor, h.Ticket = webhook.Running, cmp.Or(cursor, h.Status.GetCursor()), ""
		return nil
	})
}

func (s *Service) renew(ctx context.Context, name string) (*notifyv1.ChangeWebhookResponse, error) {
	secret := newSecret()
	response, err := s.edit(ctx, name, func(h *webhook.Hook) error {
		h.SetSecret(secret, s.Env.Now())
		return nil
	})
	response.Secret = secret
	return response, err
}

func (s *Service) remove(ctx context.Context, name string) error {
	return s.locked(ctx, func(tx *sqldb.Tx) error {
		h, err := named(ctx, tx, name)
		if err != nil {
			return err
		}
		if err := store.DeleteWebhook(ctx, tx, h.ID); err != nil {
			return err
		}
		return store.DeleteIdleDeliveries(ctx, tx, store.WebhookChannel, h.ID)
	})
}

func (s *Service) edit(ctx context.Context, name string, change func(*webhook.Hook) error) (*notifyv1.ChangeWebhookResponse, error) {
	response := &notifyv1.ChangeWebhookResponse{}
	return response, s.locked(ctx, func(tx *sqldb.Tx) error {
		h, err := named(ctx, tx, name)
		if err != nil {
			return err
		}
		if err := change(h); err != nil {
			return err
		}
		response.Webhook = h.Describe()
		return s.save(ctx, tx, h)
	})
}

// locate has scoring check a place in the feed, and returns its cursor.
func (s *Service) locate(ctx context.Context, after string) (string, error) {
	page, err := s.readFeed(ctx, &scoringv1.ListFeedRequest{After: after, PageSize: 1})
	if status.Code(err) == codes.Unimplemented {
		return "", refusal.WebhooksNeedScoring()
	}
	if cursor, ok := feed.ParseCursor(after); ok {
		return cursor.String(), err
	}
	return page.GetCursor(), err
}

func named(ctx context.Context, q sqldb.Querier, name string) (*webhook.Hook, error) {
	h, err := store.WebhookNamed(ctx, q, name)
	if err == nil && h == nil {
		err = refusal.WebhookNotFound(name)
	}
	return h, err
}

func newSecret() string {
	key := make([]byte, secretBytes)
	_, _ = rand.Read(key) // It never fails.
	return "whsec_" + base64.StdEncoding.EncodeToString(key)
}
