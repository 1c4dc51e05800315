package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
)

// NoteBotMove stores that an added house bot answers.
func (s *Store) NoteBotMove(ctx context.Context, botID string, now time.Time) error {
	_, err := s.db.Exec(ctx, `INSERT INTO added_bots (account_id, moved) VALUES ($1, $2)
		ON CONFLICT (account_id) DO UPDATE SET moved = excluded.moved, missed = 0`, botID, now.UnixMilli())
	return failed(err, "note a move of", botID)
}

// NoteBotMiss stores that a match has waited for an added house bot in vain.
func (s *Store) NoteBotMiss(ctx context.Context, botID string, now time.Time) error {
	_, err := s.db.Exec(ctx, `INSERT INTO added_bots (account_id, missed) VALUES ($1, $2)
		ON CONFLICT (account_id) DO UPDATE SET missed = excluded.missed`, botID, now.UnixMilli())
	return failed(err, "note a missed turn of", botID)
}

// LastBotMove reads when an added house bot last moved. That is long ago if it never has.
func (s *Store) LastBotMove(ctx context.Context, botID string) (time.Time, error) {
	moved, err := sqldb.Value[int64](s.db.QueryRow(ctx, "SELECT COALESCE(MAX(moved), 0) FROM added_bots WHERE account_id = $1", botID))
	return time.UnixMilli(moved), failed(err, "read the last move of", botID)
}
