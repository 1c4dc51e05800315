package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

const tournamentTableColumns = "round, number, account_ids, places, no_show_ids, absent_id, match_id, started, finished, corrected, abort_until, called_off, " +
	"pairing, game, waiting, settled, prestige, leaver_ids"

// selectTournamentTables takes the rest of a query whose $1 is the tournament.
func selectTournamentTables(ctx context.Context, q sqldb.Querier, tournamentID, rest string, args ...any) ([]tournament.Table, error) {
	tables, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (t tournament.Table, err error) {
		var accountIDs, places, noShowIDs, prestige, leaverIDs []byte
		var abortUntil sql.NullInt64
		if err := row.Scan(&t.Round, &t.Number, &accountIDs, &places, &noShowIDs, &t.AbsentID, &t.MatchID,
			&t.Started, &t.Finished, &t.Corrected, &abortUntil, &t.CalledOff, &t.Pairing, &t.Game, &t.Waiting, &t.Settled, &prestige, &leaverIDs); err != nil {
			return t, err
		}
		t.AbortUntil = timeOrZero(abortUntil)
		err = errors.Join(json.Unmarshal(accountIDs, &t.AccountIDs), json.Unmarshal(places, &t.Places), json.Unmarshal(noShowIDs, &t.NoShowIDs),
			json.Unmarshal(prestige, &t.Prestige), json.Unmarshal(leaverIDs, &t.LeaverIDs))
		return t, err
	}, "SELECT "+tournamentTableColumns+" FROM tournament_tables WHERE tournament_id = $1 "+rest, append([]any{tournamentID}, args...)...)
	return tables, during(err, "load the tables of tournament %s", tournamentID)
}

func putTournamentTables(ctx context.Context, tx *sqldb.Tx, tournamentID string, tables ...tournament.Table) error {
	var rows [][]any
	for _, t := range tables {
		rows = append(rows, []any{tournamentID, t.Round, t.Number, jsonList(t.AccountIDs), jsonList(t.Places), jsonList(t.NoShowIDs),
			t.AbsentID, t.MatchID, t.Started, t.Finished, t.Corrected, millisOrNull(t.AbortUntil), t.CalledOff,
			t.Pairing, t.Game, t.Waiting, t.Settled, jsonList(t.Prestige), jsonList(t.LeaverIDs)})
	}
	err := tx.Insert(ctx, "tournament_tables (tournament_id, "+tournamentTableColumns+")", rows, `
		ON CONFLICT (tournament_id, round, number) DO UPDATE
		SET places = excluded.places, no_show_ids = excluded.no_show_ids, started = excluded.started,
			finished = excluded.finished, corrected = excluded.corrected, abort_until = excluded.abort_until, called_off = excluded.called_off,
			waiting = excluded.waiting, settled = excluded.settled, prestige = excluded.prestige, leaver_ids = excluded.leaver_ids`)
	return during(err, "store the tables of tournament %s", tournamentID)
}

// TournamentTable reads the table of one match.
func TournamentTable(ctx context.Context, q sqldb.Querier, tournamentID, matchID string) (table tournament.Table, found bool, err error) {
	tables, err := selectTournamentTables(ctx, q, tournamentID,
		"AND (round, number) IN (SELECT round, number FROM tournament_tables WHERE match_id = $2)", matchID)
	if len(tables) == 0 {
		return table, false, err
	}
	return tables[0], true, err
}

// TournamentTableOfMatch is TournamentTable for a match whose tournament is unknown.
func TournamentTableOfMatch(ctx context.Context, q sqldb.Querier, matchID string) (table tournament.Table, found bool, err error) {
	tournamentIDs, err := sqldb.Collect(ctx, q, sqldb.Value[string], "SELECT tournament_id FROM tournament_tables WHERE match_id = $1 LIMIT 1", matchID)
	if len(tournamentIDs) == 0 {
		return table, false, during(err, "find the tournament of match %s", matchID)
	}
	return TournamentTable(ctx, q, tournamentIDs[0], matchID)
}

// UpdateTournamentTable stores one table and returns the tournament's new version. The tournament becomes due if the
// table's match must be aborted, if its result has a no-show or may let a waiting table start, or if the whole round is finished.
func UpdateTournamentTable(ctx context.Context, tx *sqldb.Tx, tournamentID string, table tournament.Table, now time.Time) (version int32, err error) {
	if err := putTournamentTables(ctx, tx, tournamentID, table); err != nil {
		return 0, err
	}
	err = tx.QueryRow(ctx, `
		UPDATE tournaments SET version = version + 1, due_at = CASE WHEN $1 OR NOT EXISTS (
			SELECT 1 FROM tournament_tables t WHERE t.tournament_id = $2 AND t.round = tournaments.round AND NOT t.finished
		) OR $4 AND EXISTS (
			SELECT 1 FROM tournament_tables t WHERE t.tournament_id = $2 AND t.waiting
		) THEN $3 ELSE due_at END
		WHERE id = $2 RETURNING version`, table.AwaitsAbort() || table.Finished && len(table.NoShowIDs) > 0,
		tournamentID, now.UnixMilli(), table.Finished).Scan(&version)
	return version, during(err, "update tournament %s", tournamentID)
}

// RunningTournamentTables reads the tables of a tournament whose match an account should be playing, the first drawn first.
func RunningTournamentTables(ctx context.Context, q sqldb.Querier, tournamentID, accountID string) ([]tournament.Table, error) {
	tables, err := selectTournamentTables(ctx, q, tournamentID, "AND started AND NOT finished AND account_ids LIKE $2 ORDER BY round, number",
		fmt.Sprintf("%%%q%%", accountID))
	return slices.DeleteFunc(tables, func(table tournament.Table) bool { return !slices.Contains(table.Playing(), accountID) }), err
}

// TournamentCursor returns the number of the last result that the tournaments have applied.
func TournamentCursor(ctx context.Context, q sqldb.Querier) (number int64, err error) {
	err = q.QueryRow(ctx, "SELECT number FROM tournament_cursor").Scan(&number)
	return number, during(err, "read the tournaments' cursor")
}

// RaiseTournamentCursor moves the cursor up to a number, and returns where it stood. Other replicas wait for tx.
func RaiseTournamentCursor(ctx context.Context, tx *sqldb.Tx, to int64) (from int64, err error) {
	if err = tx.QueryRow(ctx, "UPDATE tournament_cursor SET number = number RETURNING number").Scan(&from); err == nil {
		_, err = tx.Exec(ctx, "UPDATE tournament_cursor SET number = $1", max(from, to))
	}
	return from, during(err, "move the tournaments' cursor")
}
