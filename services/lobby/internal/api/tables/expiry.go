package tables

import (
	"context"
	"errors"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
	"github.com/otys-online/otys/services/lobby/internal/store"
)

const deleteBatch = 5000

func (s *Service) expireDue(ctx context.Context) error {
	now := s.env.Now()
	due, err := store.DueTableIDs(ctx, s.db, table.Open, now, sweepBatch)
	for _, id := range due {
		_, failure := s.change(ctx, id, func(_ *sqldb.Tx, t *table.Table) error {
			t.Expire(now)
			return nil
		})
		err = errors.Join(err, failure)
	}
	return err
}

func (s *Service) deleteOld(ctx context.Context) error {
	now := s.env.Now()
	due, err := store.DueTableIDs(ctx, s.db, table.Closed, now, deleteBatch)
	if len(due) > 0 {
		err = s.db.Tx(ctx, func(tx *sqldb.Tx) error { return store.DeleteTables(ctx, tx, due) })
	}
	return errors.Join(err, store.DeleteOldChallengeRows(ctx, s.db, now.Add(-table.ChallengeMemory)))
}

// loadAndRenew returns a table, and puts off its expiry if one of the viewers sits there.
func (s *Service) loadAndRenew(ctx context.Context, request reference, viewerIDs []string) (*table.Table, error) {
	t, err := s.load(ctx, request)
	if err != nil || !t.Renew(viewerIDs, s.env.Now()) {
		return t, err
	}
	return s.change(ctx, t.ID, func(_ *sqldb.Tx, t *table.Table) error {
		t.Renew(viewerIDs, s.env.Now())
		return nil
	})
}
