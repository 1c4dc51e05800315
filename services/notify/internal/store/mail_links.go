package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/domain/mail"
)

// InsertMailLink stores a link that has no secret yet.
func InsertMailLink(ctx context.Context, q sqldb.Querier, link mail.Link) error {
	_, err := q.Exec(ctx, "INSERT INTO mail_links (id, hash, account_id, purpose, address, stamp, expires_at) VALUES ($1, '', $2, $3, $4, $5, $6)",
		link.ID, link.AccountID, string(link.Purpose), link.Address, link.Stamp, link.Expires.UnixMilli())
	return during(err, "store a link")
}

// SetMailLinkHash gives a link a new secret, and reports false if the link has ended.
func SetMailLinkHash(ctx context.Context, q sqldb.Querier, id, hash string, now time.Time) (bool, error) {
	changed, err := q.Exec(ctx, "UPDATE mail_links SET hash = $2 WHERE id = $1 AND expires_at > $3", id, hash, now.UnixMilli())
	return changed > 0, during(err, "store a link's hash")
}

// MailLinkWithHash finds a link that has not expired.
func MailLinkWithHash(ctx context.Context, q sqldb.Querier, hash string, now time.Time) (_ mail.Link, found bool, _ error) {
	links, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (link mail.Link, err error) {
		err = row.Scan(&link.ID, &link.AccountID, &link.Purpose, &link.Address, &link.Stamp)
		return link, err
	}, "SELECT id, account_id, purpose, address, stamp FROM mail_links WHERE hash = $1 AND expires_at > $2", hash, now.UnixMilli())
	return first(links), len(links) > 0, during(err, "read a link")
}

// DeleteMailLinks ends all of an account's links except one.
func DeleteMailLinks(ctx context.Context, q sqldb.Querier, accountID, exceptID string) error {
	_, err := q.Exec(ctx, "DELETE FROM mail_links WHERE account_id = $1 AND id <> $2", accountID, exceptID)
	return during(err, "delete links")
}

// ResetRequest is an address for which a reset was asked.
type ResetRequest struct {
	ID, Address string
	Asked       time.Time
}

// InsertResetRequest stores one, whoever has the address.
func InsertResetRequest(ctx context.Context, q sqldb.Querier, request ResetRequest) error {
	_, err := q.Exec(ctx, "INSERT INTO mail_reset_requests (id, folded, asked_at) VALUES ($1, $2, $3)",
		request.ID, mail.Fold(request.Address), request.Asked.UnixMilli())
	return during(err, "store a request for a reset")
}

// ResetRequests returns the oldest.
func ResetRequests(ctx context.Context, q sqldb.Querier, limit int) ([]ResetRequest, error) {
	requests, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (request ResetRequest, err error) {
		var asked int64
		err = row.Scan(&request.ID, &request.Address, &asked)
		request.Asked = time.UnixMilli(asked)
		return request, err
	}, "SELECT id, folded, asked_at FROM mail_reset_requests ORDER BY asked_at LIMIT $1", limit)
	return requests, during(err, "read the requests for a reset")
}

// TakeResetRequest removes one, and reports false if another replica has.
func TakeResetRequest(ctx context.Context, q sqldb.Querier, id string) (bool, error) {
	deleted, err := q.Exec(ctx, "DELETE FROM mail_reset_requests WHERE id = $1", id)
	return deleted > 0, during(err, "delete a request for a reset")
}

// TakeMailAllowance counts one use of a limit for somebody. If the limit is spent, it returns the wait until it is not.
func TakeMailAllowance(ctx context.Context, q sqldb.Querier, limit mail.Limit, subject string, now time.Time) (wait time.Duration, err error) {
	taken, err := q.Exec(ctx, `
		INSERT INTO mail_allowances AS a (hash, used, reset_at) VALUES ($1, 1, $2)
		ON CONFLICT (hash) DO UPDATE SET
			used = CASE WHEN a.reset_at <= $3 THEN 1 ELSE a.used + 1 END,
			reset_at = CASE WHEN a.reset_at <= $3 THEN excluded.reset_at ELSE a.reset_at END
		WHERE a.reset_at <= $3 OR a.used < $4`, limit.For(subject), now.Add(limit.Period).UnixMilli(), now.UnixMilli(), limit.Count)
	if err != nil || taken > 0 {
		return 0, during(err, "count a link against its limit")
	}
	reset, err := sqldb.Value[int64](q.QueryRow(ctx, "SELECT COALESCE(MAX(reset_at), 0) FROM mail_allowances WHERE hash = $1", limit.For(subject)))
	return max(time.Second, time.UnixMilli(reset).Sub(now)), during(err, "read a limit on links")
}
