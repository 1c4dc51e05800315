package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"time"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

// ErrTournamentChanged means that somebody else changed a tournament after it was read.
var ErrTournamentChanged = errors.New("the tournament has changed")

const tournamentColumns = "id, organiser_id, settings, invitation_code, created_at, version, state, round, planned_rounds, active_entrants, next_round_at, schedule, league_id, knockout_from, check_in_open"

const entrantColumns = "account_id, author_id, withdrawn, unconfirmed, checked_in, seed, forgiven"

func selectTournaments(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]tournament.Summary, error) {
	scan := func(row sqldb.Row) (tournament.Summary, error) { return scanTournament(row) }
	return sqldb.Collect(ctx, q, scan, "SELECT "+tournamentColumns+" FROM tournaments WHERE "+where, args...)
}

// scanTournament reads tournamentColumns, and any further columns into extra.
func scanTournament(row sqldb.Row, extra ...any) (tournament.Summary, error) {
	s := tournament.Summary{Settings: &lobbyv1.TournamentSettings{}}
	var settings, schedule []byte
	var created int64
	var nextRound sql.NullInt64
	if err := row.Scan(append([]any{&s.ID, &s.OrganiserID, &settings, &s.InvitationCode, &created, &s.Version, &s.State,
		&s.Round, &s.PlannedRounds, &s.ActiveEntrants, &nextRound, &schedule, &s.LeagueID, &s.KnockoutFrom, &s.CheckInOpen}, extra...)...); err != nil {
		return s, err
	}
	s.Created, s.NextRound = time.UnixMilli(created), timeOrZero(nextRound)
	err := errors.Join(proto.Unmarshal(settings, s.Settings), json.Unmarshal(schedule, &s.Schedule))
	return s, err
}

// TournamentSummary reads a tournament without its entrants and tables.
func TournamentSummary(ctx context.Context, q sqldb.Querier, id string) (tournament.Summary, error) {
	if !ids.Valid(id) {
		return tournament.Summary{}, refusal.TournamentNotFound()
	}
	found, err := selectTournaments(ctx, q, "id = $1", id)
	if err != nil {
		return tournament.Summary{}, fmt.Errorf("load tournament %s: %w", id, err)
	}
	if len(found) == 0 {
		return tournament.Summary{}, refusal.TournamentNotFound()
	}
	return found[0], nil
}

// Tournament reads a whole tournament. Without its lock, the parts may be newer than the version. The entrants are
// read last, so that everyone at a table is among them.
func Tournament(ctx context.Context, q sqldb.Querier, id string) (t *tournament.Tournament, err error) {
	t = &tournament.Tournament{}
	if t.Summary, err = TournamentSummary(ctx, q, id); err != nil {
		return nil, err
	}
	if t.Tables, err = selectTournamentTables(ctx, q, id, "ORDER BY round, number"); err != nil {
		return nil, err
	}
	if t.Announcements, err = selectAnnouncements(ctx, q, id); err != nil {
		return nil, err
	}
	t.Entrants, err = sqldb.Collect(ctx, q, func(row sqldb.Row) (e tournament.Entrant, err error) {
		err = row.Scan(&e.AccountID, &e.AuthorID, &e.Withdrawn, &e.Unconfirmed, &e.CheckedIn, &e.Seed, &e.Forgiven)
		return e, err
	}, "SELECT "+entrantColumns+" FROM tournament_entrants WHERE tournament_id = $1", id)
	return t, during(err, "load the entrants of tournament %s", id)
}

// LockTournament makes other changes to a tournament wait for this transaction. An unknown id is no error.
func LockTournament(ctx context.Context, tx *sqldb.Tx, id string) error {
	if !ids.Valid(id) {
		return nil
	}
	_, err := tx.Exec(ctx, "UPDATE tournaments SET version = version WHERE id = $1", id)
	return during(err, "lock tournament %s", id)
}

// InsertTournament stores a new tournament.
func InsertTournament(ctx context.Context, tx *sqldb.Tx, s tournament.Summary, requestID string, due time.Time) error {
	settings, err := proto.Marshal(s.Settings)
	if err == nil {
		_, err = tx.Exec(ctx, `
			INSERT INTO tournaments (id, organiser_id, request_id, settings, invitation_code, created_at, version, state,
				round, planned_rounds, active_entrants, next_round_at, schedule, due_at, league_id, check_in_open)
			VALUES ($1, $2, NULLIF($3, ''), $4, $5, $6, $7, $8, 0, $9, 0, $10, 'null', $11, $12, $13)`,
			s.ID, s.OrganiserID, requestID, settings, s.InvitationCode, s.Created.UnixMilli(), s.Version, int64(s.State),
			s.PlannedRounds, millisOrNull(s.NextRound), millisOrNull(due), s.LeagueID, s.CheckInOpen)
	}
	return during(err, "insert tournament %s", s.ID)
}

