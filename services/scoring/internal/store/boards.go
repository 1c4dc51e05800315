package store

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/otys-online/otys/services/internal/sqldb"
)

// Position is a place in a board's order. It stays meaningful while ratings change around it.
type Position struct {
	Score     float64 `json:"s"`
	AccountID string  `json:"a"`
}

// Top comes before every standing.
var Top = Position{Score: math.MaxFloat64}

// Position returns where the standing is on its board.
func (s Standing) Position() Position {
	return Position{Score: s.Skill.Score(), AccountID: s.AccountID}
}

// Compare is negative if p comes before other.
func (p Position) Compare(other Position) int {
	return cmp.Or(cmp.Compare(other.Score, p.Score), cmp.Compare(other.AccountID, p.AccountID))
}

// SortStandings puts standings in their board's order.
func SortStandings(standings []Standing) {
	slices.SortFunc(standings, func(a, b Standing) int { return a.Position().Compare(b.Position()) })
}

const onLiveBoard = "generation = " + liveGeneration + " AND season = $1 AND players = $2 AND bots = $3"

// Below returns the first standings after a position that have one of the statuses, the best first.
func (b Board) Below(ctx context.Context, q sqldb.Querier, from Position, statuses []Status, limit int) ([]Standing, error) {
	found, err := b.walk(ctx, q, "< ($5, $6) ORDER BY score DESC, account_id DESC", from, statuses, limit)
	return found[:min(limit, len(found))], err
}

// Above returns the last standings before a position that have one of the statuses, the best first.
func (b Board) Above(ctx context.Context, q sqldb.Querier, from Position, statuses []Status, limit int) ([]Standing, error) {
	found, err := b.walk(ctx, q, "> ($5, $6) ORDER BY score, account_id", from, statuses, limit)
	return found[max(len(found)-limit, 0):], err
}

// walk makes one query for each status, because each of those reads only a short range of the index.
func (b Board) walk(ctx context.Context, q sqldb.Querier, direction string, from Position, statuses []Status, limit int) ([]Standing, error) {
	var found []Standing
	for _, status := range statuses {
		run, err := selectStandings(ctx, q, onLiveBoard+" AND status = $4 AND (score, account_id) "+direction+" LIMIT $7",
			b.Season, b.Players, b.Bots, int(status), from.Score, from.AccountID, limit)
		if err != nil {
			return nil, err
		}
		found = append(found, run...)
	}
	SortStandings(found)
	// A standing that changed its status between the reads is found twice.
	seen := map[string]bool{}
	return slices.DeleteFunc(found, func(s Standing) bool {
		repeated := seen[s.AccountID]
		seen[s.AccountID] = true
		return repeated
	}), nil
}

// Size counts the ranked accounts.
func (b Board) Size(ctx context.Context, q sqldb.Querier) (int, error) {
	return b.countAbove(ctx, q, math.MinInt32)
}

func (b Board) countAbove(ctx context.Context, q sqldb.Querier, rating int) (count int, err error) {
	err = q.QueryRow(ctx, "SELECT CAST(COALESCE(SUM(accounts), 0) AS BIGINT) FROM rating_counts WHERE "+onLiveBoard+" AND rating > $4",
		b.Season, b.Players, b.Bots, rating).Scan(&count)
	return count, failedTo("count the ranked accounts", err)
}

// Ranks returns the rank of each of the standings that is ranked, by account: 1 plus the number with a higher rating.
func (b Board) Ranks(ctx context.Context, q sqldb.Querier, standings []Standing) (map[string]int, error) {
	ranked := slices.DeleteFunc(slices.Clone(standings), func(s Standing) bool { return s.Status != Ranked })
	if len(ranked) == 0 {
		return nil, nil
	}
	SortStandings(ranked)
	highest, lowest := ranked[0].Skill.Points(), ranked[len(ranked)-1].Skill.Points()
	ahead, err := b.countAbove(ctx, q, highest)
	if err != nil {
		return nil, err
	}
	type bucket struct{ rating, accounts int }
	between, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (found bucket, err error) {
		err = row.Scan(&found.rating, &found.accounts)
		return found, err
	}, "SELECT rating, accounts FROM rating_counts WHERE "+onLiveBoard+" AND rating <= $4 AND rating > $5 ORDER BY rating DESC",
		b.Season, b.Players, b.Bots, highest, lowest)
	ranks := make(map[string]int, len(ranked))
	for _, standing := range ranked {
		for len(between) > 0 && between[0].rating > standing.Skill.Points() {
			ahead += between[0].accounts
			between = between[1:]
		}
		ranks[standing.AccountID] = ahead + 1
	}
	return ranks, failedTo("load the counts by rating", err)
}
