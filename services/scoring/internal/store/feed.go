package store

import (
	"context"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/otys-online/otys/internal/feed"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
)

// FeedEntry is an entry of the feed with the result that it is about.
type FeedEntry struct {
	Cursor feed.Cursor
	Kind   scoringv1.FeedKind
	Result *rulesv1.MatchResult
}

// AddToFeed stores an entry about a result or a daily try.
func AddToFeed(ctx context.Context, tx *sqldb.Tx, at feed.Cursor, kind scoringv1.FeedKind, number int64) error {
	_, err := tx.Exec(ctx, "INSERT INTO feed (after_result, late, kind, number) VALUES ($1, $2, $3, $4)", at.Result, at.Late, int64(kind), number)
	return failedTo("add to the feed", err)
}

// FeedBetween returns the entries after one cursor, up to and including another.
func FeedBetween(ctx context.Context, q sqldb.Querier, after, last feed.Cursor, limit int) ([]FeedEntry, error) {
	entries, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (FeedEntry, error) {
		entry := FeedEntry{Result: &rulesv1.MatchResult{}}
		var data []byte
		if err := row.Scan(&entry.Cursor.Result, &entry.Cursor.Late, &entry.Kind, &data); err != nil {
			return entry, err
		}
		return entry, proto.Unmarshal(data, entry.Result)
	}, `SELECT after_result, late, kind,
			COALESCE((SELECT result FROM results WHERE number = feed.number), (SELECT result FROM daily_tries WHERE number = feed.number))
		FROM feed WHERE (after_result, late) > ($1, $2) AND (after_result, late) <= ($3, $4) ORDER BY after_result, late LIMIT $5`,
		after.Result, after.Late, last.Result, last.Late, limit)
	return entries, failedTo("read the feed", err)
}

// FeedGames returns the games of the same entries, by number. A daily try has none.
func FeedGames(ctx context.Context, q sqldb.Querier, after, last feed.Cursor) (map[int64]career.Game, error) {
	games, err := selectGames(ctx, q, "SELECT number FROM feed WHERE (after_result, late) > ($1, $2) AND (after_result, late) <= ($3, $4)",
		after.Result, after.Late, last.Result, last.Late)
	byNumber := make(map[int64]career.Game, len(games))
	for _, game := range games {
		byNumber[game.Number] = game
	}
	return byNumber, err
}

// NewlyVoided returns the feed's results that are void, but not yet so in the live generation.
func NewlyVoided(ctx context.Context, q sqldb.Querier, live int64) ([]int64, error) {
	numbers, err := sqldb.Collect(ctx, q, sqldb.Value[int64], `SELECT number FROM results WHERE voided
		AND EXISTS (SELECT 1 FROM feed WHERE after_result = results.number AND late = 0)
		AND EXISTS (SELECT 1 FROM seats WHERE generation = $1 AND number = results.number AND unrated_reason <> $2)
		ORDER BY number`, live, int64(scoringv1.UnratedReason_UNRATED_REASON_VOIDED))
	return numbers, failedTo("list the voided results", err)
}

// AddDailyTry stores a try. A secret one is kept for OpenDailyTries.
func AddDailyTry(ctx context.Context, tx *sqldb.Tx, result *rulesv1.MatchResult, secret bool) error {
	data, err := encodeResult(result)
	if err != nil {
		return err
	}
	var until any
	if secret {
		until = result.GetInfo().GetPractice().GetSecretUntil().AsTime().UnixMilli()
	}
	_, err = tx.Exec(ctx, "INSERT INTO daily_tries (number, secret_until, result) VALUES ($1, $2, $3)", result.GetNumber(), until, data)
	return failedTo("store the daily try", err)
}

// HasDueDailyTries reports whether OpenDailyTries would find any.
func HasDueDailyTries(ctx context.Context, q sqldb.Querier, now time.Time) (bool, error) {
	due, err := sqldb.Value[bool](q.QueryRow(ctx, "SELECT EXISTS (SELECT 1 FROM daily_tries WHERE secret_until <= $1)", now.UnixMilli()))
	return due, failedTo("look for daily tries", err)
}

// OpenDailyTries takes the first secret tries whose day has closed, and returns their numbers in order.
func OpenDailyTries(ctx context.Context, tx *sqldb.Tx, now time.Time, limit int) ([]int64, error) {
	numbers, err := sqldb.Collect(ctx, tx, sqldb.Value[int64], `UPDATE daily_tries SET secret_until = NULL WHERE number IN (
		SELECT number FROM daily_tries WHERE secret_until <= $1 ORDER BY secret_until, number LIMIT $2) RETURNING number`, now.UnixMilli(), limit)
	slices.Sort(numbers)
	return numbers, failedTo("open the daily tries", err)
}
