package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/season"
)

// AddSeason notes that a season has had a rated game. If the operator has moved its end, the new end is stored.
func AddSeason(ctx context.Context, tx *sqldb.Tx, generation int64, s season.Season) error {
	_, err := tx.Exec(ctx, `INSERT INTO seasons (generation, start_time, end_time) VALUES ($1, $2, $3)
		ON CONFLICT (generation, start_time) DO UPDATE SET end_time = excluded.end_time WHERE seasons.end_time <> excluded.end_time`,
		generation, s.Start.UnixMilli(), s.End.UnixMilli())
	return failedTo("store season "+s.ID(), err)
}

// Seasons returns the seasons that have had a rated game, the latest first. There is at most one for each day.
func Seasons(ctx context.Context, q sqldb.Querier) ([]season.Season, error) {
	seasons, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (season.Season, error) {
		var start, end int64
		err := row.Scan(&start, &end)
		return season.Season{Start: time.UnixMilli(start).UTC(), End: time.UnixMilli(end).UTC()}, err
	}, "SELECT start_time, end_time FROM seasons WHERE generation = "+liveGeneration+" ORDER BY start_time DESC")
	return seasons, failedTo("load the seasons", err)
}
