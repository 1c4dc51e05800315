package store

import (
	"context"
	"encoding/json"
	"time"

	"github.com/otys-online/otys/internal/ai/puzzle"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/practice/internal/domain/puzzles"
)

// OwnPuzzle is a puzzle from one person's game.
type OwnPuzzle struct {
	puzzle.Puzzle
	MatchID string
	// Try is nil until they have tried it. It has no rating.
	Try *puzzles.Try
}

// OwnPuzzles returns an account's puzzles, the latest game first: those named, or with none, all.
func OwnPuzzles(ctx context.Context, q sqldb.Querier, accountID string, ids ...string) ([]OwnPuzzle, error) {
	query, args := "SELECT match_id, puzzle, solved, counted FROM own_puzzles WHERE account_id = $1", []any{accountID}
	if len(ids) > 0 {
		query, args = query+" AND puzzle_id "+sqldb.In(q, "$2"), append(args, sqldb.List(ids))
	}
	own, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (p OwnPuzzle, err error) {
		var text []byte
		var solved, counted int64
		if err = row.Scan(&p.MatchID, &text, &solved, &counted); err != nil {
			return p, err
		}
		if err = json.Unmarshal(text, &p.Puzzle); counted != 0 {
			p.Try = &puzzles.Try{PuzzleID: p.ID, Solved: solved != 0, Time: time.UnixMilli(counted)}
		}
		return p, err
	}, query+" ORDER BY played DESC, puzzle_id", args...)
	return own, during(err, "load the puzzles from an account's games")
}

// AddOwnPuzzles stores what was found in a match, and keeps only so many of the account's puzzles.
func AddOwnPuzzles(ctx context.Context, tx *sqldb.Tx, accountID, matchID string, played time.Time, found []puzzle.Puzzle, kept int) error {
	for _, p := range found {
		text, err := json.Marshal(p)
		if err == nil {
			_, err = tx.Exec(ctx, `INSERT INTO own_puzzles (account_id, puzzle_id, match_id, played, puzzle) VALUES ($1, $2, $3, $4, $5)
				ON CONFLICT DO NOTHING`, accountID, p.ID, matchID, played.UnixMilli(), string(text))
		}
		if err != nil {
			return during(err, "store puzzle %s", p.ID)
		}
	}
	_, err := tx.Exec(ctx, `DELETE FROM own_puzzles WHERE account_id = $1 AND puzzle_id NOT IN
		(SELECT puzzle_id FROM own_puzzles WHERE account_id = $1 ORDER BY played DESC, puzzle_id LIMIT $2)`, accountID, kept)
	return during(err, "drop an account's oldest puzzles")
}

// CountOwnTry notes how a try went, unless the puzzle has been tried.
func CountOwnTry(ctx context.Context, q sqldb.Querier, accountID string, t puzzles.Try) error {
	_, err := q.Exec(ctx, "UPDATE own_puzzles SET solved = $3, counted = $4 WHERE account_id = $1 AND puzzle_id = $2 AND counted = 0",
		accountID, t.PuzzleID, oneIf(t.Solved), t.Time.UnixMilli())
	return during(err, "store a try at puzzle %s", t.PuzzleID)
}

// SearchedMatches lists those of an account's latest matches that have been searched.
func SearchedMatches(ctx context.Context, q sqldb.Querier, accountID string) ([]string, error) {
	ids, err := sqldb.Collect(ctx, q, sqldb.Value[string], "SELECT match_id FROM searched_matches WHERE account_id = $1", accountID)
	return ids, during(err, "list the matches that were searched")
}

// MarkSearched notes a match, and forgets those that are no longer among the latest. It reports false if the match
// has been searched, or the account is hidden.
func MarkSearched(ctx context.Context, tx *sqldb.Tx, accountID, matchID string, latest []string) (bool, error) {
	_, err := tx.Exec(ctx, "DELETE FROM searched_matches WHERE account_id = $1 AND NOT (match_id "+sqldb.In(tx, "$2")+")", accountID, sqldb.List(latest))
	if err != nil {
		return false, during(err, "forget the old matches that were searched")
	}
	added, err := tx.Exec(ctx, `INSERT INTO searched_matches (account_id, match_id) SELECT CAST($1 AS TEXT), CAST($2 AS TEXT)
		WHERE NOT EXISTS (SELECT 1 FROM hidden_accounts WHERE account_id = $1) ON CONFLICT DO NOTHING`, accountID, matchID)
	return added > 0, during(err, "note that match %s was searched", matchID)
}
