package store

import (
	"context"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/fairplay"
)

// Tallies returns an account's tallies from a result on, by the result's number.
func Tallies(ctx context.Context, q sqldb.Querier, accountID string, from int64) (map[int64]fairplay.Tally, error) {
	type numbered struct {
		number int64
		fairplay.Tally
	}
	rows, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (t numbered, err error) {
		err = row.Scan(&t.number, &t.Turns, &t.Agreed, &t.Score)
		t.Games = min(t.Turns, 1)
		return t, err
	}, "SELECT number, turns, agreed, score FROM tallies WHERE account_id = $1 AND number >= $2", accountID, from)
	tallies := map[int64]fairplay.Tally{}
	for _, row := range rows {
		tallies[row.number] = row.Tally
	}
	return tallies, failedTo("load the tallies of "+accountID, err)
}

// FinishJudging stores a result's tallies, given by account, and takes it out of the queue.
func FinishJudging(ctx context.Context, tx *sqldb.Tx, number int64, tallies map[string]fairplay.Tally) error {
	var rows [][]any
	for accountID, t := range tallies {
		rows = append(rows, []any{accountID, number, t.Turns, t.Agreed, t.Score})
	}
	err := tx.Insert(ctx, "tallies (account_id, number, turns, agreed, score)", rows, "ON CONFLICT DO NOTHING")
	if err == nil {
		_, err = tx.Exec(ctx, "DELETE FROM judging_queue WHERE number = $1", number)
	}
	return failedTo("store the tallies", err)
}

// DeleteTallies erases what was measured of some accounts.
func DeleteTallies(ctx context.Context, q sqldb.Querier, accountIDs []string) error {
	if len(accountIDs) == 0 {
		return nil
	}
	_, err := q.Exec(ctx, "DELETE FROM tallies WHERE account_id "+sqldb.In(q, "$1"), sqldb.List(accountIDs))
	return failedTo("delete tallies", err)
}
