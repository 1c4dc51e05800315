// Package push is the channel for Web Push (RFC 8030, 8291 and 8292).
package push

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/api/delivery"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/domain/notice"
	"github.com/otys-online/otys/services/notify/internal/domain/preferences"
	"github.com/otys-online/otys/services/notify/internal/domain/target"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const (
	// wait gives a page that shows the notice's subject the time to mark it as read.
	wait = time.Second
	// projectURL is the contact that push services get from a server that has no https address of its own.
	projectURL = "https://github.com/otys-online/otys"
	// topicBytes makes the 32 characters that a Topic may have.
	topicBytes = 24
	// paddedBytes is the size that a push is padded to. The library's own 4,096 get a 413 for Firefox on Android.
	paddedBytes = 2048
	// envelopeBytes is what encryption adds to a message: a header, a delimiter and a tag.
	envelopeBytes = 86 + 1 + 16
)

// Channel sends pushes, and keeps the subscriptions.
type Channel struct {
	*inbox.Inboxes
	// PublicKey is the one that browsers subscribe with.
	PublicKey string

	privateKey, contact string
	allowPrivate        bool
	client              *http.Client
}

// New returns the channel. The first replica that ever starts makes the keys.
func New(ctx context.Context, inboxes *inbox.Inboxes, publicURL string, allowPrivate bool) (*Channel, error) {
	c := &Channel{Inboxes: inboxes, contact: projectURL, allowPrivate: allowPrivate, client: delivery.NewClient(allowPrivate)}
	if strings.HasPrefix(publicURL, "https://") {
		c.contact = publicURL
	}
	context.AfterFunc(c.Env.Context(), c.client.CloseIdleConnections)
	private, public, err := webpush.GenerateVAPIDKeys()
	if err != nil {
		return nil, fmt.Errorf("make the keys for pushes: %w", err)
	}
	c.privateKey, c.PublicKey, err = store.KeepPushKeys(ctx, c.DB, private, public)
	return c, err
}

// Plan implements delivery.Channel.
func (c *Channel) Plan(ctx context.Context, tx *sqldb.Tx, accountID string, _ *notifyv1.Notice) (planned []store.Delivery, _ error) {
	subscriptions, err := store.SubscriptionsOf(ctx, tx, accountID)
	for _, s := range subscriptions {
		planned = append(planned, store.Delivery{Target: s.ID, Due: c.Env.Now().Add(wait)})
	}
	return planned, err
}

// Send implements delivery.Channel.
func (c *Channel) Send(ctx context.Context, job delivery.Job) error {
	if toldByTurn(job) {
		return nil
	}
	s, err := c.standing(ctx, job.Target)
	switch {
	case err != nil:
		c.Env.Log.DebugContext(ctx, "cannot check a push subscription; will try again", "error", err)
		return delivery.Later{Until: c.Env.Now().Add(delivery.OutagePause)}
	case s.ID == "":
		return nil
	case s.NotBefore.After(c.Env.Now()):
		return delivery.Later{Until: s.NotBefore}
	}
	// The server may have allowed more when the subscription was made.
	if err := target.CheckURL(s.Endpoint, c.allowPrivate); err != nil {
		return fmt.Errorf("%w: %w", delivery.ErrFinal, err)
	}
	response, err := c.post(ctx, s, job)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		err = failure.Err // The URL is a secret.
	}
	if errors.Is(err, target.ErrNotPublic) {
		return fmt.Errorf("%w: %w", delivery.ErrFinal, target.ErrNotPublic)
	} else if err != nil {
		return err
	}
	response.Body.Close()
	return c.heed(ctx, s, response)
}

// toldByTurn reports whether a job tells of a game's start to somebody who is told of their turn in it.
func toldByTurn(job delivery.Job) bool {
	kind := job.Notice.GetKind()
	return (kind == notice.GameStarted || kind == notice.TournamentGame) && slices.Contains(job.Waiting, job.Notice.GetMatchId()) &&
		preferences.On(job.Preferences, notice.YourTurn, notifyv1.Channel_CHANNEL_PUSH)
}

// standing returns a subscription whose token stands at this moment, or else none: the next person at a shared
// computer must get nothing, even if the news of the sign-out is late.
func (c *Channel) standing(ctx context.Context, id string) (store.Subscription, error) {
	s, err := store.SubscriptionWithID(ctx, c.DB, id)
	if err != nil || s.ID == "" {
		return s, err
	}
	standing, err := c.Standing(ctx, s.TokenID)
	if err != nil || standing[s.TokenID] {
		return s, err
	}
	return store.Subscription{}, c.end(ctx, s)
}

// payload is documented at AddPushSubscription.
type payload struct {
	Title   string `json:"title"`
	Body    string `json:"body"`
	URL     string `json:"url"`
	Tag     string `json:"tag"`
	Waiting int    `json:"waiting"`
	Kind    string `json:"kind"`
	Lang    string `json:"lang"`
	Time    int64  `json:"time"`
}

func (c *Channel) post(ctx context.Context, s store.Subscription, job delivery.Job) (*http.Response, error) {
	n := job.Notice
	message, err := json.Marshal(payload{
		Title: job.Text.Title, Body: job.Text.Body, Lang: job.Text.Language, URL: n.GetUrl(), Tag: notice.Tag(n), Waiting: len(job.Waiting),
		Kind: strings.ToLower(strings.TrimPrefix(n.GetKind().String(), "NOTICE_KIND_")), Time: n.GetTime().AsTime().UnixMilli(),
	})
	if err != nil {
		return nil, err
	}
	urgency := webpush.UrgencyNormal
	if n.GetKind() == notice.TimeShort || n.GetLive() && n.GetKind() != notice.GameEnded {
		urgency = webpush.UrgencyHigh
	}
	// The push service reads the topic, and must not learn a match's id or who plays whom.
	topic := sha256.Sum256([]byte(s.Auth + notice.Tag(n)))
	return webpush.SendNotificationWithContext(ctx, message,
		&webpush.Subscription{Endpoint: s.Endpoint, Keys: webpush.Keys{Auth: s.Auth, P256dh: s.P256dh}},
		&webpush.Options{
			HTTPClient: c.client, Subscriber: c.contact, VAPIDPublicKey: c.PublicKey, VAPIDPrivateKey: c.privateKey,
			Topic: base64.RawURLEncoding.EncodeToString(topic[:topicBytes]), Urgency: urgency,
			TTL:        max(1, int(notice.TimeToLive(n, c.Env.Now()).Seconds())),
			RecordSize: uint32(max(paddedBytes, len(message)+envelopeBytes)),
		})
}

// heed does what a push service's answer asks for.
func (c *Channel) heed(ctx context.Context, s store.Subscription, response *http.Response) error {
	status := response.StatusCode
	refused := fmt.Errorf("%s answered %d", response.Request.URL.Host, status)
	switch {
	case status/100 == 2:
		return nil
	case status == http.StatusNotFound, status == http.StatusGone:
		return c.end(ctx, s)
	case status != http.StatusTooManyRequests && status != http.StatusRequestTimeout && status/100 != 5:
		return fmt.Errorf("%w: %w", delivery.ErrFinal, refused)
	}
	pause := delivery.RetryAfter(response.Header.Get("Retry-After"), time.Now())
	if pause <= 0 {
		return refused
	}
	until := c.Env.Now().Add(pause)
	return delivery.Later{Until: until, Cause: errors.Join(refused, store.PauseSubscription(ctx, c.DB, s.ID, until))}
}
