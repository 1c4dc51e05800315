package operator

// Notify keeps the webhooks. The lobby checks who asks, and logs it. Moderators read the log, so it never has a URL.

import (
	"context"
	"regexp"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/otys-online/otys/internal/feed"
	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// webhookName also keeps a URL that was given in a name's place out of the log.
var webhookName = regexp.MustCompile(`^[a-z0-9_-]{1,32}$`)

// AddWebhook implements OperatorService.
func (s *service) AddWebhook(ctx context.Context, request *lobbyv1.AddWebhookRequest) (*lobbyv1.AddWebhookResponse, error) {
	reply, err := s.changeWebhook(ctx, webhookAction("add", request, request.GetAfter()),
		&notifyv1.ChangeWebhookRequest{Change: &notifyv1.ChangeWebhookRequest_Add{Add: request}})
	return &lobbyv1.AddWebhookResponse{Webhook: reply.GetWebhook(), Secret: reply.GetSecret()}, err
}

// ListWebhooks implements OperatorService.
func (s *service) ListWebhooks(ctx context.Context, _ *lobbyv1.ListWebhooksRequest) (*lobbyv1.ListWebhooksResponse, error) {
	if _, err := authorise(ctx, s.DB, account.Operator); err != nil {
		return nil, err
	}
	reply, err := s.webhooks().ListWebhooks(ctx, &notifyv1.ListWebhooksRequest{})
	return &lobbyv1.ListWebhooksResponse{Webhooks: reply.GetWebhooks()}, orNoticesOff(err)
}

// UpdateWebhook implements OperatorService.
func (s *service) UpdateWebhook(ctx context.Context, request *lobbyv1.UpdateWebhookRequest) (*lobbyv1.UpdateWebhookResponse, error) {
	action := webhookAction("set", request, "")
	if request.GetUrl() != "" {
		action.Action += " --url"
	}
	reply, err := s.changeWebhook(ctx, action, &notifyv1.ChangeWebhookRequest{Change: &notifyv1.ChangeWebhookRequest_Update{Update: request}})
	return &lobbyv1.UpdateWebhookResponse{Webhook: reply.GetWebhook()}, err
}

// TestWebhook implements OperatorService.
func (s *service) TestWebhook(ctx context.Context, request *lobbyv1.TestWebhookRequest) (*lobbyv1.TestWebhookResponse, error) {
	response := &lobbyv1.TestWebhookResponse{}
	return response, s.actOnWebhook(ctx, &lobbyv1.OperatorAction{Action: "webhook test", Subject: request.GetName()}, func() error {
		reply, err := s.webhooks().TestWebhook(ctx, &notifyv1.TestWebhookRequest{Name: request.GetName()})
		response.Failure = reply.GetFailure()
		return err
	})
}

// PauseWebhook implements OperatorService.
func (s *service) PauseWebhook(ctx context.Context, request *lobbyv1.PauseWebhookRequest) (*lobbyv1.PauseWebhookResponse, error) {
	reply, err := s.changeWebhook(ctx, webhookAction("pause", request, ""),
		&notifyv1.ChangeWebhookRequest{Change: &notifyv1.ChangeWebhookRequest_Pause{Pause: request}})
	return &lobbyv1.PauseWebhookResponse{Webhook: reply.GetWebhook()}, err
}

// ResumeWebhook implements OperatorService.
func (s *service) ResumeWebhook(ctx context.Context, request *lobbyv1.ResumeWebhookRequest) (*lobbyv1.ResumeWebhookResponse, error) {
	reply, err := s.changeWebhook(ctx, webhookAction("resume", request, request.GetAfter()),
		&notifyv1.ChangeWebhookRequest{Change: &notifyv1.ChangeWebhookRequest_Resume{Resume: request}})
	return &lobbyv1.ResumeWebhookResponse{Webhook: reply.GetWebhook()}, err
}

// RenewWebhookSecret implements OperatorService.
func (s *service) RenewWebhookSecret(ctx context.Context, request *lobbyv1.RenewWebhookSecretRequest) (*lobbyv1.RenewWebhookSecretResponse, error) {
	reply, err := s.changeWebhook(ctx, webhookAction("secret", request, ""),
		&notifyv1.ChangeWebhookRequest{Change: &notifyv1.ChangeWebhookRequest_Renew{Renew: request}})
	return &lobbyv1.RenewWebhookSecretResponse{Secret: reply.GetSecret()}, err
}

// RemoveWebhook implements OperatorService.
func (s *service) RemoveWebhook(ctx context.Context, request *lobbyv1.RemoveWebhookRequest) (*lobbyv1.RemoveWebhookResponse, error) {
	_, err := s.changeWebhook(ctx, webhookAction("remove", request, ""),
		&notifyv1.ChangeWebhookRequest{Change: &notifyv1.ChangeWebhookRequest_Remove{Remove: request}})
	return &lobbyv1.RemoveWebhookResponse{}, err
}

type webhookRequest interface {
	GetName() string
	GetReason() string
}

// webhookAction has the place in the feed as its detail, if that is one.
func webhookAction(verb string, request webhookRequest, after string) *lobbyv1.OperatorAction {
	action := &lobbyv1.OperatorAction{Action: "webhook " + verb, Subject: request.GetName(), Reason: request.GetReason()}
	if cursor, ok := feed.ParseCursor(after); ok {
		action.Detail = "--after " + cursor.String()
	} else if after == feed.Latest {
		action.Detail = "--after " + feed.Latest
	}
	return action
}

func (s *service) changeWebhook(ctx context.Context, action *lobbyv1.OperatorAction, change *notifyv1.ChangeWebhookRequest) (reply *notifyv1.ChangeWebhookResponse, err error) {
	err = s.actOnWebhook(ctx, action, func() (err error) {
		reply, err = s.webhooks().ChangeWebhook(ctx, change)
		return err
	})
	return reply, err
}

func (s *service) actOnWebhook(ctx context.Context, action *lobbyv1.OperatorAction, call func() error) error {
	if _, err := authorise(ctx, s.DB, account.Operator); err != nil {
		return err
	}
	if !webhookName.MatchString(action.GetSubject()) {
		return refusal.BadWebhookName()
	}
	return s.actElsewhere(ctx, account.Operator, action, func() error { return orNoticesOff(call()) })
}

func (s *service) webhooks() notifyv1.InternalWebhookServiceClient {
	return notifyv1.NewInternalWebhookServiceClient(s.Env.Dial(identity.Notify))
}

func orNoticesOff(err error) error {
	if status.Code(err) == codes.Unimplemented {
		return refusal.NoticesOff()
	}
	return err
}
