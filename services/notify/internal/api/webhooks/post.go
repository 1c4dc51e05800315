package webhooks

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/notify/internal/api/delivery"
	"github.com/otys-online/otys/services/notify/internal/domain/target"
	"github.com/otys-online/otys/services/notify/internal/domain/webhook"
)

// maxAnswerBytes is what is read of an answer, so that its connection can be used again.
const maxAnswerBytes = 8 << 10

// post makes one attempt. It returns no failure if the message arrived, and with one the pause that the receiver asks for.
func (s *Service) post(ctx context.Context, h *webhook.Hook, message webhook.Message) (*lobbyv1.WebhookFailure, time.Duration, error) {
	failure := &lobbyv1.WebhookFailure{Time: timestamppb.New(s.Env.Now())}
	if !s.allows(h) {
		failure.Problem = lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_PRIVATE
		return failure, 0, nil
	}
	request, err := s.signedRequest(ctx, h, message)
	if err != nil {
		return nil, 0, err
	}
	response, err := s.client.Do(request)
	if err != nil {
		failure.Problem = problemOf(err)
		return failure, 0, nil
	}
	defer response.Body.Close()
	if response.StatusCode/100 == 2 {
		// No other body is read: after 101 it is the bare connection, which has no time-out.
		_, _ = io.CopyN(io.Discard, response.Body, maxAnswerBytes)
		return nil, 0, nil
	}
	failure.Problem, failure.Status = lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_STATUS, int32(response.StatusCode)
	return failure, delivery.RetryAfter(response.Header.Get("Retry-After"), time.Now()), nil
}

// allows checks a URL again, since the server may have allowed more when the webhook was added.
func (s *Service) allows(h *webhook.Hook) bool { return target.CheckURL(h.URL, s.allowPrivate) == nil }

func (s *Service) signedRequest(ctx context.Context, h *webhook.Hook, message webhook.Message) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, h.URL, bytes.NewReader(message.Body))
	if err != nil {
		return nil, fmt.Errorf("the URL of webhook %s cannot be read", h.Name()) // The cause would quote it.
	}
	if h.Settings().GetForm() == webhook.Discord {
		// Without this Discord answers before it has stored the message, and tells of no failure.
		query := request.URL.Query()
		query.Set("wait", "true")
		request.URL.RawQuery = query.Encode()
	}
	sent := time.Now() // The receiver compares it with its own clock.
	var signatures []string
	for _, secret := range h.Secrets(s.Env.Now()) {
		signature, err := sign(secret, message, sent)
		if err != nil {
			return nil, fmt.Errorf("sign for webhook %s: %w", h.Name(), err)
		}
		signatures = append(signatures, signature)
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Otys")
	request.Header.Set(standardwebhooks.HeaderWebhookID, message.ID)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(sent.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, strings.Join(signatures, " "))
	return request, nil
}

func sign(secret string, message webhook.Message, sent time.Time) (string, error) {
	signer, err := standardwebhooks.NewWebhook(secret)
	if err != nil {
		return "", err
	}
	return signer.Sign(message.ID, sent, message.Body)
}

// problemOf keeps only the kind of an error, whose text may have the URL or a part of the answer.
func problemOf(err error) lobbyv1.WebhookProblem {
	switch {
	case errors.Is(err, target.ErrNotPublic):
		return lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_PRIVATE
	case errors.As(err, new(*net.DNSError)):
		return lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_HOST
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_CERTIFICATE
	case os.IsTimeout(err):
		return lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_TIMEOUT
	}
	return lobbyv1.WebhookProblem_WEBHOOK_PROBLEM_CONNECTION
}
