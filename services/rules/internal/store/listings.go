package store

import (
	"context"
	"math"

	"github.com/otys-online/otys/internal/housebot"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/rules/internal/domain/match"
)

// Listing is a match's place in a list.
type Listing struct {
	MatchID string `json:"m"`
	Started int64  `json:"s"`
	// Result is the result's number, or 0 while the match is in progress.
	Result int64 `json:"r"`
	// Deadline orders a list of turns, and is 0 in the others.
	Deadline int64 `json:"d,omitempty"`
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

const (
	everybodysList = ""
	ownListPrefix  = "own:"
	// practiceListPrefix with a person's id is the only list that their practice games are in.
	practiceListPrefix = "practice:"
	// maxAwaiting bounds the turns that a list looks through. Only a house bot can have more.
	maxAwaiting    = 1000
	selectListings = "SELECT match_id, started, result, 0 FROM listings WHERE list = $1"
)

func addListings(ctx context.Context, tx *sqldb.Tx, info *rulesv1.MatchInfo) error {
	var lists []string
	ownPrefix := ownListPrefix
	if info.GetPractice() != nil {
		ownPrefix = practiceListPrefix
	}
	if !info.GetUnlisted() {
		lists = append(lists, everybodysList)
	}
	for _, player := range info.GetPlayers() {
		if !info.GetUnlisted() {
			lists = append(lists, player.GetAccountId())
		}
		if !housebot.IsBuiltIn(player.GetAccountId()) {
			lists = append(lists, ownPrefix+player.GetAccountId())
		}
	}
	rows := make([][]any, len(lists))
	for i, list := range lists {
		rows[i] = []any{info.GetMatchId(), list, info.GetStartTime().AsTime().UnixMilli(), 0}
	}
	return failed(tx.Insert(ctx, "listings (match_id, list, started, result)", rows, "ON CONFLICT DO NOTHING"), "add it to its lists")
}

func scanListing(row sqldb.Row) (l Listing, err error) {
	err = row.Scan(&l.MatchID, &l.Started, &l.Result, &l.Deadline)
	return l, err
}

// selectTurns gives each turn's deadline by the calendar: its clock's, or else the stall limit's, or else none.
// The kinds 5 to 99 are courtesies, after which the same wait goes on.
// CROSS JOIN makes SQLite start from the few matches that wait, rather than from all that are listed.
const selectTurns = `
	SELECT match_id, started, result, due FROM (
		SELECT match_id, started, result, COALESCE(
			deadline + (SELECT downtime FROM heartbeat),
			(SELECT COALESCE((SELECT made FROM entries WHERE entries.match_id = awaiting AND kind NOT BETWEEN 5 AND 99
					ORDER BY version DESC LIMIT 1), started) + excused + $7
				FROM stall_checks WHERE stall_checks.match_id = awaiting),
			$8) AS due
		FROM (SELECT match_id AS awaiting, deadline, excused FROM waits WHERE account_id = $5 LIMIT $6) AS turns
		CROSS JOIN listings WHERE match_id = awaiting AND list = $1
	) AS dated
	WHERE due > $9 OR due = $9 AND (started, match_id) < ($2, $3)
	ORDER BY due, started DESC, match_id DESC LIMIT $4`

// List reads listings: turns by their deadline, finished matches by their end, and the others by their start.
func (s *Store) List(ctx context.Context, q ListQuery) ([]Listing, error) {
	list := q.AccountID
	if q.WithUnlisted && list != everybodysList && !housebot.IsBuiltIn(list) {
		list = ownListPrefix + list
	}
	const byStart = " AND (started, match_id) < ($2, $3) ORDER BY started DESC, match_id DESC LIMIT $4"
	query, args := selectListings+byStart, []any{list, q.After.Started, q.After.MatchID, q.Limit}
	switch q.Filter {
	case rulesv1.MatchFilter_MATCH_FILTER_FINISHED:
		query, args = selectListings+" AND result > 0 AND result < $2 ORDER BY result DESC LIMIT $3", []any{list, q.After.Result, q.Limit}
	case rulesv1.MatchFilter_MATCH_FILTER_IN_PROGRESS:
		query = selectListings + " AND result = 0" + byStart
	case rulesv1.MatchFilter_MATCH_FILTER_PRACTICE:
		if !q.WithUnlisted {
			return nil, nil
		}
		query, args[0] = selectListings+" AND result = 0"+byStart, practiceListPrefix+q.AccountID
	case rulesv1.MatchFilter_MATCH_FILTER_TO_MOVE:
		query, args = selectTurns, append(args, q.AccountID, maxAwaiting, match.StallLimit.Milliseconds(), int64(math.MaxInt64), q.After.Deadline)
	}
	listings, err := sqldb.Collect(ctx, s.db, scanListing, query, args...)
	return listings, failed(err, "list matches")
}

// FinishedAfter reads an account's matches whose results follow a number, the oldest first.
func (s *Store) FinishedAfter(ctx context.Context, accountID string, after int64, limit int) ([]Listing, error) {
	listings, err := sqldb.Collect(ctx, s.db, scanListing,
		"SELECT match_id, started, result, 0 FROM listings WHERE list IN ($1, $2) AND result > $3 ORDER BY result LIMIT $4",
		ownListPrefix+accountID, practiceListPrefix+accountID, after, limit)
	return listings, failed(err, "list the finished matches of", accountID)
}
