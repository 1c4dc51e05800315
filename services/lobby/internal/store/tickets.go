package store

import (
	"context"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/ticket"
)

const ticketColumns = "account_id, state, bot, counts, pace, rated, repeats, away, other_game_began, table_id, joined_at, seen_at"

// Ticket returns an account's ticket. If it has none, the state is unspecified.
func Ticket(ctx context.Context, q sqldb.Querier, accountID string) (ticket.Ticket, error) {
	found, err := selectTickets(ctx, q, "account_id = $1", accountID)
	if len(found) == 0 {
		return ticket.Ticket{}, err
	}
	return found[0], err
}

// Tickets returns the tickets of those accounts that have one.
func Tickets(ctx context.Context, q sqldb.Querier, accountIDs []string) ([]ticket.Ticket, error) {
	return selectTickets(ctx, q, "account_id "+sqldb.In(q, "$1"), sqldb.List(accountIDs))
}

// WaitingTickets returns all the waiting tickets of people, or of bots. It reads them a page at a time.
func WaitingTickets(ctx context.Context, q sqldb.Querier, bots bool) (all []ticket.Ticket, err error) {
	const pageSize = 1000
	for lastID := ""; ; lastID = all[len(all)-1].AccountID {
		page, err := selectTickets(ctx, q, "state = $1 AND bot = $2 AND account_id > $3 ORDER BY account_id LIMIT $4", int64(ticket.Waiting), bots, lastID, pageSize)
		if all = append(all, page...); err != nil || len(page) < pageSize {
			return all, err
		}
	}
}

func selectTickets(ctx context.Context, q sqldb.Querier, where string, args ...any) ([]ticket.Ticket, error) {
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (t ticket.Ticket, err error) {
		var joined, seen int64
		err = row.Scan(&t.AccountID, &t.State, &t.Bots, &t.Counts, &t.Pace, &t.Rated, &t.Repeats, &t.Away, &t.OtherGameBegan, &t.TableID, &joined, &seen)
		t.Joined, t.Seen = time.UnixMilli(joined), time.UnixMilli(seen)
		return t, err
	}, "SELECT "+ticketColumns+" FROM tickets WHERE "+where, args...)
	return found, wrap(err, "load tickets")
}

// TicketDemands counts the tickets that wait to be paired, by their preferences.
func TicketDemands(ctx context.Context, q sqldb.Querier) ([]ticket.Demand, error) {
	demands, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (d ticket.Demand, err error) {
		err = row.Scan(&d.Bots, &d.Pace, &d.Rated, &d.Counts, &d.Tickets)
		return d, err
	}, "SELECT bot, pace, rated, counts, COUNT(*) FROM tickets WHERE state = $1 AND away = FALSE GROUP BY bot, pace, rated, counts", int64(ticket.Waiting))
	return demands, wrap(err, "count waiting tickets")
}

// SaveTicket stores an account's ticket in the place of any other.
func SaveTicket(ctx context.Context, tx *sqldb.Tx, t ticket.Ticket) error {
	return wrap(tx.Insert(ctx, "tickets ("+ticketColumns+")", [][]any{{
		t.AccountID, int64(t.State), t.Bots, t.Counts, int64(t.Pace), t.Rated, t.Repeats, t.Away, t.OtherGameBegan, t.TableID, t.Joined.UnixMilli(), t.Seen.UnixMilli(),
	}}, `ON CONFLICT (account_id) DO UPDATE SET state = excluded.state, counts = excluded.counts, pace = excluded.pace, rated = excluded.rated,
		repeats = excluded.repeats, away = excluded.away, other_game_began = excluded.other_game_began, table_id = excluded.table_id,
		joined_at = excluded.joined_at, seen_at = excluded.seen_at`), "save a ticket")
}

// MarkTicketsSeen notes a sign of the holders of waiting tickets.
func MarkTicketsSeen(ctx context.Context, q sqldb.Querier, now time.Time, accountIDs ...string) error {
	return updateWaitingTickets(ctx, q, "mark tickets as seen", accountIDs, "away = FALSE, seen_at = $3", "(away OR seen_at <= $4)",
		now.UnixMilli(), now.Add(-ticket.SeenPrecision).UnixMilli())
}

// MarkTicketsAway keeps people's waiting tickets from being paired.
func MarkTicketsAway(ctx context.Context, q sqldb.Querier, accountIDs ...string) error {
	return updateWaitingTickets(ctx, q, "mark tickets as away", accountIDs, "away = TRUE", "NOT bot")
}

// RestartTicketWaits lets the wait of some tickets begin now.
func RestartTicketWaits(ctx context.Context, q sqldb.Querier, now time.Time, accountIDs []string) error {
	return updateWaitingTickets(ctx, q, "restart tickets' waits", accountIDs, "joined_at = $3", "TRUE", now.UnixMilli())
}

// DropTickets ends waiting tickets, unless their holders have just been seen.
func DropTickets(ctx context.Context, q sqldb.Querier, now time.Time, accountIDs []string) error {
	return updateWaitingTickets(ctx, q, "drop tickets", accountIDs, "state = $3, seen_at = $4", "seen_at < $5",
		int64(ticket.Dropped), now.UnixMilli(), now.Add(-ticket.DropAfter).UnixMilli())
}

// CancelTicket ends an account's ticket, if it waits.
func CancelTicket(ctx context.Context, q sqldb.Querier, now time.Time, accountID string) error {
	return updateWaitingTickets(ctx, q, "cancel a ticket", []string{accountID}, "state = $3, seen_at = $4", "TRUE", int64(ticket.Cancelled), now.UnixMilli())
}

// CancelLiveTickets ends the waiting tickets of people whose other game has begun, unless they are for a slow game.
func CancelLiveTickets(ctx context.Context, tx *sqldb.Tx, now time.Time, accountIDs []string) error {
	return updateWaitingTickets(ctx, tx, "cancel live tickets", accountIDs, "state = $3, seen_at = $4, other_game_began = TRUE", "pace <> $5",
		int64(ticket.Cancelled), now.UnixMilli(), int64(lobbyv1.Pace_PACE_SLOW))
}

// updateWaitingTickets runs an UPDATE whose own parameters count from $3.
func updateWaitingTickets(ctx context.Context, q sqldb.Querier, step string, accountIDs []string, set, where string, args ...any) error {
	if len(accountIDs) == 0 {
		return nil
	}
	// Adding 0 keeps the planner on the primary key, and off the index that has every waiting ticket.
	_, err := q.Exec(ctx, "UPDATE tickets SET "+set+" WHERE account_id "+sqldb.In(q, "$1")+" AND state + 0 = $2 AND "+where,
		append([]any{sqldb.List(accountIDs), int64(ticket.Waiting)}, args...)...)
	return wrap(err, step)
}

// DeleteEndedTickets deletes the tickets that stopped waiting before a time.
func DeleteEndedTickets(ctx context.Context, q sqldb.Querier, before time.Time) error {
	_, err := q.Exec(ctx, "DELETE FROM tickets WHERE state <> $1 AND seen_at < $2", int64(ticket.Waiting), before.UnixMilli())
	return wrap(err, "delete ended tickets")
}
