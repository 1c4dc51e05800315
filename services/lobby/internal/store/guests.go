package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/account"
)

// UnusedGuests returns at most limit ids of guests that were last used before a time. One with a role is kept.
func UnusedGuests(ctx context.Context, q sqldb.Querier, before time.Time, limit int) ([]string, error) {
	found, err := sqldb.Collect(ctx, q, sqldb.Value[string], "SELECT id FROM accounts WHERE kind = $1 AND deleted = FALSE AND used_at < $2 AND role = 0 LIMIT $3",
		int64(account.Guest), before.UnixMilli(), limit)
	return found, during(err, "list unused guests")
}

// GuestGrace returns the stored grace.
func GuestGrace(ctx context.Context, q sqldb.Querier) (account.Grace, error) {
	var seen, began, end int64
	err := q.QueryRow(ctx, "SELECT seen_at, outage_began_at, ends_at FROM guest_grace").Scan(&seen, &began, &end)
	return account.Grace{Seen: time.UnixMilli(seen), OutageBegan: time.UnixMilli(began), End: time.UnixMilli(end)}, during(err, "load the guests' grace")
}

// SaveGuestGrace replaces the stored grace.
func SaveGuestGrace(ctx context.Context, tx *sqldb.Tx, grace account.Grace) error {
	_, err := tx.Exec(ctx, "UPDATE guest_grace SET seen_at = $1, outage_began_at = $2, ends_at = $3",
		grace.Seen.UnixMilli(), grace.OutageBegan.UnixMilli(), grace.End.UnixMilli())
	return during(err, "store the guests' grace")
}
