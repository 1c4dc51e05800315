package store

import (
	"context"
	"math"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/practice/internal/domain/puzzles"
)

const perPoint = 1000

func stored(points float64) int64 { return int64(math.Round(points * perPoint)) }

func ratingOf(points, deviation int64) puzzles.Rating {
	return puzzles.Rating{Points: float64(points) / perPoint, Deviation: float64(deviation) / perPoint}
}

func oneIf(condition bool) int64 {
	if condition {
		return 1
	}
	return 0
}

// PuzzleRatings returns the ratings that tries have moved: of the puzzles named, or with none, of all.
func PuzzleRatings(ctx context.Context, q sqldb.Querier, ids ...string) (map[string]puzzles.Rating, error) {
	query, args := "SELECT puzzle_id, points, deviation FROM puzzle_ratings", []any(nil)
	if len(ids) > 0 {
		query, args = query+" WHERE puzzle_id "+sqldb.In(q, "$1"), []any{sqldb.List(ids)}
	}
	ratings := map[string]puzzles.Rating{}
	_, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (id string, err error) {
		var points, deviation int64
		err = row.Scan(&id, &points, &deviation)
		ratings[id] = ratingOf(points, deviation)
		return id, err
	}, query, args...)
	return ratings, during(err, "load the ratings of puzzles")
}

// SetPuzzleRating stores a shipped puzzle's rating.
func SetPuzzleRating(ctx context.Context, tx *sqldb.Tx, id string, r puzzles.Rating) error {
	_, err := tx.Exec(ctx, `INSERT INTO puzzle_ratings (puzzle_id, points, deviation) VALUES ($1, $2, $3)
		ON CONFLICT (puzzle_id) DO UPDATE SET points = $2, deviation = $3`, id, stored(r.Points), stored(r.Deviation))
	return during(err, "store the rating of puzzle %s", id)
}

// PuzzleTries returns an account's tries at the shipped puzzles, whose number bounds them.
func PuzzleTries(ctx context.Context, q sqldb.Querier, accountID string) (puzzles.Tries, error) {
	tries, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (t puzzles.Try, err error) {
		var solved, points, deviation, counted int64
		err = row.Scan(&t.PuzzleID, &solved, &points, &deviation, &t.Change, &counted)
		t.Solved, t.Rating, t.Time = solved != 0, ratingOf(points, deviation), time.UnixMilli(counted)
		return t, err
	}, "SELECT puzzle_id, solved, points, deviation, change, counted FROM puzzle_tries WHERE account_id = $1 ORDER BY number", accountID)
	return tries, during(err, "load the tries at puzzles")
}

// AddPuzzleTry stores a try after an account's others. It reports false if the account has tried the puzzle, or is hidden.
func AddPuzzleTry(ctx context.Context, tx *sqldb.Tx, accountID string, t puzzles.Try) (bool, error) {
	added, err := tx.Exec(ctx, `INSERT INTO puzzle_tries (account_id, puzzle_id, number, solved, points, deviation, change, counted)
		SELECT CAST($1 AS TEXT), CAST($2 AS TEXT), (SELECT COUNT(*) FROM puzzle_tries WHERE account_id = $1),
			CAST($3 AS BIGINT), CAST($4 AS BIGINT), CAST($5 AS BIGINT), CAST($6 AS BIGINT), CAST($7 AS BIGINT)
		WHERE NOT EXISTS (SELECT 1 FROM hidden_accounts WHERE account_id = $1) ON CONFLICT DO NOTHING`,
		accountID, t.PuzzleID, oneIf(t.Solved), stored(t.Rating.Points), stored(t.Rating.Deviation), int64(t.Change), t.Time.UnixMilli())
	return added > 0, during(err, "store a try at puzzle %s", t.PuzzleID)
}

// ErasePuzzles removes an account's tries, and the puzzles from its games.
func ErasePuzzles(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	for _, table := range []string{"puzzle_tries", "own_puzzles", "searched_matches"} {
		if _, err := tx.Exec(ctx, "DELETE FROM "+table+" WHERE account_id = $1", accountID); err != nil {
			return during(err, "erase the %s of account %s", table, accountID)
		}
	}
	return nil
}
