package tournaments

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/ids"
	"github.com/otys-online/otys/services/internal/refusal"
	"github.com/otys-online/otys/services/internal/sqldb"
)

func selectSummaries(ctx context.Context, q sqldb.Querier, condition string, args ...any) ([]summary, error) {
	return sqldb.Collect(ctx, q, scanSummary, `
		SELECT id, organiser_id, settings, invitation_code, created_at, version, state, round, planned_rounds, active_entrants, next_round_at, schedule
		FROM tournaments WHERE `+condition, args...)
}

func scanSummary(row sqldb.Row) (summary, error) {
	s := summary{settings: &lobbyv1.TournamentSettings{}}
	var settings, schedule []byte
	var created int64
	var nextRound sql.NullInt64
	if err := row.Scan(&s.id, &s.organiserID, &settings, &s.invitationCode, &created, &s.version, &s.state,
		&s.round, &s.plannedRounds, &s.activeEntrants, &nextRound, &schedule); err != nil {
		return s, err
	}
	s.created = time.UnixMilli(created)
	if nextRound.Valid {
		s.nextRound = time.UnixMilli(nextRound.Int64)
	}
	err := errors.Join(proto.Unmarshal(settings, s.settings), json.Unmarshal(schedule, &s.schedule))
	return s, err
}

func loadSummary(ctx context.Context, q sqldb.Querier, id string) (summary, error) {
	if !ids.Valid(id) {
		return summary{}, refusal.TournamentNotFound()
	}
	found, err := selectSummaries(ctx, q, "id = $1", id)
	if err != nil {
		return summary{}, err
	}
	if len(found) == 0 {
		return summary{}, refusal.TournamentNotFound()
	}
	return found[0], nil
}

// load reads a whole tournament. Outside a transaction its parts may be newer than its version,
// but the entrants are read last, so that everyone at a table is among them.
func load(ctx context.Context, q sqldb.Querier, id string) (t *tournament, err error) {
	t = &tournament{}
	if t.summary, err = loadSummary(ctx, q, id); err != nil {
		return nil, err
	}
	if t.tables, err = sqldb.Collect(ctx, q, scanTable,
		"SELECT "+tableColumns+" FROM tournament_tables WHERE tournament_id = $1 ORDER BY round, number", id); err != nil {
		return nil, err
	}
	t.entrants, err = sqldb.Collect(ctx, q, func(row sqldb.Row) (e entrant, err error) {
		err = row.Scan(&e.accountID, &e.withdrawn)
		return e, err
	}, "SELECT account_id, withdrawn FROM tournament_entrants WHERE tournament_id = $1", id)
	return t, err
}

const tableColumns = "round, number, account_ids, places, absent_id, match_id, started, finished, corrected"

func scanTable(row sqldb.Row) (t table, err error) {
	var accountIDs, places []byte
	if err := row.Scan(&t.round, &t.number, &accountIDs, &places, &t.absentID, &t.matchID, &t.started, &t.finished, &t.corrected); err != nil {
		return t, err
	}
	err = errors.Join(json.Unmarshal(accountIDs, &t.accountIDs), json.Unmarshal(places, &t.places))
	return t, err
}

// insert stores a new tournament, which has no entrants yet.
func insert(ctx context.Context, tx *sqldb.Tx, s summary, requestID string) error {
	settings, err := proto.Marshal(s.settings)
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `
		INSERT INTO tournaments (id, organiser_id, request_id, settings, invitation_code, created_at, version, state,
			round, planned_rounds, active_entrants, next_round_at, schedule, due_at)
		VALUES ($1, $2, NULLIF($3, ''), $4, $5, $6, $7, $8, 0, $9, 0, $10, 'null', $10)`,
		s.id, s.organiserID, requestID, settings, s.invitationCode, s.created.UnixMilli(), s.version, int64(s.state),
		s.plannedRounds, millisOrNull(s.nextRound))
	return err
}

// errOvertaken means that a tournament was changed by someone else after it was read.
var errOvertaken = errors.New("the tournament has changed")

// update stores what differs between two states of a tournament, as its next version.
func update(ctx context.Context, tx *sqldb.Tx, before, after *tournament, now time.Time) error {
	after.version = before.version + 1
	changed, err := tx.Exec(ctx, `
		UPDATE tournaments SET version = $1, state = $2, round = $3, planned_rounds = $4, active_entrants = $5,
			next_round_at = $6, schedule = $7, due_at = $8
		WHERE id = $9 AND version = $10`,
		after.version, int64(after.state), after.round, after.plannedRounds, after.activeEntrants,
		millisOrNull(after.nextRound), jsonText(after.schedule), millisOrNull(after.dueAt(now)), before.id, before.version)
	if err != nil {
		return err
	}
	if changed == 0 {
		return errOvertaken
	}
	if err := updateEntrants(ctx, tx, before, after); err != nil {
		return err
	}
	var rows [][]any
	for i, t := range after.tables {
		if i >= len(before.tables) || !reflect.DeepEqual(t, before.tables[i]) {
			rows = append(rows, []any{after.id, t.round, t.number, jsonText(t.accountIDs), jsonText(t.places),
				t.absentID, t.matchID, t.started, t.finished, t.corrected})
		}
	}
	return tx.Insert(ctx, "tournament_tables (tournament_id, "+tableColumns+")", rows, `
		ON CONFLICT (tournament_id, round, number) DO UPDATE
		SET places = excluded.places, started = excluded.started, finished = excluded.finished, corrected = excluded.corrected`)
}

func updateEntrants(ctx context.Context, tx *sqldb.Tx, before, after *tournament) error {
	for _, entrant := range before.entrants {
		if after.entrantIndex(entrant.accountID) >= 0 {
			continue
		}
		if _, err := tx.Exec(ctx, "DELETE FROM tournament_entrants WHERE tournament_id = $1 AND account_id = $2", after.id, entrant.accountID); err != nil {
			return err
		}
	}
	var rows [][]any
	for _, entrant := range after.entrants {
		if !slices.Contains(before.entrants, entrant) {
			rows = append(rows, []any{after.id, entrant.accountID, entrant.withdrawn})
		}
	}
	return tx.Insert(ctx, "tournament_entrants (tournament_id, account_id, withdrawn)", rows,
		"ON CONFLICT (tournament_id, account_id) DO UPDATE SET withdrawn = excluded.withdrawn")
}

// clone copies as deep as the tournament's methods write.
func (t *tournament) clone() *tournament {
	return &tournament{summary: t.summary, entrants: slices.Clone(t.entrants), tables: slices.Clone(t.tables)}
}

func millisOrNull(moment time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: moment.UnixMilli(), Valid: !moment.IsZero()}
}

func jsonText[E string | int32 | draw](list []E) string {
	text, _ := json.Marshal(list) // Lists of strings and numbers always encode.
	return string(text)
}
