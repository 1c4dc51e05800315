package store

import (
	"context"
	"math"
	"time"

	scoringv1 "github.com/otys-online/otys/pkg/api/scoring/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
)

// Game is what a result meant for the ratings.
type Game struct {
	Number        int64
	MatchID       string
	FinishTime    time.Time
	UnratedReason scoringv1.UnratedReason
	Seats         []Seat
}

// Rated reports whether the game counted.
func (g Game) Rated() bool {
	return g.UnratedReason == scoringv1.UnratedReason_UNRATED_REASON_UNSPECIFIED
}

// SeatOf returns an account's first seat, or false if it did not play.
func (g Game) SeatOf(accountID string) (Seat, bool) {
	for _, seat := range g.Seats {
		if seat.AccountID == accountID {
			return seat, true
		}
	}
	return Seat{}, false
}

// Seat is what a result meant for one seat.
type Seat struct {
	AccountID                 string
	Place, Prestige           int
	Left                      bool
	RatingBefore, RatingAfter int
	Weight                    float64
	Discounts                 []scoringv1.Discount
}

// GameCursor is a place in an account's games.
type GameCursor struct {
	Time   int64 `json:"t"`
	Number int64 `json:"n"`
}

// Latest comes before every game.
var Latest = GameCursor{Time: math.MaxInt64}

// Follows reports whether c is listed after other, which means that it is earlier.
func (c GameCursor) Follows(other GameCursor) bool {
	return c.Time < other.Time || c.Time == other.Time && c.Number < other.Number
}

// Cursor returns the game's place among an account's games.
func (g Game) Cursor() GameCursor {
	return GameCursor{Time: g.FinishTime.UnixMilli(), Number: g.Number}
}

const seatColumns = "number, match_id, finish_time, unrated_reason, account_id, place, prestige, leaver, rating_before, rating_after, weight, discounts"

// AddGame stores a game in a generation.
func AddGame(ctx context.Context, tx *sqldb.Tx, generation int64, g Game) error {
	rows := make([][]any, len(g.Seats))
	for i, s := range g.Seats {
		discounts := 0
		for _, discount := range s.Discounts {
			discounts |= 1 << discount
		}
		rows[i] = []any{generation, i + 1, g.Number, g.MatchID, g.FinishTime.UnixMilli(), int(g.UnratedReason),
			s.AccountID, s.Place, s.Prestige, s.Left, s.RatingBefore, s.RatingAfter, s.Weight, discounts}
	}
	return tx.Insert(ctx, "seats (generation, seat, "+seatColumns+")", rows, "")
}

// scanSeat returns a game with one of its seats.
func scanSeat(row sqldb.Row) (g Game, err error) {
	var s Seat
	var finishTime, discounts int64
	err = row.Scan(&g.Number, &g.MatchID, &finishTime, &g.UnratedReason,
		&s.AccountID, &s.Place, &s.Prestige, &s.Left, &s.RatingBefore, &s.RatingAfter, &s.Weight, &discounts)
	for discount := scoringv1.Discount(0); discounts>>discount != 0; discount++ {
		if discounts>>discount&1 == 1 {
			s.Discounts = append(s.Discounts, discount)
		}
	}
	g.FinishTime, g.Seats = time.UnixMilli(finishTime), []Seat{s}
	return g, err
}

func selectGames(ctx context.Context, q sqldb.Querier, numbers string, args ...any) ([]Game, error) {
	seats, err := sqldb.Collect(ctx, q, scanSeat, "SELECT "+seatColumns+" FROM seats WHERE generation = "+liveGeneration+
		" AND number IN ("+numbers+") ORDER BY finish_time DESC, number DESC, seat", args...)
	var games []Game
	for _, seat := range seats {
		if last := len(games) - 1; last >= 0 && games[last].Number == seat.Number {
			games[last].Seats = append(games[last].Seats, seat.Seats...)
		} else {
			games = append(games, seat)
		}
	}
	return games, err
}

// FindGame returns a match's game, or false while it has no result.
func FindGame(ctx context.Context, q sqldb.Querier, matchID string) (Game, bool, error) {
	games, err := selectGames(ctx, q, "SELECT number FROM results WHERE match_id = $1", matchID)
	if err != nil || len(games) == 0 {
		return Game{}, false, err
	}
	return games[0], true, nil
}

// GamesOf returns an account's games that follow a cursor, the latest first.
func GamesOf(ctx context.Context, q sqldb.Querier, accountID string, after GameCursor, limit int) ([]Game, error) {
	return selectGames(ctx, q, `SELECT number FROM (
		SELECT DISTINCT finish_time, number FROM seats
		WHERE account_id = $1 AND generation = `+liveGeneration+` AND (finish_time, number) < ($2, $3)
		ORDER BY finish_time DESC, number DESC LIMIT $4) AS own`, accountID, after.Time, after.Number, limit)
}

// maxRecentGames bounds the search for repeated opponents, for a bot that plays thousands of games a day.
const maxRecentGames = 500

// Meetings counts an account's rated games since a moment, by opponent.
func Meetings(ctx context.Context, q sqldb.Querier, generation int64, accountID string, since time.Time) (map[string]int, error) {
	// Were PostgreSQL's planner to see a new generation's number, it would take it to have no rows, and scan them all.
	const given = "(SELECT CAST($2 AS BIGINT))"
	counts := map[string]int{}
	_, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (opponentID string, err error) {
		var games int
		err = row.Scan(&opponentID, &games)
		counts[opponentID] = games
		return opponentID, err
	}, `SELECT other.account_id, COUNT(DISTINCT other.number) FROM (
			SELECT number FROM seats WHERE account_id = $1 AND generation = `+given+` AND finish_time > $3 AND unrated_reason = 0
			ORDER BY finish_time DESC, number DESC LIMIT $4
		) AS own CROSS JOIN seats AS other
		WHERE other.generation = `+given+` AND other.number = own.number AND other.account_id <> $1
		GROUP BY other.account_id`, accountID, generation, since.UnixMilli(), maxRecentGames)
	return counts, err
}
