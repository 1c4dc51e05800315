package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
)

// QueuedReview is a game that has no review yet.
type QueuedReview struct {
	ID, Asker, Record string
}

// ReviewProgress says how far a queued review has come.
type ReviewProgress struct {
	// Ahead counts the games that were queued before it.
	Ahead, Percent int32
}

// ProgressOfReview returns nil for a game that is not in the queue.
func ProgressOfReview(ctx context.Context, q sqldb.Querier, id string) (*ReviewProgress, error) {
	var p ReviewProgress
	err := q.QueryRow(ctx, `
		SELECT (SELECT COUNT(*) FROM review_queue earlier WHERE earlier.number < r.number), percent
		FROM review_queue r WHERE id = $1`, id).Scan(&p.Ahead, &p.Percent)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return &p, during(err, "read a review's progress")
}

// CountQueuedReviews counts the games in the queue, and those of one asker.
func CountQueuedReviews(ctx context.Context, q sqldb.Querier, asker string) (all, own int, err error) {
	err = q.QueryRow(ctx, "SELECT COUNT(*), COUNT(CASE WHEN asker = $1 THEN 1 END) FROM review_queue", asker).Scan(&all, &own)
	return all, own, during(err, "count the queued reviews")
}

// QueueReview adds a game at the end of the queue, unless it is there.
func QueueReview(ctx context.Context, tx *sqldb.Tx, r QueuedReview) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO review_queue (id, number, asker, record)
		VALUES ($1, (SELECT COALESCE(MAX(number), 0) + 1 FROM review_queue), $2, $3) ON CONFLICT DO NOTHING`, r.ID, r.Asker, r.Record)
	return during(err, "queue a review")
}

// LeaseReviews takes the first games that no replica has, until a time.
func LeaseReviews(ctx context.Context, q sqldb.Querier, count int, now, until time.Time) (taken []QueuedReview, err error) {
	free, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (r QueuedReview, err error) {
		err = row.Scan(&r.ID, &r.Asker, &r.Record)
		return r, err
	}, "SELECT id, asker, record FROM review_queue WHERE lease <= $1 ORDER BY number LIMIT $2", now.UnixMilli(), count)
	if err != nil {
		return nil, during(err, "list the queued reviews")
	}
	for _, r := range free {
		won, err := q.Exec(ctx, "UPDATE review_queue SET lease = $1, percent = 0 WHERE id = $2 AND lease <= $3", until.UnixMilli(), r.ID, now.UnixMilli())
		if err != nil {
			return nil, during(err, "take a queued review")
		}
		if won > 0 {
			taken = append(taken, r)
		}
	}
	return taken, nil
}

// RenewReviewLeases keeps some games from the other replicas until a later time.
func RenewReviewLeases(ctx context.Context, q sqldb.Querier, ids []string, until time.Time) error {
	_, err := q.Exec(ctx, "UPDATE review_queue SET lease = $1 WHERE id "+sqldb.In(q, "$2"), until.UnixMilli(), sqldb.List(ids))
	return during(err, "renew the leases of reviews")
}

// SetReviewPercent notes a review's progress.
func SetReviewPercent(ctx context.Context, q sqldb.Querier, id string, percent int32) error {
	_, err := q.Exec(ctx, "UPDATE review_queue SET percent = $1 WHERE id = $2", int64(percent), id)
	return during(err, "note a review's progress")
}

// DropQueuedReview takes a game out of the queue.
func DropQueuedReview(ctx context.Context, q sqldb.Querier, id string) error {
	_, err := q.Exec(ctx, "DELETE FROM review_queue WHERE id = $1", id)
	return during(err, "take a review out of the queue")
}
