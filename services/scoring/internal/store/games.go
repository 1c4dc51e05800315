package store

import (
	"context"
	"time"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
)

const seatColumns = "number, match_id, finish_time, unrated_reason, account_id, place, prestige, leaver, rating_before, rating_after, weight, discounts"

// AddGame stores a game in a generation.
func AddGame(ctx context.Context, tx *sqldb.Tx, generation int64, g career.Game) error {
	rows := make([][]any, len(g.Seats))
	for i, s := range g.Seats {
		discounts := 0
		for _, discount := range s.Discounts {
			discounts |= 1 << discount
		}
		rows[i] = []any{generation, i + 1, g.Number, g.MatchID, g.FinishTime.UnixMilli(), int(g.UnratedReason),
			s.AccountID, s.Place, s.Prestige, s.Left, s.RatingBefore, s.RatingAfter, s.Weight, discounts}
	}
	return failedTo("store the seats", tx.Insert(ctx, "seats (generation, seat, "+seatColumns+")", rows, ""))
}

// scanSeat returns a game with one of its seats.
func scanSeat(row sqldb.Row) (g career.Game, err error) {
	var s career.Seat
	var finishTime, discounts int64
	err = row.Scan(&g.Number, &g.MatchID, &finishTime, &g.UnratedReason,
		&s.AccountID, &s.Place, &s.Prestige, &s.Left, &s.RatingBefore, &s.RatingAfter, &s.Weight, &discounts)
	for discount := scoringv1.Discount(0); discounts>>discount != 0; discount++ {
		if discounts>>discount&1 == 1 {
			s.Discounts = append(s.Discounts, discount)
		}
	}
	g.FinishTime, g.Seats = time.UnixMilli(finishTime), []career.Seat{s}
	return g, err
}

func selectGames(ctx context.Context, q sqldb.Querier, numbers string, args ...any) ([]career.Game, error) {
	seats, err := sqldb.Collect(ctx, q, scanSeat, "SELECT "+seatColumns+" FROM seats WHERE generation = "+liveGeneration+
		" AND number IN ("+numbers+") ORDER BY finish_time DESC, number DESC, seat", args...)
	var games []career.Game
	for _, seat := range seats {
		if last := len(games) - 1; last >= 0 && games[last].Number == seat.Number {
			games[last].Seats = append(games[last].Seats, seat.Seats...)
		} else {
			games = append(games, seat)
		}
	}
	return games, failedTo("load games", err)
}

// FindGame returns a match's game, or false while it has no result.
func FindGame(ctx context.Context, q sqldb.Querier, matchID string) (career.Game, bool, error) {
	games, err := selectGames(ctx, q, "SELECT number FROM results WHERE match_id = $1", matchID)
	if err != nil || len(games) == 0 {
		return career.Game{}, false, err
	}
	return games[0], true, nil
}

// GamesOf returns an account's games that follow a cursor, the latest first.
func GamesOf(ctx context.Context, q sqldb.Querier, accountID string, after career.Cursor, limit int) ([]career.Game, error) {
	return selectGames(ctx, q, `SELECT number FROM (
		SELECT DISTINCT finish_time, number FROM seats
		WHERE account_id = $1 AND generation = `+liveGeneration+` AND (finish_time, number) < ($2, $3)
		ORDER BY finish_time DESC, number DESC LIMIT $4) AS own`, accountID, after.Time, after.Number, limit)
}

// WinsAgainst counts, for each of some opponents, the rated games that an account won ahead of it among its latest games.
func WinsAgainst(ctx context.Context, q sqldb.Querier, accountID string, opponentIDs []string, latest int) (map[string]int, error) {
	beaten, err := sqldb.Collect(ctx, q, sqldb.Value[string], `SELECT other.account_id FROM (
			SELECT generation, number, place, unrated_reason FROM seats WHERE account_id = $1 AND generation = `+liveGeneration+`
			ORDER BY finish_time DESC, number DESC LIMIT $2
		) AS own CROSS JOIN seats AS other
		WHERE own.place = 1 AND own.unrated_reason = 0 AND other.generation = own.generation AND other.number = own.number
			AND other.place > 1 AND other.account_id || '' `+sqldb.In(q, "$3")+`
		GROUP BY own.number, other.account_id`, // The || keeps a planner from starting at the opponents' many games.
		accountID, latest, sqldb.List(opponentIDs))
	wins := map[string]int{}
	for _, id := range beaten {
		wins[id]++
	}
	return wins, failedTo("count the wins of "+accountID, err)
}

// RecentGames returns an account's latest rated games after a moment.
func RecentGames(ctx context.Context, q sqldb.Querier, generation int64, accountID string, since time.Time) (*career.Recent, error) {
	// The cast hides the number from PostgreSQL's planner, which would expect a new generation to be empty, and scan it.
	const given = "(SELECT CAST($2 AS BIGINT))"
	rows, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (career.Meeting, error) {
		meeting := career.Meeting{Opponents: make([]string, 1)}
		err := row.Scan(&meeting.Time, &meeting.Number, &meeting.Opponents[0])
		return meeting, err
	}, `SELECT DISTINCT own.finish_time, own.number, other.account_id FROM (
			SELECT finish_time, number FROM seats WHERE account_id = $1 AND generation = `+given+` AND finish_time > $3 AND unrated_reason = 0
			ORDER BY finish_time DESC, number DESC LIMIT $4
		) AS own CROSS JOIN seats AS other
		WHERE other.generation = `+given+` AND other.number = own.number AND other.account_id <> $1
		ORDER BY own.finish_time, own.number`, accountID, generation, since.UnixMilli(), career.MaxRecent)
	recent := &career.Recent{Since: since}
	for _, row := range rows {
		if last := len(recent.Meetings) - 1; last >= 0 && recent.Meetings[last].Cursor == row.Cursor {
			recent.Meetings[last].Opponents = append(recent.Meetings[last].Opponents, row.Opponents...)
		} else {
			recent.Meetings = append(recent.Meetings, row)
		}
	}
	return recent, failedTo("load the recent games of "+accountID, err)
}
