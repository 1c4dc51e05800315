package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/practice/internal/domain/daily"
)

const (
	tryColumns = "account_id, day, match_id, outcome, prestige, bot_prestige, rounds, ended"
	// onTable chooses the tries that count on the day $1.
	onTable = ` FROM daily_tries WHERE day = $1 AND score IS NOT NULL
		AND NOT EXISTS (SELECT 1 FROM hidden_accounts WHERE hidden_accounts.account_id = daily_tries.account_id)`
)

// scanTry reads the tryColumns, and any that follow them into more.
func scanTry(row sqldb.Row, more ...any) (t daily.Try, err error) {
	var ended int64
	err = row.Scan(append([]any{&t.AccountID, &t.Day, &t.MatchID, &t.Outcome, &t.Prestige, &t.BotPrestige, &t.Rounds, &ended}, more...)...)
	t.Ended = time.UnixMilli(ended)
	return t, err
}

func selectTries(ctx context.Context, q sqldb.Querier, condition string, args ...any) ([]daily.Try, error) {
	tries, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (daily.Try, error) { return scanTry(row) },
		"SELECT "+tryColumns+" FROM daily_tries WHERE "+condition, args...)
	return tries, during(err, "load daily tries")
}

// AddTry stores a try that begins, unless the account has one for that day, or is hidden.
func AddTry(ctx context.Context, q sqldb.Querier, t daily.Try) error {
	_, err := q.Exec(ctx, `INSERT INTO daily_tries (account_id, day, match_id) SELECT CAST($1 AS TEXT), CAST($2 AS BIGINT), CAST($3 AS TEXT)
		WHERE NOT EXISTS (SELECT 1 FROM hidden_accounts WHERE account_id = $1) ON CONFLICT DO NOTHING`, t.AccountID, int64(t.Day), t.MatchID)
	return during(err, "store a daily try")
}

// FindTry returns an account's try of a day.
func FindTry(ctx context.Context, q sqldb.Querier, accountID string, day daily.Day) (daily.Try, bool, error) {
	t, err := scanTry(q.QueryRow(ctx, "SELECT "+tryColumns+" FROM daily_tries WHERE account_id = $1 AND day = $2", accountID, int64(day)))
	if errors.Is(err, sql.ErrNoRows) {
		return t, false, nil
	}
	return t, err == nil, during(err, "load a daily try")
}

// FinishTry stores how a try went, unless it has an outcome already.
func FinishTry(ctx context.Context, q sqldb.Querier, t daily.Try) error {
	var score sql.NullInt64
	score.Int64, score.Valid = t.Score()
	_, err := q.Exec(ctx, `UPDATE daily_tries SET outcome = $4, prestige = $5, bot_prestige = $6, rounds = $7, ended = $8, score = $9
		WHERE account_id = $1 AND day = $2 AND match_id = $3 AND outcome = 0`,
		t.AccountID, int64(t.Day), t.MatchID, int64(t.Outcome), int64(t.Prestige), int64(t.BotPrestige), int64(t.Rounds), t.Ended.UnixMilli(), score)
	return during(err, "store the outcome of a daily try")
}

// TriesInProgress returns some of those that have no outcome, of the days up to one.
func TriesInProgress(ctx context.Context, q sqldb.Querier, through daily.Day, limit int) ([]daily.Try, error) {
	return selectTries(ctx, q, "outcome = 0 AND day <= $1 LIMIT $2", int64(through), limit)
}

// TriesOf returns an account's latest tries.
func TriesOf(ctx context.Context, q sqldb.Querier, accountID string, limit int) ([]daily.Try, error) {
	return selectTries(ctx, q, "account_id = $1 ORDER BY day DESC LIMIT $2", accountID, limit)
}

// DaysPlayedOut returns the days whose deal an account played to its end, in rising order. The calendar bounds them.
func DaysPlayedOut(ctx context.Context, q sqldb.Querier, accountID string) ([]daily.Day, error) {
	days, err := sqldb.Collect(ctx, q, sqldb.Value[daily.Day], "SELECT day FROM daily_tries WHERE account_id = $1 AND outcome IN ($2, $3, $4) ORDER BY day",
		accountID, int64(daily.Won), int64(daily.Drawn), int64(daily.Lost))
	return days, during(err, "load the days of a streak")
}

// CountTable returns how many tries are on a day's table, and how many of those are above a score.
func CountTable(ctx context.Context, q sqldb.Querier, day daily.Day, score int64) (all, above int32, err error) {
	err = q.QueryRow(ctx, "SELECT COUNT(*), COUNT(*) FILTER (WHERE score > $2)"+onTable, int64(day), score).Scan(&all, &above)
	return all, above, during(err, "count the table of %s", day)
}

// Ranked is a try on a table.
type Ranked struct {
	daily.Try
	Rank int32
}

// Table returns a part of a day's table. Unless among is nil, it ranks only those accounts.
func Table(ctx context.Context, q sqldb.Querier, day daily.Day, among []string, offset, limit int) ([]Ranked, error) {
	query, args := "SELECT "+tryColumns+", RANK() OVER (ORDER BY score DESC)"+onTable, []any{int64(day), limit, offset}
	if among != nil {
		query, args = query+" AND account_id "+sqldb.In(q, "$4"), append(args, sqldb.List(among))
	}
	table, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (r Ranked, err error) {
		r.Try, err = scanTry(row, &r.Rank)
		return r, err
	}, query+" ORDER BY score DESC, ended, account_id LIMIT $2 OFFSET $3", args...)
	return table, during(err, "load the table of %s", day)
}

// EraseTries removes all of an account's tries.
func EraseTries(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	_, err := tx.Exec(ctx, "DELETE FROM daily_tries WHERE account_id = $1", accountID)
	return during(err, "erase the daily tries of account %s", accountID)
}
