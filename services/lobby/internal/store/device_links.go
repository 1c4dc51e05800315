package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// SaveDeviceLink stores the hash of an account's device link, in place of any earlier one.
func SaveDeviceLink(ctx context.Context, tx *sqldb.Tx, accountID, hash string, expires time.Time) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO device_links (account_id, hash, expires_at) VALUES ($1, $2, $3)
		ON CONFLICT (account_id) DO UPDATE SET hash = excluded.hash, expires_at = excluded.expires_at`, accountID, hash, expires.UnixMilli())
	return during(err, "store the device link of account %s", accountID)
}

// AccountByDeviceLink returns the account whose link has a hash and has not expired.
func AccountByDeviceLink(ctx context.Context, q sqldb.Querier, hash string, now time.Time) (account.Account, bool, error) {
	found, err := selectAccounts(ctx, q, "a.id = (SELECT account_id FROM device_links WHERE hash = $1 AND expires_at > $2)", hash, now.UnixMilli())
	return onlyAccount(found, during(err, "find a device link"))
}

// DeviceLinkExpiry returns when an account's link expires. That is in the past if it has none.
func DeviceLinkExpiry(ctx context.Context, q sqldb.Querier, accountID string) (time.Time, error) {
	var expires int64
	err := q.QueryRow(ctx, "SELECT COALESCE(MAX(expires_at), 0) FROM device_links WHERE account_id = $1", accountID).Scan(&expires)
	return time.UnixMilli(expires), during(err, "load the device link of account %s", accountID)
}

// DeleteDeviceLink removes an account's link, if it has one.
func DeleteDeviceLink(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	_, err := tx.Exec(ctx, "DELETE FROM device_links WHERE account_id = $1", accountID)
	return during(err, "delete the device link of account %s", accountID)
}
