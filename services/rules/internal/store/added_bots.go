package store

import (
	"context"
	"time"
)

// BotActivity has the times of an added house bot's latest answers. They are long ago if it has given none.
type BotActivity struct {
	// Behind is that of the latest answer that came late.
	Answered, Behind time.Time
}

// NoteBotAnswer stores that an added house bot answers.
func (s *Store) NoteBotAnswer(ctx context.Context, botID string, now time.Time, late bool) error {
	var behind int64
	if late {
		behind = now.UnixMilli()
	}
	_, err := s.db.Exec(ctx, `INSERT INTO added_bots (account_id, moved, behind) VALUES ($1, $2, $3)
		ON CONFLICT (account_id) DO UPDATE SET moved = excluded.moved, missed = 0, behind = COALESCE(NULLIF(excluded.behind, 0), added_bots.behind)`,
		botID, now.UnixMilli(), behind)
	return failed(err, "note an answer of", botID)
}

// NoteBotMiss stores that a match has waited for an added house bot in vain.
func (s *Store) NoteBotMiss(ctx context.Context, botID string, now time.Time) error {
	_, err := s.db.Exec(ctx, `INSERT INTO added_bots (account_id, missed) VALUES ($1, $2)
		ON CONFLICT (account_id) DO UPDATE SET missed = excluded.missed`, botID, now.UnixMilli())
	return failed(err, "note a missed turn of", botID)
}

// BotActivity reads what NoteBotAnswer has stored.
func (s *Store) BotActivity(ctx context.Context, botID string) (BotActivity, error) {
	var answered, behind int64
	err := s.db.QueryRow(ctx, "SELECT COALESCE(MAX(moved), 0), COALESCE(MAX(behind), 0) FROM added_bots WHERE account_id = $1", botID).Scan(&answered, &behind)
	return BotActivity{Answered: time.UnixMilli(answered), Behind: time.UnixMilli(behind)}, failed(err, "read the last answers of", botID)
}
