package push

import (
	"cmp"
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	notifyv1 "github.com/otys-online/otys/pkg/api/notify/v1"
	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/notify/internal/api/inbox"
	"github.com/otys-online/otys/services/notify/internal/domain/target"
	"github.com/otys-online/otys/services/notify/internal/store"
)

const (
	maxSubscriptions = 10
	maxLabel         = 60
	authBytes        = 16
)

// Subscribe stores a browser's subscription for a caller, in place of any that the same browser had.
func (c *Channel) Subscribe(ctx context.Context, caller identity.Caller, request *notifyv1.AddPushSubscriptionRequest) (store.Subscription, error) {
	s, err := c.read(request)
	if err != nil {
		return s, err
	}
	s.AccountID, s.TokenID = caller.AccountID, caller.TokenID
	like, err := store.SubscriptionsLike(ctx, c.DB, s)
	if err != nil {
		return s, err
	}
	// A page may send its subscription at each visit, which costs no write.
	if len(like) == 1 && like[0] == renewed(like[0], s) {
		return like[0], nil
	}
	if err := c.Change(ctx, func(e *inbox.Edit) error { return replace(ctx, e, &s) }); err != nil {
		return s, err
	}
	c.SetSubscribed(s.AccountID, true)
	return s, nil
}

func (c *Channel) read(request *notifyv1.AddPushSubscriptionRequest) (s store.Subscription, _ error) {
	if err := target.CheckURL(request.GetEndpoint(), c.allowPrivate); err != nil {
		return s, refusal.PushAddressRefused(err.Error())
	}
	key, auth, label := decode(request.GetP256Dh()), decode(request.GetAuth()), strings.TrimSpace(request.GetLabel())
	if _, err := ecdh.P256().NewPublicKey(key); err != nil {
		return s, refusal.BadField("p256dh", "it is no P-256 public key in base64url")
	}
	if len(auth) != authBytes {
		return s, refusal.BadField("auth", "it must be 16 bytes in base64url")
	}
	if utf8.RuneCountInString(label) > maxLabel || strings.ContainsFunc(label, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return s, refusal.BadText("label", maxLabel)
	}
	encode := base64.RawURLEncoding.EncodeToString
	return store.Subscription{
		ID: ids.New(), Endpoint: request.GetEndpoint(), P256dh: encode(key), Auth: encode(auth), Label: label, Made: c.Env.Now().Truncate(time.Millisecond),
	}, nil
}

// decode takes either alphabet of base64, padded or not, and returns nothing for any other text.
func decode(text string) []byte {
	data, err := base64.RawURLEncoding.DecodeString(strings.NewReplacer("+", "-", "/", "_").Replace(strings.TrimRight(text, "=")))
	if err != nil {
		return nil
	}
	return data
}

// renewed is a subscription that its account has sent again. It keeps its id, and so what is queued for it.
func renewed(old, s store.Subscription) store.Subscription {
	s.ID, s.Made, s.NotBefore, s.Label = old.ID, old.Made, old.NotBefore, cmp.Or(s.Label, old.Label)
	return s
}

func replace(ctx context.Context, e *inbox.Edit, s *store.Subscription) error {
	like, err := store.SubscriptionsLike(ctx, e.Tx, *s)
	if err != nil {
		return err
	}
	if own := slices.IndexFunc(like, func(old store.Subscription) bool { return old.AccountID == s.AccountID }); own >= 0 {
		*s = renewed(like[own], *s)
	}
	if err := End(ctx, e, like...); err != nil {
		return err
	}
	others, err := store.SubscriptionsOf(ctx, e.Tx, s.AccountID)
	if err != nil {
		return err
	}
	if err := End(ctx, e, others[:max(0, len(others)+1-maxSubscriptions)]...); err != nil {
		return err
	}
	e.Touch(s.AccountID)
	return store.InsertSubscription(ctx, e.Tx, *s)
}

// End removes subscriptions. What is queued for them is dropped when it is due.
func End(ctx context.Context, e *inbox.Edit, subscriptions ...store.Subscription) error {
	for _, s := range subscriptions {
		if deleted, err := store.DeleteSubscription(ctx, e.Tx, s); err != nil {
			return err
		} else if deleted {
			e.Touch(s.AccountID)
		}
	}
	return nil
}

func (c *Channel) end(ctx context.Context, s store.Subscription) error {
	return c.Change(ctx, func(e *inbox.Edit) error { return End(ctx, e, s) })
}

// Export implements delivery.Channel.
func (c *Channel) Export(ctx context.Context, accountID string) (any, error) {
	subscriptions, err := store.SubscriptionsOf(ctx, c.DB, accountID)
	exported := []map[string]any{}
	for _, s := range subscriptions {
		// Without their secrets, with which whoever finds the file could read a push.
		exported = append(exported, map[string]any{"id": s.ID, "endpoint": s.Endpoint, "label": s.Label, "createTime": s.Made})
	}
	return exported, err
}
