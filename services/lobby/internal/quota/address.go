package quota

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/identity"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/secrets"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

// familiarFor is how long an address stays familiar to an account after its password was last given there.
const familiarFor = 90 * 24 * time.Hour

// Address names the caller's network.
func Address(ctx context.Context) string { return identity.From(ctx).Address }

// MakeFamiliar records that an account's holder gave their password at the caller's address. It is stored as an
// allowance with no uses, so that it expires in the same way.
func (l *Limiter) MakeFamiliar(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	if l.off {
		return nil
	}
	return store.SetAllowanceReset(ctx, tx, familiarHash(ctx, accountID), l.env.Now().Add(familiarFor))
}

// IsFamiliar reports whether an account's holder has recently given their password at the caller's address.
func (l *Limiter) IsFamiliar(ctx context.Context, accountID string) (bool, error) {
	until, err := store.AllowanceReset(ctx, l.db, familiarHash(ctx, accountID))
	return until.After(l.env.Now()), err
}

func familiarHash(ctx context.Context, accountID string) string {
	return secrets.Hash("familiar\n" + accountID + " " + Address(ctx))
}
