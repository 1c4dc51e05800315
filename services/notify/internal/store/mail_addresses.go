package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/domain/mail"
)

const mailColumns = `account_id, address, vouched, refused, unsubscribe_code, subscribed, digest, digest_hour, digest_check_at,
	digested_at, pending_address, pending_refused, pending_until, language`

func scanMailSettings(row sqldb.Row) (s mail.Settings, err error) {
	var check, digested, until int64
	err = row.Scan(&s.AccountID, &s.Address, &s.Vouched, &s.Refused, &s.UnsubscribeCode, &s.Subscribed, &s.Digest, &s.DigestHour, &check,
		&digested, &s.Pending, &s.PendingRefused, &until, &s.Language)
	s.DigestCheck, s.Digested, s.PendingUntil = time.UnixMilli(check), time.UnixMilli(digested), time.UnixMilli(until)
	return s, err
}

func mailSettingsWhere(ctx context.Context, q sqldb.Querier, condition string, args ...any) ([]mail.Settings, error) {
	found, err := sqldb.Collect(ctx, q, scanMailSettings, "SELECT "+mailColumns+" FROM mail_addresses WHERE "+condition, args...)
	return found, during(err, "read e-mail addresses")
}

// MailSettings returns an account's, or new ones.
func MailSettings(ctx context.Context, q sqldb.Querier, accountID string) (mail.Settings, error) {
	found, err := mailSettingsWhere(ctx, q, "account_id = $1", accountID)
	return append(found, mail.NewSettings(accountID))[0], err
}

// MailSettingsWithAddress returns those of the accounts that have confirmed an address.
func MailSettingsWithAddress(ctx context.Context, q sqldb.Querier, address string) ([]mail.Settings, error) {
	return mailSettingsWhere(ctx, q, "folded = $1", mail.Fold(address))
}

// MailSettingsWithCode returns those that a code unsubscribes: one, or none.
func MailSettingsWithCode(ctx context.Context, q sqldb.Querier, code string) ([]mail.Settings, error) {
	return mailSettingsWhere(ctx, q, "unsubscribe_code = $1 AND address <> ''", code)
}

// DigestsToCheck returns the settings of accounts whose digest may be due.
func DigestsToCheck(ctx context.Context, q sqldb.Querier, now time.Time, limit int) ([]mail.Settings, error) {
	return mailSettingsWhere(ctx, q, "digest_check_at > 0 AND digest_check_at <= $1 ORDER BY digest_check_at LIMIT $2", now.UnixMilli(), limit)
}

// RecheckDigest has the time of an account's digest worked out again.
func RecheckDigest(ctx context.Context, q sqldb.Querier, accountID string) error {
	_, err := q.Exec(ctx, "UPDATE mail_addresses SET digest_check_at = 1 WHERE account_id = $1 AND digest_check_at > 0", accountID)
	return during(err, "move a digest")
}

// SaveMailSettings stores an account's.
func SaveMailSettings(ctx context.Context, q sqldb.Querier, s mail.Settings) error {
	var check int64
	if s.WantsDigest() {
		check = max(1, s.DigestCheck.UnixMilli())
	}
	_, err := q.Exec(ctx, "INSERT INTO mail_addresses ("+mailColumns+`, folded)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
		ON CONFLICT (account_id) DO UPDATE SET address = $2, vouched = $3, refused = $4, unsubscribe_code = $5, subscribed = $6,
			digest = $7, digest_hour = $8, digest_check_at = $9, digested_at = $10, pending_address = $11, pending_refused = $12,
			pending_until = $13, language = $14, folded = $15`,
		s.AccountID, s.Address, s.Vouched, s.Refused, s.UnsubscribeCode, s.Subscribed, s.Digest, s.DigestHour, check,
		s.Digested.UnixMilli(), s.Pending, s.PendingRefused, s.PendingUntil.UnixMilli(), s.Language, mail.Fold(s.Address))
	return during(err, "store an e-mail address")
}

// DeleteMailSettings removes an account's address and its links.
func DeleteMailSettings(ctx context.Context, q sqldb.Querier, accountID string) error {
	if _, err := q.Exec(ctx, "DELETE FROM mail_addresses WHERE account_id = $1", accountID); err != nil {
		return during(err, "delete an e-mail address")
	}
	return DeleteMailLinks(ctx, q, accountID, "")
}

// DeleteOldMail removes the links and limits that have ended, and the addresses that were never confirmed.
func DeleteOldMail(ctx context.Context, q sqldb.Querier, now time.Time) error {
	for _, statement := range []string{
		"DELETE FROM mail_links WHERE expires_at <= $1",
		"DELETE FROM mail_allowances WHERE reset_at <= $1",
		"DELETE FROM mail_addresses WHERE folded = '' AND pending_until <= $1",
		"UPDATE mail_addresses SET pending_address = '' WHERE pending_address <> '' AND pending_until <= $1",
	} {
		if _, err := q.Exec(ctx, statement, now.UnixMilli()); err != nil {
			return during(err, "delete old links and addresses")
		}
	}
	return nil
}
