package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/league"
	"github.com/otys-online/otys/services/lobby/internal/domain/tournament"
)

// LatestDivisions reads the tournaments of a league's latest season, the highest division first.
func LatestDivisions(ctx context.Context, q sqldb.Querier, l *league.League) ([]*tournament.Tournament, error) {
	tournamentIDs, err := sqldb.Collect(ctx, q, sqldb.Value[string],
		"SELECT tournament_id FROM league_divisions WHERE league_id = $1 AND season = $2 ORDER BY division", l.ID, l.Season)
	if err != nil {
		return nil, during(err, "list the divisions of league %s", l.ID)
	}
	divisions := make([]*tournament.Tournament, len(tournamentIDs))
	for i, id := range tournamentIDs {
		if divisions[i], err = Tournament(ctx, q, id); err != nil {
			return nil, err
		}
	}
	return divisions, nil
}

// LatestDivisionOf returns the division in which an account played a league's latest season, or 0.
func LatestDivisionOf(ctx context.Context, q sqldb.Querier, l *league.League, accountID string) (number int, tournamentID string, err error) {
	err = q.QueryRow(ctx, `
		SELECT COALESCE(MAX(division), 0), COALESCE(MAX(tournament_id), '') FROM league_divisions JOIN tournament_entrants USING (tournament_id)
		WHERE league_id = $1 AND season = $2 AND account_id = $3`, l.ID, l.Season, accountID).Scan(&number, &tournamentID)
	return number, tournamentID, during(err, "find the division of account %s", accountID)
}

// InsertDivision notes that a tournament is a division of a league's latest season.
func InsertDivision(ctx context.Context, tx *sqldb.Tx, l *league.League, number int, tournamentID string) error {
	_, err := tx.Exec(ctx, "INSERT INTO league_divisions (league_id, season, division, tournament_id) VALUES ($1, $2, $3, $4)", l.ID, l.Season, number, tournamentID)
	return during(err, "store division %d of league %s", number, l.ID)
}

// HandOverDivisions gives all of a league's divisions another organiser, and returns them with their new versions.
func HandOverDivisions(ctx context.Context, tx *sqldb.Tx, leagueID, organiserID string) ([]tournament.Summary, error) {
	divisions, err := sqldb.Collect(ctx, tx, func(row sqldb.Row) (tournament.Summary, error) { return scanTournament(row) }, `
		UPDATE tournaments SET organiser_id = $1, version = version + 1
		WHERE id IN (SELECT tournament_id FROM league_divisions WHERE league_id = $2) RETURNING `+tournamentColumns, organiserID, leagueID)
	return divisions, during(err, "hand over the divisions of league %s", leagueID)
}

// InsertEndedSeason adds a league's latest season to its history.
func InsertEndedSeason(ctx context.Context, tx *sqldb.Tx, l *league.League, ended time.Time) error {
	_, err := tx.Exec(ctx, "INSERT INTO league_seasons (league_id, season, ended_at) VALUES ($1, $2, $3)", l.ID, l.Season, ended.UnixMilli())
	return during(err, "store season %d of league %s", l.Season, l.ID)
}

// EndedSeason is a season in a league's history.
type EndedSeason struct {
	Number         int64
	Started, Ended time.Time
	Divisions      []EndedDivision
}

// EndedDivision is a division in a league's history.
type EndedDivision struct {
	TournamentID string
	WinnerIDs    []string
}

// EndedSeasons reads at most limit seasons before a number, the latest first.
func EndedSeasons(ctx context.Context, q sqldb.Querier, leagueID string, before int64, limit int) (seasons []EndedSeason, err error) {
	type line struct {
		season, started, ended int64
		tournamentID, winnerID string
	}
	lines, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (l line, err error) {
		err = row.Scan(&l.season, &l.started, &l.ended, &l.tournamentID, &l.winnerID)
		return l, err
	}, `SELECT s.season, t.created_at, s.ended_at, t.id, COALESCE(w.account_id, '')
		FROM (SELECT season, ended_at FROM league_seasons WHERE league_id = $1 AND season < $2 ORDER BY season DESC LIMIT $3) s
		JOIN league_divisions d ON d.league_id = $1 AND d.season = s.season
		JOIN tournaments t ON t.id = d.tournament_id
		LEFT JOIN trophies w ON w.tournament_id = t.id AND w.rank = 1
		ORDER BY s.season DESC, d.division, w.account_id`, leagueID, before, limit)
	for i, l := range lines {
		if i == 0 || l.season != lines[i-1].season {
			seasons = append(seasons, EndedSeason{Number: l.season, Started: time.UnixMilli(l.started), Ended: time.UnixMilli(l.ended)})
		}
		season := &seasons[len(seasons)-1]
		if i == 0 || l.tournamentID != lines[i-1].tournamentID {
			season.Divisions = append(season.Divisions, EndedDivision{TournamentID: l.tournamentID})
		}
		if division := &season.Divisions[len(season.Divisions)-1]; l.winnerID != "" {
			division.WinnerIDs = append(division.WinnerIDs, l.winnerID)
		}
	}
	return seasons, during(err, "list the seasons of league %s", leagueID)
}
