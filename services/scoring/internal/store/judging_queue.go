package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// QueueForJudging adds as many of some results as leave the queue within a size. Those that it has can become urgent.
func QueueForJudging(ctx context.Context, tx *sqldb.Tx, numbers []int64, urgent bool, size int) error {
	var queued int
	if err := tx.QueryRow(ctx, "SELECT COUNT(*) FROM judging_queue").Scan(&queued); err != nil {
		return failedTo("count the games to judge", err)
	}
	var rows [][]any
	for _, number := range numbers[:min(len(numbers), max(size-queued, 0))] {
		rows = append(rows, []any{number, urgent, 0})
	}
	return failedTo("queue games to judge", tx.Insert(ctx, "judging_queue (number, urgent, lease)", rows,
		"ON CONFLICT (number) DO UPDATE SET urgent = TRUE WHERE excluded.urgent AND NOT judging_queue.urgent"))
}

// LeaseForJudging takes the first result that no replica has, until a time. It returns nil if there is none.
func LeaseForJudging(ctx context.Context, q sqldb.Querier, now, until time.Time) (*rulesv1.MatchResult, error) {
	for {
		result, err := scanMatchResult(q.QueryRow(ctx, `SELECT result FROM results WHERE number =
			(SELECT number FROM judging_queue WHERE lease <= $1 ORDER BY urgent DESC, number DESC LIMIT 1)`, now.UnixMilli()))
		if errors.Is(err, sql.ErrNoRows) {
			return nil, nil
		} else if err != nil {
			return nil, failedTo("look for a game to judge", err)
		}
		won, err := q.Exec(ctx, "UPDATE judging_queue SET lease = $1 WHERE number = $2 AND lease <= $3", until.UnixMilli(), result.GetNumber(), now.UnixMilli())
		if err != nil || won > 0 {
			return result, failedTo("take a game to judge", err)
		}
	}
}
