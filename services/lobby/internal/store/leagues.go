package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/paging"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/league"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

const leagueColumns = "id, organiser_id, settings, invitation_code, created_at, version, season, promoted, in_season, paused, closed, next_season_at"

func scanLeague(row sqldb.Row) (*league.League, error) {
	l := &league.League{Settings: &lobbyv1.LeagueSettings{}}
	var settings []byte
	var created int64
	var nextSeason sql.NullInt64
	if err := row.Scan(&l.ID, &l.OrganiserID, &settings, &l.InvitationCode, &created, &l.Version,
		&l.Season, &l.Promoted, &l.InSeason, &l.Paused, &l.Closed, &nextSeason); err != nil {
		return nil, err
	}
	l.Created, l.NextSeason = time.UnixMilli(created), timeOrZero(nextSeason)
	return l, proto.Unmarshal(settings, l.Settings)
}

func selectLeagues(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]*league.League, error) {
	leagues, err := sqldb.Collect(ctx, q, scanLeague, "SELECT "+leagueColumns+" FROM leagues WHERE "+where, args...)
	if err != nil || len(leagues) == 0 {
		return nil, err
	}
	var leagueIDs []string
	byID := map[string]*league.League{}
	for _, l := range leagues {
		leagueIDs, byID[l.ID] = append(leagueIDs, l.ID), l
	}
	type member struct {
		leagueID, accountID string
		barred              bool
	}
	members, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (m member, err error) {
		err = row.Scan(&m.leagueID, &m.accountID, &m.barred)
		return m, err
	}, "SELECT league_id, account_id, barred FROM league_members WHERE league_id "+sqldb.In(q, "$1")+" ORDER BY position", sqldb.List(leagueIDs))
	for _, m := range members {
		if l := byID[m.leagueID]; m.barred {
			l.BarredIDs = append(l.BarredIDs, m.accountID)
		} else {
			l.MemberIDs = append(l.MemberIDs, m.accountID)
		}
	}
	return leagues, err
}

// League reads a league with its members.
func League(ctx context.Context, q sqldb.Querier, id string) (*league.League, error) {
	if !ids.Valid(id) {
		return nil, refusal.LeagueNotFound()
	}
	found, err := selectLeagues(ctx, q, "id = $1", id)
	if err != nil {
		return nil, during(err, "load league %s", id)
	}
	if len(found) == 0 {
		return nil, refusal.LeagueNotFound()
	}
	return found[0], nil
}

// LockLeague reads a league, and makes other changes to it wait for this transaction.
func LockLeague(ctx context.Context, tx *sqldb.Tx, id string) (*league.League, error) {
	if !ids.Valid(id) {
		return nil, refusal.LeagueNotFound()
	}
	if _, err := tx.Exec(ctx, "UPDATE leagues SET version = version WHERE id = $1", id); err != nil {
		return nil, during(err, "lock league %s", id)
	}
	return League(ctx, tx, id)
}

// InsertLeague stores a new league, which has no members.
func InsertLeague(ctx context.Context, tx *sqldb.Tx, l *league.League, requestID string) error {
	settings, err := proto.Marshal(l.Settings)
	if err == nil {
		_, err = tx.Exec(ctx, "INSERT INTO leagues ("+leagueColumns+", request_id) VALUES ($1, $2, $3, $4, $5, $6, 0, 0, FALSE, FALSE, FALSE, $7, NULLIF($8, ''))",
			l.ID, l.OrganiserID, settings, l.InvitationCode, l.Created.UnixMilli(), l.Version, millisOrNull(l.NextSeason), requestID)
	}
	return during(err, "insert league %s", l.ID)
}

// UpdateLeague stores a change to a locked league, and gives after the next version. A new organiser does not inherit
// the request's id, which they may have used themselves.
func UpdateLeague(ctx context.Context, tx *sqldb.Tx, before, after *league.League) error {
	after.Version = before.Version + 1
	settings, err := proto.Marshal(after.Settings)
	if err == nil {
		_, err = tx.Exec(ctx, `
			UPDATE leagues SET settings = $1, version = $2, season = $3, promoted = $4, in_season = $5, paused = $6, closed = $7, next_season_at = $8,
				organiser_id = $10, request_id = CASE WHEN organiser_id = $10 THEN request_id END
			WHERE id = $9`,
			settings, after.Version, after.Season, after.Promoted, after.InSeason, after.Paused, after.Closed, millisOrNull(after.NextSeason), after.ID, after.OrganiserID)
	}
	if err == nil && (!slices.Equal(before.MemberIDs, after.MemberIDs) || !slices.Equal(before.BarredIDs, after.BarredIDs)) {
		err = replaceLeagueMembers(ctx, tx, after)
	}
	return during(err, "update league %s", after.ID)
}

