package accounts

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const (
	expiryBatch = 50
	// maxGrace is the most time that guests get to come back to a server that was off.
	maxGrace = 24 * time.Hour
)

// startExpiry deletes the guests whose tokens, and whose bots' tokens, have gone unused for too long.
func (s *Service) startExpiry() {
	lifetime, started := s.config.GuestExpiry, s.Env.Now()
	firstRun := true
	s.Env.Every("expire unused guests", min(max(lifetime/10, time.Second), time.Minute), func(ctx context.Context) error {
		var expiryTime time.Time
		if err := s.DB.Tx(ctx, func(tx *sqldb.Tx) error {
			grace, err := store.GuestGrace(ctx, tx)
			if err != nil {
				return err
			}
			if firstRun {
				grace = grace.AfterStart(started, min(lifetime, maxGrace))
			}
			grace.Seen = s.Env.Now()
			expiryTime = grace.ExpiryTime(grace.Seen)
			return store.SaveGuestGrace(ctx, tx, grace)
		}); err != nil {
			return err
		}
		firstRun = false
		return s.deleteGuests(ctx, expiryTime.Add(-lifetime))
	})
}

func (s *Service) deleteGuests(ctx context.Context, unusedSince time.Time) error {
	for {
		var guestIDs []string
		err := s.DB.Tx(ctx, func(tx *sqldb.Tx) (err error) {
			if guestIDs, err = store.UnusedGuests(ctx, tx, unusedSince, expiryBatch); err != nil {
				return err
			}
			for _, id := range guestIDs {
				if err := s.Delete(ctx, tx, id); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil || len(guestIDs) == 0 {
			return err
		}
		s.departures.Wake(ctx)
	}
}
