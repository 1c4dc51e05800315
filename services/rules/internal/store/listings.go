package store

import (
	"context"
	"math"

	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// Listing is a match's place in a list.
type Listing struct {
	MatchID string `json:"m"`
	Started int64  `json:"s"`
	// Result is the result's number, or 0 while the match is in progress.
	Result int64 `json:"r"`
}

// Top comes before every listing.
func Top() Listing { return Listing{Started: math.MaxInt64, Result: math.MaxInt64} }

// ListQuery chooses a page of listings.
type ListQuery struct {
	// AccountID is the player; empty for all listed matches.
	AccountID    string
	Filter       rulesv1.MatchFilter
	WithUnlisted bool
	After        Listing
	Limit        int
}

const selectListings = "SELECT match_id, started, result FROM listings WHERE account_id = $1"

func scanListing(row sqldb.Row) (l Listing, err error) {
	err = row.Scan(&l.MatchID, &l.Started, &l.Result)
	return l, err
}

// List reads listings, the newest first: finished ones by their end, the others by their start.
func (s *Store) List(ctx context.Context, q ListQuery) ([]Listing, error) {
	query := selectListings + " AND ($2 OR NOT unlisted)"
	switch q.Filter {
	case rulesv1.MatchFilter_MATCH_FILTER_FINISHED:
		return sqldb.Collect(ctx, s.db, scanListing, query+" AND result > 0 AND result < $3 ORDER BY result DESC LIMIT $4",
			q.AccountID, q.WithUnlisted, q.After.Result, q.Limit)
	case rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS:
		query += " AND result = 0"
	case rulesv1.MatchFilter_MATCH_FILTER_TO_MOVE:
		query += " AND result = 0 AND EXISTS (SELECT 1 FROM waits WHERE waits.match_id = listings.match_id AND waits.account_id = $1)"
	}
	return sqldb.Collect(ctx, s.db, scanListing, query+" AND (started, match_id) < ($3, $4) ORDER BY started DESC, match_id DESC LIMIT $5",
		q.AccountID, q.WithUnlisted, q.After.Started, q.After.MatchID, q.Limit)
}

// FinishedAfter reads an account's matches whose results follow a number, the oldest first.
func (s *Store) FinishedAfter(ctx context.Context, accountID string, after int64, limit int) ([]Listing, error) {
	return sqldb.Collect(ctx, s.db, scanListing, selectListings+" AND result > $2 ORDER BY result LIMIT $3", accountID, after, limit)
}
