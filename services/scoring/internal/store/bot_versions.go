package store

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/otys-online/otys/internal/botversion"
	rulesv1 "github.com/otys-online/otys/pkg/api/rules/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/scoring/internal/domain/career"
)

const totalColumns = "account_id, label, players, games, wins, left_games, places, prestige, rated_games, opponent_ratings, rating, first_played, last_played"

// ResultSeat names one seat, from 1, of a result.
type ResultSeat struct {
	Number int64
	Seat   int
}

func addBotVersions(ctx context.Context, tx *sqldb.Tx, result *rulesv1.MatchResult) error {
	var rows [][]any
	for i, label := range result.GetBotVersions() {
		if label != "" {
			rows = append(rows, []any{result.GetNumber(), i + 1, result.GetInfo().GetPlayers()[i].GetAccountId(), label})
		}
	}
	return failedTo("store the versions of bots", tx.Insert(ctx, "bot_versions (number, seat, account_id, label)", rows, ""))
}

// BotVersions returns the labels that the seats of some matches' results have.
func BotVersions(ctx context.Context, q sqldb.Querier, numbers []int64) (map[ResultSeat]string, error) {
	labels := map[ResultSeat]string{}
	if len(numbers) == 0 {
		return labels, nil
	}
	_, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (label string, err error) {
		var seat ResultSeat
		err = row.Scan(&seat.Number, &seat.Seat, &label)
		labels[seat] = label
		return label, err
	}, "SELECT number, seat, label FROM bot_versions WHERE number "+sqldb.InNumbers(q, "$1"), sqldb.List(numbers))
	return labels, failedTo("load the versions of bots", err)
}

func fillBotVersions(ctx context.Context, q sqldb.Querier, results []Result) error {
	byNumber := map[int64]*rulesv1.MatchResult{}
	for _, result := range results {
		byNumber[result.GetNumber()] = result.MatchResult
	}
	labels, err := BotVersions(ctx, q, slices.Collect(maps.Keys(byNumber)))
	if err != nil {
		return err
	}
	for seat, label := range labels {
		botversion.Set(byNumber[seat.Number], seat.Seat, label)
	}
	return nil
}

// AddVersionTotal adds what the result with a number means for one version.
func AddVersionTotal(ctx context.Context, tx *sqldb.Tx, generation, number int64, t career.VersionTotal) error {
	err := tx.Insert(ctx, "version_totals AS t (generation, last_number, "+totalColumns+")", [][]any{{
		generation, number, t.AccountID, t.Label, t.Players, t.Games, t.Wins, t.Left, t.Places, t.Prestige,
		t.RatedGames, t.OpponentRatings, t.Rating, t.First.UnixMilli(), t.Last.UnixMilli(),
	}}, `ON CONFLICT (account_id, generation, label, players) DO UPDATE SET
		games = t.games + excluded.games, wins = t.wins + excluded.wins, left_games = t.left_games + excluded.left_games,
		places = t.places + excluded.places, prestige = t.prestige + excluded.prestige,
		rated_games = t.rated_games + excluded.rated_games, opponent_ratings = t.opponent_ratings + excluded.opponent_ratings,
		rating = CASE WHEN excluded.rated_games > 0 THEN excluded.rating ELSE t.rating END,
		last_played = excluded.last_played, last_number = excluded.last_number`)
	return failedTo("count a game for a bot's version", err)
}

// VersionTotals returns a bot's totals, the last played first.
func VersionTotals(ctx context.Context, q sqldb.Querier, accountID string, limit int) ([]career.VersionTotal, error) {
	totals, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (t career.VersionTotal, err error) {
		var first, last int64
		err = row.Scan(&t.AccountID, &t.Label, &t.Players, &t.Games, &t.Wins, &t.Left, &t.Places, &t.Prestige,
			&t.RatedGames, &t.OpponentRatings, &t.Rating, &first, &last)
		t.First, t.Last = time.UnixMilli(first), time.UnixMilli(last)
		return t, err
	}, "SELECT "+totalColumns+" FROM version_totals WHERE generation = "+liveGeneration+
		" AND account_id = $1 ORDER BY last_number DESC, label LIMIT $2", accountID, limit)
	return totals, failedTo("load the versions of "+accountID, err)
}

// EraseBotVersions removes a bot's labels and their totals, in every generation.
func EraseBotVersions(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	for _, table := range []string{"bot_versions", "version_totals"} {
		if _, err := tx.Exec(ctx, "DELETE FROM "+table+" WHERE account_id = $1", accountID); err != nil {
			return failedTo("erase the versions of "+accountID, err)
		}
	}
	return nil
}
