package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
)

// TakeAllowance counts one use of a rate limit, and reports false if most are used already. A period starts at its first use.
func TakeAllowance(ctx context.Context, q sqldb.Querier, hash string, most int, period time.Duration, now time.Time) (bool, error) {
	changed, err := q.Exec(ctx, `
		INSERT INTO allowances AS a (hash, used, reset_at) VALUES ($1, 1, $2)
		ON CONFLICT (hash) DO UPDATE SET
			used = CASE WHEN a.reset_at <= $3 THEN 1 ELSE a.used + 1 END,
			reset_at = CASE WHEN a.reset_at <= $3 THEN excluded.reset_at ELSE a.reset_at END
		WHERE a.reset_at <= $3 OR a.used < $4`, hash, now.Add(period).UnixMilli(), now.UnixMilli(), most)
	return changed > 0, during(err, "count against a rate limit")
}

// ReturnAllowance undoes one TakeAllowance.
func ReturnAllowance(ctx context.Context, q sqldb.Querier, hash string) error {
	_, err := q.Exec(ctx, "UPDATE allowances SET used = used - 1 WHERE hash = $1 AND used > 0", hash)
	return during(err, "give back a use of a rate limit")
}

// AllowanceReset returns when an allowance's period ends. That is in the past if none has begun.
func AllowanceReset(ctx context.Context, q sqldb.Querier, hash string) (time.Time, error) {
	var resetAt int64
	err := q.QueryRow(ctx, "SELECT COALESCE(MAX(reset_at), 0) FROM allowances WHERE hash = $1", hash).Scan(&resetAt)
	return time.UnixMilli(resetAt), during(err, "read a rate limit")
}

// SetAllowanceReset starts or extends a period without counting a use.
func SetAllowanceReset(ctx context.Context, q sqldb.Querier, hash string, reset time.Time) error {
	_, err := q.Exec(ctx, "INSERT INTO allowances (hash, used, reset_at) VALUES ($1, 0, $2) ON CONFLICT (hash) DO UPDATE SET reset_at = excluded.reset_at",
		hash, reset.UnixMilli())
	return during(err, "extend a rate limit's period")
}

// DeleteOldAllowances removes those whose period has ended.
func DeleteOldAllowances(ctx context.Context, q sqldb.Querier, now time.Time) error {
	_, err := q.Exec(ctx, "DELETE FROM allowances WHERE reset_at <= $1", now.UnixMilli())
	return during(err, "delete old rate limits")
}
