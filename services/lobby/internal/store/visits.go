package store

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

// PresenceHidden reports whether an account hides from its friends.
func PresenceHidden(ctx context.Context, q sqldb.Querier, accountID string) (hidden bool, err error) {
	err = q.QueryRow(ctx, "SELECT EXISTS (SELECT 1 FROM hidden_presences WHERE account_id = $1)", accountID).Scan(&hidden)
	return hidden, during(err, "read whether %s hides", accountID)
}

// SetPresenceHidden stores that.
func SetPresenceHidden(ctx context.Context, tx *sqldb.Tx, accountID string, hidden bool) error {
	statement := "DELETE FROM hidden_presences WHERE account_id = $1"
	if hidden {
		statement = "INSERT INTO hidden_presences (account_id) VALUES ($1) ON CONFLICT DO NOTHING"
	}
	_, err := tx.Exec(ctx, statement, accountID)
	return during(err, "store whether %s hides", accountID)
}

// Visits returns the match ids of the open pages of those accounts that have any and do not hide. A page without a match has "".
func Visits(ctx context.Context, q sqldb.Querier, accountIDs []string, now time.Time) (map[string][]string, error) {
	visits := map[string][]string{}
	_, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (accountID string, err error) {
		var matchID string
		err = row.Scan(&accountID, &matchID)
		visits[accountID] = append(visits[accountID], matchID)
		return accountID, err
	}, `SELECT DISTINCT v.account_id, v.match_id FROM visits v WHERE v.account_id `+sqldb.In(q, "$1")+`
		AND EXISTS (SELECT 1 FROM visit_leases l WHERE l.id = v.lease_id AND l.expires_at > $2)
		AND NOT EXISTS (SELECT 1 FROM hidden_presences h WHERE h.account_id = v.account_id)`, sqldb.List(accountIDs), now.UnixMilli())
	return visits, during(err, "find who is online")
}

// InsertVisitLease starts a lease.
func InsertVisitLease(ctx context.Context, tx *sqldb.Tx, leaseID string, expires time.Time) error {
	_, err := tx.Exec(ctx, "INSERT INTO visit_leases (id, expires_at) VALUES ($1, $2)", leaseID, expires.UnixMilli())
	return during(err, "start a lease on visits")
}

// RenewVisitLease extends a lease, unless it has expired: its visits may have been shown as ended.
func RenewVisitLease(ctx context.Context, tx *sqldb.Tx, leaseID string, now, expires time.Time) (renewed bool, err error) {
	changed, err := tx.Exec(ctx, "UPDATE visit_leases SET expires_at = $1 WHERE id = $2 AND expires_at > $3", expires.UnixMilli(), leaseID, now.UnixMilli())
	return changed > 0, during(err, "renew a lease on visits")
}

// ReplaceVisits stores all that some accounts have open under a lease, in the form that Visits returns.
func ReplaceVisits(ctx context.Context, tx *sqldb.Tx, leaseID string, visits map[string][]string) error {
	accountIDs := slices.Collect(maps.Keys(visits))
	// The empty string keeps the planner from walking all of the lease's visits.
	if _, err := tx.Exec(ctx, "DELETE FROM visits WHERE lease_id || '' = $1 AND account_id "+sqldb.In(tx, "$2"), leaseID, sqldb.List(accountIDs)); err != nil {
		return during(err, "delete ended visits")
	}
	var rows [][]any
	for accountID, matchIDs := range visits {
		for _, matchID := range matchIDs {
			rows = append(rows, []any{accountID, matchID, leaseID})
		}
	}
	return during(tx.Insert(ctx, "visits (account_id, match_id, lease_id)", rows, ""), "store visits")
}

// ExpiredVisitLeases returns the ids of at most limit leases that have run out.
func ExpiredVisitLeases(ctx context.Context, q sqldb.Querier, now time.Time, limit int) ([]string, error) {
	expired, err := sqldb.Collect(ctx, q, sqldb.Value[string], "SELECT id FROM visit_leases WHERE expires_at <= $1 LIMIT $2", now.UnixMilli(), limit)
	return expired, during(err, "find expired leases on visits")
}

// DeleteVisitLease deletes a lease with its visits, and returns the account of each.
func DeleteVisitLease(ctx context.Context, tx *sqldb.Tx, leaseID string) ([]string, error) {
	if _, err := tx.Exec(ctx, "DELETE FROM visit_leases WHERE id = $1", leaseID); err != nil {
		return nil, during(err, "delete a lease on visits")
	}
	accountIDs, err := sqldb.Collect(ctx, tx, sqldb.Value[string], "DELETE FROM visits WHERE lease_id = $1 RETURNING account_id", leaseID)
	return accountIDs, during(err, "delete a lease's visits")
}

// RunningTournamentEntries lists the entries of some accounts in tournaments that have started and are not over.
func RunningTournamentEntries(ctx context.Context, q sqldb.Querier, accountIDs []string) ([]TournamentEntry, error) {
	entries, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (e TournamentEntry, err error) {
		e.Tournament, err = scanTournament(row, &e.AccountID)
		return e, err
	}, "SELECT "+tournamentColumns+`, account_id FROM tournament_entrants JOIN tournaments ON id = tournament_id
		WHERE account_id `+sqldb.In(q, "$1")+" AND state IN ($2, $3) ORDER BY created_at, id",
		sqldb.List(accountIDs), int64(tournament.Running), int64(tournament.Paused))
	return entries, during(err, "list the running tournaments of %d accounts", len(accountIDs))
}
