package store

import (
	"context"

	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// DailyDeal reads a day's deal.
func (s *Store) DailyDeal(ctx context.Context, day string) (deal match.DailyDeal, err error) {
	err = s.db.QueryRow(ctx, "SELECT record, seat, bot_seed FROM daily_deals WHERE day = $1", day).Scan(&deal.Record, &deal.Seat, &deal.BotSeed)
	return deal, failed(err, "load the deal of", day)
}

// KeepDailyDeal stores a day's deal unless it has one, and returns the one that it then has.
func (s *Store) KeepDailyDeal(ctx context.Context, day string, deal match.DailyDeal) (match.DailyDeal, error) {
	_, err := s.db.Exec(ctx, "INSERT INTO daily_deals (day, record, seat, bot_seed) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
		day, deal.Record, int64(deal.Seat), deal.BotSeed)
	if err != nil {
		return match.DailyDeal{}, failed(err, "store the deal of", day)
	}
	return s.DailyDeal(ctx, day)
}