func replaceLeagueMembers(ctx context.Context, tx *sqldb.Tx, l *league.League) error {
	if _, err := tx.Exec(ctx, "DELETE FROM league_members WHERE league_id = $1", l.ID); err != nil {
		return err
	}
	var rows [][]any
	for position, accountID := range slices.Concat(l.MemberIDs, l.BarredIDs) {
		rows = append(rows, []any{l.ID, accountID, position, position >= len(l.MemberIDs)})
	}
	return tx.Insert(ctx, "league_members (league_id, account_id, position, barred)", rows, "")
}

// LeagueOfRequest returns the id of the league that a request has made already, or "".
func LeagueOfRequest(ctx context.Context, q sqldb.Querier, organiserID, requestID string) (id string, err error) {
	err = q.QueryRow(ctx, "SELECT COALESCE(MAX(id), '') FROM leagues WHERE organiser_id = $1 AND request_id = $2", organiserID, requestID).Scan(&id)
	return id, during(err, "look for the league of a repeated request")
}

// CountOpenLeagues counts an organiser's leagues that have a season under way or to come.
func CountOpenLeagues(ctx context.Context, q sqldb.Querier, organiserID string) (count int, err error) {
	err = q.QueryRow(ctx, "SELECT COUNT(*) FROM leagues WHERE organiser_id = $1 AND (in_season OR NOT closed)", organiserID).Scan(&count)
	return count, during(err, "count the leagues of organiser %s", organiserID)
}

// DueLeagues lists the leagues whose next season is due, and those whose divisions are all over.
func DueLeagues(ctx context.Context, q sqldb.Querier, now time.Time, limit int) ([]string, error) {
	due, err := sqldb.Collect(ctx, q, sqldb.Value[string], `
		SELECT id FROM leagues WHERE next_season_at <= $1 AND NOT paused
		UNION ALL
		SELECT id FROM leagues l WHERE in_season AND NOT EXISTS (
			SELECT 1 FROM league_divisions d JOIN tournaments t ON t.id = d.tournament_id
			WHERE d.league_id = l.id AND d.season = l.season AND t.state NOT IN ($2, $3))
		LIMIT $4`, now.UnixMilli(), int64(tournament.Finished), int64(tournament.Cancelled), limit)
	return due, during(err, "list the leagues that are due")
}

// ListLeagues fetches a page and one more, the newest first: of those that have had their last season, or of the others.
// With an account, it lists only those that it runs, is a member of, or played the latest season of.
func ListLeagues(ctx context.Context, q sqldb.Querier, page paging.Page, closed bool, accountID string) ([]*league.League, error) {
	where := "(created_at, id) < ($1, $2) AND (closed AND NOT in_season) = $3"
	args := []any{page.After.Order, page.After.ID, closed, page.Size + 1}
	if accountID != "" {
		where += ` AND (organiser_id = $5 OR id IN (SELECT league_id FROM league_members WHERE account_id = $5 AND NOT barred)
			OR (id, season) IN (SELECT league_id, season FROM tournament_entrants JOIN league_divisions USING (tournament_id) WHERE account_id = $5))`
		args = append(args, accountID)
	}
	found, err := selectLeagues(ctx, q, where+" ORDER BY created_at DESC, id DESC LIMIT $4", args...)
	return found, during(err, "list leagues")
}

// LeaguesNaming lists the leagues of which an account is a member, or from which it is barred. The limit on each
// organiser's leagues bounds them.
func LeaguesNaming(ctx context.Context, q sqldb.Querier, accountID string) ([]string, error) {
	found, err := sqldb.Collect(ctx, q, sqldb.Value[string], "SELECT league_id FROM league_members WHERE account_id = $1", accountID)
	return found, during(err, "list the leagues of account %s", accountID)
}
