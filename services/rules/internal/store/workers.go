package store

import (
	"context"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// Worker is one open turn stream of a bot account.
type Worker struct {
	ID        string
	AccountID string
	Capacity  int32
}

// RenewWorkers notes that some workers are connected now, and deletes those last seen before expiry.
func (s *Store) RenewWorkers(ctx context.Context, workers []Worker, now, expiry time.Time) error {
	rows := make([][]any, len(workers))
	for i, worker := range workers {
		rows[i] = []any{worker.ID, worker.AccountID, worker.Capacity, now.UnixMilli(), now.UnixMilli()}
	}
	return failed(s.db.TxReadCommitted(ctx, func(tx *sqldb.Tx) error {
		if err := tx.Insert(ctx, "workers (id, account_id, capacity, joined, seen)", rows, "ON CONFLICT (id) DO UPDATE SET seen = excluded.seen"); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, "DELETE FROM workers WHERE seen < $1", expiry.UnixMilli())
		return err
	}), "renew bot workers")
}

// RemoveWorker forgets a worker at once.
func (s *Store) RemoveWorker(ctx context.Context, id string) error {
	_, err := s.db.Exec(ctx, "DELETE FROM workers WHERE id = $1", id)
	return failed(err, "remove a bot worker")
}

// Workers reads the workers of some accounts, on every replica.
func (s *Store) Workers(ctx context.Context, accountIDs []string) ([]Worker, error) {
	workers, err := sqldb.Collect(ctx, s.db, func(row sqldb.Row) (w Worker, err error) {
		err = row.Scan(&w.ID, &w.AccountID, &w.Capacity)
		return w, err
	}, "SELECT id, account_id, capacity FROM workers WHERE account_id "+sqldb.In(s.db, "$1")+" ORDER BY id", sqldb.List(accountIDs))
	return workers, failed(err, "list bot workers")
}

// ConnectedBots sums up the workers seen since a time: those of some accounts, or of all if none is named.
// If an added house bot has missed a turn after missedAfter, the workers that were there for all of the wait are left out.
func (s *Store) ConnectedBots(ctx context.Context, accountIDs []string, since, missedAfter time.Time, limit int) ([]*rulesv1.ConnectedBot, error) {
	bots, err := sqldb.Collect(ctx, s.db, func(row sqldb.Row) (*rulesv1.ConnectedBot, error) {
		bot := &rulesv1.ConnectedBot{}
		return bot, row.Scan(&bot.AccountId, &bot.Workers, &bot.Capacity, &bot.Matches)
	}, `
		SELECT account_id, COUNT(*), CAST(SUM(capacity) AS BIGINT),
			(SELECT COUNT(*) FROM listings WHERE list = '`+ownListPrefix+`' || workers.account_id AND result = 0)
		FROM workers WHERE seen >= $1 AND ($2 OR account_id `+sqldb.In(s.db, "$3")+`)
			AND NOT EXISTS (SELECT 1 FROM added_bots WHERE added_bots.account_id = workers.account_id AND missed > $5 AND joined <= missed - $6)
		GROUP BY account_id ORDER BY account_id LIMIT $4`,
		since.UnixMilli(), len(accountIDs) == 0, sqldb.List(accountIDs), limit, missedAfter.UnixMilli(), match.WorkerPatience.Milliseconds())
	return bots, failed(err, "list connected bots")
}
