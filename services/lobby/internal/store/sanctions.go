package store

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/otys-online/otys/services/internal/sqldb"
)

// SetBanTerms stores when an account's ban ends, which is never for nil, and whether it hides the name.
func SetBanTerms(ctx context.Context, tx *sqldb.Tx, id string, end *timestamppb.Timestamp, hideName bool) error {
	_, err := tx.Exec(ctx, "UPDATE accounts SET ban_ends_at = $1, name_hidden = $2 WHERE id = $3", optionalMillis(end), hideName, id)
	return during(err, "store the terms of the ban of account %s", id)
}

// EndedBans returns at most limit ids of accounts whose ban has run its time.
func EndedBans(ctx context.Context, q sqldb.Querier, now time.Time, limit int) ([]string, error) {
	found, err := sqldb.Collect(ctx, q, sqldb.Value[string], "SELECT id FROM accounts WHERE ban_ends_at > 0 AND ban_ends_at <= $1 LIMIT $2", now.UnixMilli(), limit)
	return found, during(err, "list the bans that have ended")
}

// SetMuteEnd stores until when an account is muted. Nil ends the mute.
func SetMuteEnd(ctx context.Context, tx *sqldb.Tx, id string, end *timestamppb.Timestamp) error {
	_, err := tx.Exec(ctx, "UPDATE accounts SET mute_ends_at = $1 WHERE id = $2", optionalMillis(end), id)
	return during(err, "store the mute of account %s", id)
}

// SetWarning stores the warning that an account has yet to acknowledge.
func SetWarning(ctx context.Context, tx *sqldb.Tx, id, warning string) error {
	_, err := tx.Exec(ctx, "UPDATE accounts SET warning = $1 WHERE id = $2", warning, id)
	return during(err, "store the warning of account %s", id)
}
