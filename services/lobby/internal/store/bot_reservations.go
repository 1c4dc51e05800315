package store

import (
	"context"
	"strings"
	"time"

	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/table"
)

// BotReservations returns the reservations of some bots.
func BotReservations(ctx context.Context, q sqldb.Querier, botIDs ...string) ([]table.Reservation, error) {
	return selectBotReservations(ctx, q, "bot_id "+sqldb.In(q, "$1"), sqldb.List(botIDs))
}

// DueBotReservations returns the reservations whose check is due, the longest overdue first.
func DueBotReservations(ctx context.Context, q sqldb.Querier, now time.Time, limit int) ([]table.Reservation, error) {
	return selectBotReservations(ctx, q, "check_at BETWEEN 1 AND $1 ORDER BY check_at LIMIT $2", now.UnixMilli(), limit)
}

func selectBotReservations(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]table.Reservation, error) {
	reservations, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (reservation table.Reservation, err error) {
		var opponentIDs string
		var checkAt int64
		err = row.Scan(&reservation.BotID, &reservation.MatchID, &opponentIDs, &reservation.Waiting, &checkAt)
		reservation.OpponentIDs, reservation.CheckAt = strings.Fields(opponentIDs), fromMillis(checkAt)
		return reservation, err
	}, "SELECT bot_id, match_id, opponent_ids, waiting, check_at FROM bot_reservations WHERE "+where, args...)
	return reservations, wrap(err, "load bots' reservations")
}

// ReservationCount is how many of a bot's reservations are held by matches, and how many matches wait for one.
type ReservationCount struct{ Held, Waiting int }

// CountBotReservations counts the reservations of some bots, by bot.
func CountBotReservations(ctx context.Context, q sqldb.Querier, botIDs []string) (map[string]ReservationCount, error) {
	counts := map[string]ReservationCount{}
	_, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (botID string, err error) {
		var count ReservationCount
		err = row.Scan(&botID, &count.Held, &count.Waiting)
		counts[botID] = count
		return botID, err
	}, "SELECT bot_id, COUNT(*) FILTER (WHERE NOT waiting), COUNT(*) FILTER (WHERE waiting) FROM bot_reservations WHERE bot_id "+sqldb.In(q, "$1")+" GROUP BY bot_id",
		sqldb.List(botIDs))
	return counts, wrap(err, "count bots' reservations")
}

// SaveBotReservation stores a reservation. One that is held never goes back to waiting.
func SaveBotReservation(ctx context.Context, tx *sqldb.Tx, reservation table.Reservation) error {
	_, err := tx.Exec(ctx, `
		INSERT INTO bot_reservations AS p (bot_id, match_id, opponent_ids, waiting, check_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (bot_id, match_id) DO UPDATE SET waiting = p.waiting AND excluded.waiting, check_at = excluded.check_at`,
		reservation.BotID, reservation.MatchID, strings.Join(reservation.OpponentIDs, " "), reservation.Waiting, toMillis(reservation.CheckAt))
	return wrap(err, "save a bot's reservation")
}

// ScheduleBotReservationChecks sets when the reservations of some matches are next checked. Zero is never.
func ScheduleBotReservationChecks(ctx context.Context, q sqldb.Querier, at time.Time, matchIDs ...string) error {
	_, err := q.Exec(ctx, "UPDATE bot_reservations SET check_at = $1 WHERE match_id "+sqldb.In(q, "$2"), toMillis(at), sqldb.List(matchIDs))
	return wrap(err, "schedule the check of bots' reservations")
}

// FreeBotReservations deletes the reservations of some matches.
func FreeBotReservations(ctx context.Context, q sqldb.Querier, matchIDs ...string) error {
	_, err := q.Exec(ctx, "DELETE FROM bot_reservations WHERE match_id "+sqldb.In(q, "$1"), sqldb.List(matchIDs))
	return wrap(err, "free bots' reservations")
}

// FreeUnusedBotReservation deletes a reservation, unless it was saved again since it was read.
func FreeUnusedBotReservation(ctx context.Context, q sqldb.Querier, reservation table.Reservation) error {
	_, err := q.Exec(ctx, "DELETE FROM bot_reservations WHERE bot_id = $1 AND match_id = $2 AND check_at = $3", reservation.BotID, reservation.MatchID, reservation.CheckAt.UnixMilli())
	return wrap(err, "free a bot's unused reservation")
}
