package store

import (
	"context"
	"strings"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/notify/internal/domain/turn"
)

const turnColumns = "match_id, version, account_id, since_version, warn_at, warned_of, offer, asked_ids"

// Told returns what has been told of some matches, and leaves out those of which nothing has.
func Told(ctx context.Context, q sqldb.Querier, matchIDs []string) (map[string]turn.Told, error) {
	told := map[string]turn.Told{}
	_, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (matchID string, err error) {
		var t turn.Told
		var warnAt, warnedOf int64
		var asked string
		err = row.Scan(&matchID, &t.Version, &t.AccountID, &t.Since, &warnAt, &warnedOf, &t.Offer, &asked)
		t.WarnAt, t.WarnedOf, t.AskedIDs = timeOrZero(warnAt), timeOrZero(warnedOf), strings.Fields(asked)
		told[matchID] = t
		return matchID, err
	}, "SELECT "+turnColumns+" FROM turns WHERE match_id "+sqldb.In(q, "$1"), sqldb.List(matchIDs))
	return told, during(err, "load what was told of matches")
}

// SaveTold stores what has been told of a match.
func SaveTold(ctx context.Context, tx *sqldb.Tx, matchID string, t turn.Told) error {
	if t.Nothing() {
		_, err := tx.Exec(ctx, "DELETE FROM turns WHERE match_id = $1", matchID)
		return during(err, "forget match %s", matchID)
	}
	err := tx.Insert(ctx, "turns ("+turnColumns+")",
		[][]any{{matchID, t.Version, t.AccountID, t.Since, millisOrZero(t.WarnAt), millisOrZero(t.WarnedOf), t.Offer, strings.Join(t.AskedIDs, " ")}}, `
		ON CONFLICT (match_id) DO UPDATE SET version = excluded.version, account_id = excluded.account_id, since_version = excluded.since_version,
			warn_at = excluded.warn_at, warned_of = excluded.warned_of, offer = excluded.offer, asked_ids = excluded.asked_ids`)
	return during(err, "store what was told of match %s", matchID)
}

// ToldVersions returns the version last seen of the first told matches whose id follows one, up to and including another.
func ToldVersions(ctx context.Context, q sqldb.Querier, after, through string, limit int) (map[string]int32, error) {
	versions := map[string]int32{}
	_, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (matchID string, err error) {
		var version int32
		err = row.Scan(&matchID, &version)
		versions[matchID] = version
		return matchID, err
	}, "SELECT match_id, version FROM turns WHERE match_id > $1 AND match_id <= $2 ORDER BY match_id LIMIT $3", after, through, limit)
	return versions, during(err, "list the told matches")
}

// RecheckWarnings has the times of an account's coming warnings worked out again.
func RecheckWarnings(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	_, err := tx.Exec(ctx, "UPDATE turns SET warn_at = 1 WHERE account_id = $1 AND warn_at <> 0", accountID)
	return during(err, "move the warnings of account %s", accountID)
}

// DueWarnings lists the matches in which time may be running short.
func DueWarnings(ctx context.Context, q sqldb.Querier, now time.Time, limit int) ([]string, error) {
	matchIDs, err := sqldb.Collect(ctx, q, sqldb.Value[string],
		"SELECT match_id FROM turns WHERE warn_at > 0 AND warn_at <= $1 ORDER BY warn_at LIMIT $2", now.UnixMilli(), limit)
	return matchIDs, during(err, "list the warnings that are due")
}
