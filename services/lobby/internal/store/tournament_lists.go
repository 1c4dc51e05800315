package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

// TournamentOfRequest returns the id of the tournament that a request has made already, or "".
func TournamentOfRequest(ctx context.Context, q sqldb.Querier, organiserID, requestID string) (id string, err error) {
	err = q.QueryRow(ctx, "SELECT COALESCE(MAX(id), '') FROM tournaments WHERE organiser_id = $1 AND request_id = $2", organiserID, requestID).Scan(&id)
	return id, during(err, "look for the tournament of a repeated request")
}

// CountUnfinishedTournaments counts an organiser's tournaments that are not over, but for leagues' divisions.
func CountUnfinishedTournaments(ctx context.Context, q sqldb.Querier, organiserID string) (count int, err error) {
	err = q.QueryRow(ctx, "SELECT COUNT(*) FROM tournaments WHERE organiser_id = $1 AND league_id = '' AND state NOT IN ($2, $3)",
		organiserID, int64(tournament.Finished), int64(tournament.Cancelled)).Scan(&count)
	return count, during(err, "count the tournaments of organiser %s", organiserID)
}

// DueTournaments lists the tournaments that have something to do, the longest overdue first.
func DueTournaments(ctx context.Context, q sqldb.Querier, now time.Time, limit int) ([]string, error) {
	due, err := sqldb.Collect(ctx, q, sqldb.Value[string], "SELECT id FROM tournaments WHERE due_at <= $1 ORDER BY due_at LIMIT $2", now.UnixMilli(), limit)
	return due, during(err, "list the tournaments that are due")
}

// ListTournaments fetches a page and one more, the newest first. stateBits has the bit 1<<state for each state to
// list. With an account, it lists only those that it runs, or that it or its bots have entered.
// A league's division is listed only for its entrants.
func ListTournaments(ctx context.Context, q sqldb.Querier, page paging.Page, stateBits int64, accountID string) ([]tournament.Summary, error) {
	where := "(created_at, id) < ($1, $2) AND (CAST($3 AS BIGINT) >> CAST(state AS INTEGER)) & 1 = 1"
	args := []any{page.After.Order, page.After.ID, stateBits, page.Size + 1}
	if accountID != "" {
		where += ` AND (organiser_id = $5 AND league_id = '' OR id IN (SELECT tournament_id FROM tournament_entrants WHERE account_id IN (
			SELECT id FROM accounts WHERE id = $5 OR author_id = $5 AND deleted = FALSE)))`
		args = append(args, accountID)
	} else {
		where += " AND league_id = ''"
	}
	found, err := selectTournaments(ctx, q, where+" ORDER BY created_at DESC, id DESC LIMIT $4", args...)
	return found, during(err, "list tournaments")
}

// TournamentEntry is an account's entry, with the tournament.
type TournamentEntry struct {
	Tournament tournament.Summary
	tournament.Entrant
}

// OpenTournamentEntries lists an account's entries in tournaments that are not over, the oldest tournament first.
// The limit on each organiser's tournaments bounds them.
func OpenTournamentEntries(ctx context.Context, q sqldb.Querier, accountID string) ([]TournamentEntry, error) {
	entries, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (e TournamentEntry, err error) {
		e.AccountID = accountID
		e.Tournament, err = scanTournament(row, &e.Withdrawn, &e.Unconfirmed, &e.CheckedIn)
		return e, err
	}, "SELECT "+tournamentColumns+`, withdrawn, unconfirmed, checked_in FROM tournament_entrants JOIN tournaments ON id = tournament_id
		WHERE account_id = $1 AND state NOT IN ($2, $3) ORDER BY created_at, id`,
		accountID, int64(tournament.Finished), int64(tournament.Cancelled))
	return entries, during(err, "list the tournaments of account %s", accountID)
}
