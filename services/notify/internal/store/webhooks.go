package store

import (
	"context"
	"strings"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/domain/webhook"
)

// Webhooks returns them all, by name.
func Webhooks(ctx context.Context, q sqldb.Querier) ([]*webhook.Hook, error) {
	return webhooksWhere(ctx, q, "TRUE")
}

// WebhookWithID returns nil if there is none.
func WebhookWithID(ctx context.Context, q sqldb.Querier, id string) (*webhook.Hook, error) {
	found, err := webhooksWhere(ctx, q, "w.id = $2", id)
	return first(found), err
}

// WebhookNamed returns nil if there is none.
func WebhookNamed(ctx context.Context, q sqldb.Querier, name string) (*webhook.Hook, error) {
	found, err := webhooksWhere(ctx, q, "w.name = $2", name)
	return first(found), err
}

func webhooksWhere(ctx context.Context, q sqldb.Querier, condition string, args ...any) ([]*webhook.Hook, error) {
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (*webhook.Hook, error) {
		h := &webhook.Hook{Status: &lobbyv1.Webhook{}}
		var status []byte
		var oldSecrets string
		var oldSecretEnd, due int64
		if err := row.Scan(&h.ID, &h.URL, &h.SiteURL, &h.Secret, &oldSecrets, &oldSecretEnd, &h.Ticket, &status, &due, &h.Attempts); err != nil {
			return nil, err
		}
		h.OldSecrets, h.OldSecretEnd, h.Due = strings.Fields(oldSecrets), timeOrZero(oldSecretEnd), timeOrZero(due)
		return h, proto.Unmarshal(status, h.Status)
	}, `
		SELECT w.id, w.url, w.site_url, w.secret, w.old_secret, w.old_secret_end, w.ticket, w.status, COALESCE(d.due, 0), COALESCE(d.attempts, 0)
		FROM webhooks w LEFT JOIN deliveries d ON d.channel = $1 AND d.target = w.id AND d.payload = w.ticket
		WHERE `+condition+" ORDER BY w.name", append([]any{int64(WebhookChannel)}, args...)...)
	return found, during(err, "load webhooks")
}

// SaveWebhook adds or replaces one.
func SaveWebhook(ctx context.Context, tx *sqldb.Tx, h *webhook.Hook) error {
	status, err := proto.Marshal(h.Status)
	if err == nil {
		err = tx.Insert(ctx, "webhooks (id, name, url, site_url, secret, old_secret, old_secret_end, ticket, status)",
			[][]any{{h.ID, h.Name(), h.URL, h.SiteURL, h.Secret, strings.Join(h.OldSecrets, " "), millisOrZero(h.OldSecretEnd), h.Ticket, status}}, `
			ON CONFLICT (id) DO UPDATE SET url = excluded.url, secret = excluded.secret, old_secret = excluded.old_secret,
			old_secret_end = excluded.old_secret_end, ticket = excluded.ticket, status = excluded.status`)
	}
	return during(err, "store webhook %s", h.Name())
}

// DeleteWebhook removes one.
func DeleteWebhook(ctx context.Context, tx *sqldb.Tx, id string) error {
	_, err := tx.Exec(ctx, "DELETE FROM webhooks WHERE id = $1", id)
	return during(err, "remove a webhook")
}
