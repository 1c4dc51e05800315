package store

import (
	"context"
	"strings"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
)

// BotPlaces returns the places of one bot.
func BotPlaces(ctx context.Context, q sqldb.Querier, botID string) ([]table.Place, error) {
	return selectBotPlaces(ctx, q, "bot_id = $1", botID)
}

// DueBotPlaces returns the places whose check is due, the longest overdue first.
func DueBotPlaces(ctx context.Context, q sqldb.Querier, now time.Time, limit int) ([]table.Place, error) {
	return selectBotPlaces(ctx, q, "check_at BETWEEN 1 AND $1 ORDER BY check_at LIMIT $2", now.UnixMilli(), limit)
}

func selectBotPlaces(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]table.Place, error) {
	places, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (place table.Place, err error) {
		var opponentIDs string
		var checkAt int64
		err = row.Scan(&place.BotID, &place.MatchID, &opponentIDs, &place.Waiting, &checkAt)
		place.OpponentIDs, place.CheckAt = strings.Fields(opponentIDs), fromMillis(checkAt)
		return place, err
	}, "SELECT bot_id, match_id, opponent_ids, waiting, check_at FROM bot_places WHERE "+where, args...)
	return places, wrap(err, "load bots' places")
}

// PlaceCount is how many of a bot's places are held by matches, and how many matches wait for one.
type PlaceCount struct{ Held, Waiting int }

// CountBotPlaces counts the places of some bots, by bot.
func CountBotPlaces(ctx context.Context, q sqldb.Querier, botIDs []string) (map[string]PlaceCount, error) {
	counts := map[string]PlaceCount{}
	_, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (botID string, err error) {
		var count PlaceCount
		err = row.Scan(&botID, &count.Held, &count.Waiting)
		counts[botID] = count
		return botID, err
	}, "SELECT bot_id, COUNT(*) FILTER (WHERE NOT waiting), COUNT(*) FILTER (WHERE waiting) FROM bot_places WHERE bot_id "+sqldb.In(q, "$1")+" GROUP BY bot_id",
		sqldb.List(botIDs))
	return counts, wrap(err, "count bots' places")
}

// SaveBotPlace stores a place. One that is held never goes back to waiting.
func SaveBotPlace(ctx context.Context, tx *sqldb.Tx, place table.Place) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO bot_places AS p (bot_id, match_id, opponent_ids, waiting, check_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (bot_id, match_id) DO UPDATE SET waiting = p.waiting AND excluded.waiting, check_at = excluded.check_at`,
		place.BotID, place.MatchID, strings.Join(place.OpponentIDs, " "), place.Waiting, toMillis(place.CheckAt))
	return wrap(err, "save a bot's place")
}

// ScheduleBotPlaceChecks sets when the places of some matches are next checked. Zero is never.
func ScheduleBotPlaceChecks(ctx context.Context, q sqldb.Querier, at time.Time, matchIDs ...string) error {
	_, err := q.Exec(ctx, "UPDATE bot_places SET check_at = $1 WHERE match_id "+sqldb.In(q, "$2"), toMillis(at), sqldb.List(matchIDs))
	return wrap(err, "schedule the check of bots' places")
}

// FreeBotPlaces deletes the places of some matches.
func FreeBotPlaces(ctx context.Context, q sqldb.Querier, matchIDs ...string) error {
	_, err := q.Exec(ctx, "DELETE FROM bot_places WHERE match_id "+sqldb.In(q, "$1"), sqldb.List(matchIDs))
	return wrap(err, "free bots' places")
}

// FreeUnusedBotPlace deletes a place, unless it was saved again since it was read.
func FreeUnusedBotPlace(ctx context.Context, q sqldb.Querier, place table.Place) error {
	_, err := q.Exec(ctx, "DELETE FROM bot_places WHERE bot_id = $1 AND match_id = $2 AND check_at = $3", place.BotID, place.MatchID, place.CheckAt.UnixMilli())
	return wrap(err, "free a bot's unused place")
}
