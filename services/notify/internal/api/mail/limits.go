package mail

import (
	"context"
	"math"

	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/domain/mail"
	"github.com/otys-online/otys/services/notify/internal/store"
)

// limitAsker refuses a caller who asks for too many links.
func (s *Service) limitAsker(ctx context.Context, q sqldb.Querier, limit mail.Limit, asker string) error {
	if s.config.NoRateLimits {
		return nil
	}
	wait, err := store.TakeMailAllowance(ctx, q, limit, asker, s.Env.Now())
	if err == nil && wait > 0 {
		return refusal.TooManyMails(int(math.Ceil(wait.Seconds())))
	}
	return err
}

// receiverHasRoom counts a link against its receiver's limits. These protect outsiders, and so are never lifted.
func (s *Service) receiverHasRoom(ctx context.Context, q sqldb.Querier, limits []mail.Limit, receiver string) (bool, error) {
	for _, limit := range limits {
		if wait, err := store.TakeMailAllowance(ctx, q, limit, receiver, s.Env.Now()); err != nil || wait > 0 {
			return false, err
		}
	}
	return true, nil
}
