package store

import (
	"context"
	"fmt"
	"time"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
)

// LatestResultsOf returns an account's latest results, the latest first: so many of friendly games, and as many of the
// others, which friendly games thus cannot bury.
func LatestResultsOf(ctx context.Context, q sqldb.Querier, accountID string, limit int) ([]*rulesv1.MatchResult, error) {
	latest := func(comparison string) string {
		return "SELECT number FROM (SELECT number FROM seats WHERE account_id = $1 AND generation = " + liveGeneration +
			" AND unrated_reason " + comparison + " $2 ORDER BY finish_time DESC, number DESC LIMIT $3) AS own"
	}
	results, err := sqldb.Collect(ctx, q, scanMatchResult, "SELECT result FROM results WHERE number IN ("+latest("=")+" UNION "+latest("<>")+") ORDER BY number DESC",
		accountID, int(scoringv1.UnratedReason_UNRATED_REASON_NOT_REQUESTED), limit)
	return results, failedTo("load the results of "+accountID, err)
}

// TalliedResultsOf returns the latest results for which an account has a tally, the latest first.
func TalliedResultsOf(ctx context.Context, q sqldb.Querier, accountID string, limit int) ([]*rulesv1.MatchResult, error) {
	results, err := sqldb.Collect(ctx, q, scanMatchResult,
		"SELECT result FROM results WHERE number IN (SELECT number FROM tallies WHERE account_id = $1) ORDER BY number DESC LIMIT $2", accountID, limit)
	return results, failedTo("load the judged results of "+accountID, err)
}

// Around returns the listed standings with some games that are nearest to a position: up to limit on each side, for each status.
func (b Board) Around(ctx context.Context, q sqldb.Querier, from Position, leastGames, limit int) ([]Standing, error) {
	var found []Standing
	for _, direction := range []string{
		"< ($5, $6) AND games >= %d ORDER BY score DESC, account_id DESC",
		"> ($5, $6) AND games >= %d ORDER BY score, account_id",
	} {
		side, err := b.walk(ctx, q, fmt.Sprintf(direction, leastGames), from, []Status{Ranked, Provisional, Inactive}, limit)
		if err != nil {
			return nil, err
		}
		found = append(found, side...)
	}
	return found, nil
}

// RatedGamesSince returns the rated games after a moment among the latest results, with those that only a discount left unrated.
func RatedGamesSince(ctx context.Context, q sqldb.Querier, since time.Time, results int) ([]career.Game, error) {
	return selectGames(ctx, q, "SELECT number FROM seats WHERE generation = "+liveGeneration+
		" AND number > (SELECT last_result FROM progress) - $1 AND seat = 1 AND finish_time > $2 AND unrated_reason IN (0, $3)",
		results, since.UnixMilli(), int(scoringv1.UnratedReason_UNRATED_REASON_NO_WEIGHT))
}