// UpdateTournament stores what differs between two states of a tournament, and gives after the next version.
func UpdateTournament(ctx context.Context, tx *sqldb.Tx, before, after *tournament.Tournament, due time.Time) error {
	after.Version = before.Version + 1
	settings, err := proto.Marshal(after.Settings)
	if err != nil {
		return fmt.Errorf("encode the settings of tournament %s: %w", after.ID, err)
	}
	// A request's id is unique only for the organiser who sent it, so it is not handed over.
	changed, err := tx.Exec(ctx, `
		UPDATE tournaments SET version = $1, state = $2, round = $3, planned_rounds = $4, active_entrants = $5,
			next_round_at = $6, schedule = $7, due_at = $8, settings = $11, invitation_code = $12, knockout_from = $13, check_in_open = $14,
			organiser_id = $15, request_id = CASE WHEN organiser_id = $15 THEN request_id END
		WHERE id = $9 AND version = $10`,
		after.Version, int64(after.State), after.Round, after.PlannedRounds, after.ActiveEntrants,
		millisOrNull(after.NextRound), jsonList(after.Schedule), millisOrNull(due), before.ID, before.Version,
		settings, after.InvitationCode, after.KnockoutFrom, after.CheckInOpen, after.OrganiserID)
	if err != nil {
		return fmt.Errorf("update tournament %s: %w", after.ID, err)
	}
	if changed == 0 {
		return ErrTournamentChanged
	}
	if err := updateEntrants(ctx, tx, before, after); err != nil {
		return fmt.Errorf("update the entrants of tournament %s: %w", after.ID, err)
	}
	if err := updateAnnouncements(ctx, tx, before, after); err != nil {
		return err
	}
	var tables []tournament.Table
	for i, table := range after.Tables {
		if i >= len(before.Tables) || !reflect.DeepEqual(table, before.Tables[i]) {
			tables = append(tables, table)
		}
	}
	return putTournamentTables(ctx, tx, after.ID, tables...)
}

func updateEntrants(ctx context.Context, tx *sqldb.Tx, before, after *tournament.Tournament) error {
	old := map[string]tournament.Entrant{}
	for _, entrant := range before.Entrants {
		old[entrant.AccountID] = entrant
	}
	var rows [][]any
	for _, entrant := range after.Entrants {
		if entrant != old[entrant.AccountID] {
			rows = append(rows, []any{after.ID, entrant.AccountID, entrant.AuthorID, entrant.Withdrawn, entrant.Unconfirmed, entrant.CheckedIn, entrant.Seed, entrant.Forgiven})
		}
		delete(old, entrant.AccountID)
	}
	for accountID := range old {
		if _, err := tx.Exec(ctx, "DELETE FROM tournament_entrants WHERE tournament_id = $1 AND account_id = $2", after.ID, accountID); err != nil {
			return err
		}
	}
	return tx.Insert(ctx, "tournament_entrants (tournament_id, "+entrantColumns+")", rows, `
		ON CONFLICT (tournament_id, account_id) DO UPDATE SET withdrawn = excluded.withdrawn, unconfirmed = excluded.unconfirmed,
			checked_in = excluded.checked_in, seed = excluded.seed, forgiven = excluded.forgiven`)
}

// SetTournamentDue says when DueTournaments lists a tournament. A zero time is never.
func SetTournamentDue(ctx context.Context, tx *sqldb.Tx, id string, due time.Time) error {
	_, err := tx.Exec(ctx, "UPDATE tournaments SET due_at = $1 WHERE id = $2", millisOrNull(due), id)
	return during(err, "schedule tournament %s", id)
}

func millisOrNull(moment time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: moment.UnixMilli(), Valid: !moment.IsZero()}
}

func timeOrZero(millis sql.NullInt64) time.Time {
	if !millis.Valid {
		return time.Time{}
	}
	return time.UnixMilli(millis.Int64)
}

func jsonList[E string | int32 | tournament.Draw](list []E) string {
	text, _ := json.Marshal(list) // Lists of strings and numbers always encode.
	return string(text)
}
