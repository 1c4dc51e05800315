package ledger

import (
	"context"

	"github.com/otys-online/otys/internal/feed"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/store"
)

// triesBatch bounds the daily tries that one transaction adds to the feed.
const triesBatch = 500

// FeedConsumer is the ledger with the feed's cursor, which is behind that of the ratings after an upgrade.
type FeedConsumer struct{ *Ledger }

// Cursor returns the number of the last result that the feed has taken or left out.
func (c FeedConsumer) Cursor(ctx context.Context) (int64, error) {
	progress, err := store.ReadProgress(ctx, c.DB)
	return progress.LastFed, err
}

// feedNext gives the next result its entry, keeps it until its day closes, or leaves it out for good.
func (l *Ledger) feedNext(ctx context.Context, tx *sqldb.Tx, progress *store.Progress, result *rulesv1.MatchResult) error {
	progress.LastFed = result.GetNumber()
	switch info := result.GetInfo(); {
	case isCountedTry(result):
		secret := l.Now().Before(info.GetPractice().GetSecretUntil().AsTime())
		if err := store.AddDailyTry(ctx, tx, result, secret); err != nil || secret {
			return err
		}
	case info.GetUnlisted(), info.GetPractice() != nil:
		return nil
	}
	progress.FeedEnd = feed.Cursor{Result: result.GetNumber()}
	return store.AddToFeed(ctx, tx, progress.FeedEnd, scoringv1.FeedKind_FEED_KIND_RESULT, result.GetNumber())
}

// isCountedTry reports whether a result is on a day's table. A try that was stopped is not, nor one that ended after
// the day had closed, when anybody could read its deal.
func isCountedTry(result *rulesv1.MatchResult) bool {
	try := result.GetInfo().GetPractice()
	return try.GetDay() != "" && len(result.GetResult().GetPlaces()) > 0 && result.GetEndTime().AsTime().Before(try.GetSecretUntil().AsTime())
}

// feedLate adds entries about earlier results. They follow the newest result, so that a reader at any number gets them.
func feedLate(ctx context.Context, tx *sqldb.Tx, progress *store.Progress, kind scoringv1.FeedKind, numbers []int64) error {
	for _, number := range numbers {
		if progress.FeedEnd.Result < progress.LastFed {
			progress.FeedEnd = feed.Cursor{Result: progress.LastFed}
		}
		progress.FeedEnd.Late++
		if err := store.AddToFeed(ctx, tx, progress.FeedEnd, kind, number); err != nil {
			return err
		}
	}
	return nil
}

// feedVoids is part of a rebuild's last step, so that whoever hears of a void finds the ratings without it.
func feedVoids(ctx context.Context, tx *sqldb.Tx, progress *store.Progress) error {
	numbers, err := store.NewlyVoided(ctx, tx, progress.Live)
	if err != nil {
		return err
	}
	return feedLate(ctx, tx, progress, scoringv1.FeedKind_FEED_KIND_VOID, numbers)
}

// FeedDailyTries adds the tries whose day has closed to the feed.
func (l *Ledger) FeedDailyTries(ctx context.Context) error {
	for now := l.Now(); ; {
		if due, err := store.HasDueDailyTries(ctx, l.DB, now); err != nil || !due {
			return err
		}
		err := l.write(ctx, func(tx *sqldb.Tx, progress *store.Progress) error {
			numbers, err := store.OpenDailyTries(ctx, tx, now, triesBatch)
			if err != nil {
				return err
			}
			return feedLate(ctx, tx, progress, scoringv1.FeedKind_FEED_KIND_RESULT, numbers)
		})
		if err != nil {
			return err
		}
	}
}
