package accounts

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/platform"
	"github.com/otys-online/otys/services/internal/sqldb"
)

const (
	expiryPause = time.Second
	expiryBatch = 50
	// expiryGrace lets guests come back to a server that has been off for long, as one at home may be.
	expiryGrace = 24 * time.Hour
)

// ExpireGuests deletes the guests whose tokens, and whose bots' tokens, have not been used for a time.
func ExpireGuests(env *platform.Env, db *sqldb.DB, store Store, after time.Duration) {
	unused := func(ctx context.Context, q sqldb.Querier) ([]string, error) {
		return sqldb.Collect(ctx, q, sqldb.Value[string], "SELECT id FROM accounts WHERE kind = $1 AND deleted = FALSE AND used_at < $2 LIMIT $3",
			int64(Guest), env.Now().Add(-after).UnixMilli(), expiryBatch)
	}
	graceEnd := env.Now().Add(min(after, expiryGrace))
	env.Every("expire unused guests", expiryPause, func(ctx context.Context) error {
		if env.Now().Before(graceEnd) {
			return nil
		}
		// Most looks find nobody, and need no transaction.
		if guestIDs, err := unused(ctx, db); err != nil || len(guestIDs) == 0 {
			return err
		}
		return db.Tx(ctx, func(tx *sqldb.Tx) error {
			guestIDs, err := unused(ctx, tx)
			if err != nil {
				return err
			}
			for _, id := range guestIDs {
				if err := store.Delete(ctx, tx, id); err != nil {
					return err
				}
			}
			return nil
		})
	})
}
