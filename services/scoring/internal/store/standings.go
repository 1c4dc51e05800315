package store

import (
	"context"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
	"github.com/otys-online/otys/services/scoring/internal/domain/rating"
)

// AllTime is the season of the boards that never start over.
const AllTime = ""

// Board names a leaderboard.
type Board struct {
	Season  string
	Players int
	Bots    bool
}

// Status says where a standing is listed. The numbers are stored.
type Status int

// The statuses.
const (
	Ranked      Status = 0
	Provisional Status = 1
	Inactive    Status = 2
	// Unlisted is for a banned or deleted account, and for the row that counts a house bot's games.
	Unlisted Status = 3
)

// Standing is one account's rating on one board.
type Standing struct {
	Generation int64
	Board
	AccountID   string
	Status      Status
	Skill       rating.Skill
	Games, Wins int
	// Weight is the sum of its games' weights.
	Weight     float64
	LastPlayed time.Time
	Form       career.Form
	// counted is the rating under which the stored row is in rating_counts, if it is.
	counted *int
}

// FindStanding picks an account's standing for a player count out of those of one season.
func FindStanding(standings []Standing, accountID string, players int) (Standing, bool) {
	for _, s := range standings {
		if s.AccountID == accountID && s.Players == players {
			return s, true
		}
	}
	return Standing{}, false
}

const standingColumns = "generation, season, players, bots, account_id, status, mu, sigma, games, wins, weight, last_played, form"

func scanStanding(row sqldb.Row) (s Standing, err error) {
	var lastPlayed int64
	var form string
	if err := row.Scan(&s.Generation, &s.Season, &s.Players, &s.Bots, &s.AccountID, &s.Status,
		&s.Skill.Mu, &s.Skill.Sigma, &s.Games, &s.Wins, &s.Weight, &lastPlayed, &form); err != nil {
		return s, err
	}
	s.Form, err = career.ParseForm(form)
	s.LastPlayed = time.UnixMilli(lastPlayed)
	if s.Status == Ranked {
		s.counted = new(s.Skill.Points())
	}
	return s, err
}

func selectStandings(ctx context.Context, q sqldb.Querier, condition string, args ...any) ([]Standing, error) {
	standings, err := sqldb.Collect(ctx, q, scanStanding, "SELECT "+standingColumns+" FROM standings WHERE "+condition, args...)
	return standings, failedTo("load standings", err)
}

// StandingsIn returns the standings of some accounts in one season of a generation.
// Here and below, "+generation" keeps the planner away from the index that walks whole boards.
func StandingsIn(ctx context.Context, q sqldb.Querier, generation int64, season string, accountIDs []string) ([]Standing, error) {
	return selectStandings(ctx, q, "account_id "+sqldb.In(q, "$1")+" AND +generation = $2 AND season = $3",
		sqldb.List(accountIDs), generation, season)
}

// LiveStandings returns the standings of some accounts in one season, by player count.
func LiveStandings(ctx context.Context, q sqldb.Querier, season string, accountIDs []string) ([]Standing, error) {
	return selectStandings(ctx, q, "account_id "+sqldb.In(q, "$1")+" AND +generation = "+liveGeneration+" AND season = $2 ORDER BY players",
		sqldb.List(accountIDs), season)
}

// Listed returns the standings that some accounts have on the board, in no order.
func (b Board) Listed(ctx context.Context, q sqldb.Querier, accountIDs []string) ([]Standing, error) {
	return selectStandings(ctx, q, "account_id "+sqldb.In(q, "$1")+" AND +generation = "+liveGeneration+" AND season = $2 AND players = $3 AND bots = $4 AND status <> $5",
		sqldb.List(accountIDs), b.Season, b.Players, b.Bots, int(Unlisted))
}

// AllStandings returns an account's standings in every season, of the live generation and any later one.
func AllStandings(ctx context.Context, q sqldb.Querier, accountID string) ([]Standing, error) {
	return selectStandings(ctx, q, "account_id = $1 AND +generation >= "+liveGeneration, accountID)
}

// IdleStandings returns ranked all-time standings whose last game was before a moment.
func IdleStandings(ctx context.Context, q sqldb.Querier, before time.Time, limit int) ([]Standing, error) {
	return selectStandings(ctx, q, "status = 0 AND season = '' AND last_played < $1 AND +generation >= "+liveGeneration+
		" ORDER BY last_played LIMIT $2", before.UnixMilli(), limit)
}

// SaveStandings stores standings that are new or were read in the same transaction, and keeps the counts in step.
func SaveStandings(ctx context.Context, tx *sqldb.Tx, standings []Standing) error {
	type bucket struct {
		generation int64
		Board
		rating int
	}
	changes := map[bucket]int{}
	rows := make([][]any, len(standings))
	for i, s := range standings {
		rows[i] = []any{s.Generation, s.Season, s.Players, s.Bots, s.AccountID, int(s.Status),
			s.Skill.Mu, s.Skill.Sigma, s.Games, s.Wins, s.Weight, s.LastPlayed.UnixMilli(), s.Form.String(), s.Skill.Score()}
		if s.counted != nil {
			changes[bucket{s.Generation, s.Board, *s.counted}]--
		}
		if s.Status == Ranked {
			changes[bucket{s.Generation, s.Board, s.Skill.Points()}]++
		}
	}
	if err := tx.Insert(ctx, "standings ("+standingColumns+", score)", rows, `
		ON CONFLICT (account_id, generation, season, players) DO UPDATE SET status = excluded.status,
			mu = excluded.mu, sigma = excluded.sigma, score = excluded.score, games = excluded.games,
			wins = excluded.wins, weight = excluded.weight, last_played = excluded.last_played, form = excluded.form`); err != nil {
		return failedTo("save standings", err)
	}
	rows = nil
	for b, change := range changes {
		if change != 0 {
			rows = append(rows, []any{b.generation, b.Season, b.Players, b.Bots, b.rating, change})
		}
	}
	err := tx.Insert(ctx, "rating_counts (generation, season, players, bots, rating, accounts)", rows,
		"ON CONFLICT (generation, season, players, bots, rating) DO UPDATE SET accounts = rating_counts.accounts + excluded.accounts")
	return failedTo("save the counts by rating", err)
}
