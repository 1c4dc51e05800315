package quota

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
)

// familiarFor is how long an address stays familiar to an account after its password was last given there.
const familiarFor = 90 * 24 * time.Hour

// Address names the caller's network.
func Address(ctx context.Context) string { return identity.From(ctx).Address }

// MakeFamiliar notes that an account's holder is at the caller's address. The note expires as an allowance does.
func (l *Limiter) MakeFamiliar(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	if l.off {
		return nil
	}
	_, err := tx.Exec(ctx, "INSERT INTO allowances (hash, used, reset_at) VALUES ($1, 0, $2) ON CONFLICT (hash) DO UPDATE SET reset_at = excluded.reset_at",
		familiarHash(ctx, accountID), l.env.Now().Add(familiarFor).UnixMilli())
	return err
}

// IsFamiliar reports whether an account's holder has been at the caller's address of late.
func (l *Limiter) IsFamiliar(ctx context.Context, accountID string) (bool, error) {
	var notes int
	err := l.db.QueryRow(ctx, "SELECT COUNT(*) FROM allowances WHERE hash = $1 AND reset_at > $2",
		familiarHash(ctx, accountID), l.env.Now().UnixMilli()).Scan(&notes)
	return notes > 0, err
}

func familiarHash(ctx context.Context, accountID string) string {
	return secrets.Hash("familiar\n" + accountID + " " + Address(ctx))
}
