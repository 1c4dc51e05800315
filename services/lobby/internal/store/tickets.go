package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	lobbyv1 "github.com/otys-online/otys/pkg/api/lobby/v1"
	"github.com/otys-online/otys/services/internal/sqldb"
	"github.com/otys-online/otys/services/lobby/internal/domain/ticket"
)

const ticketColumns = "account_id, state, bot, counts, pace, rated, repeats, away, other_game_began, table_id, joined_at, seen_at"

func ticketTable(lasting bool) string {
	if lasting {
		return "slow_tickets"
	}
	return "tickets"
}

func ticketsWhere(lasting bool, where string) string {
	return fmt.Sprintf("SELECT %s, %t FROM %s WHERE %s", ticketColumns, lasting, ticketTable(lasting), where)
}

func allTicketsWhere(where string) string {
	return ticketsWhere(false, where) + " UNION ALL " + ticketsWhere(true, where)
}

// Ticket returns the ticket that ticket.Choose picks among an account's.
func Ticket(ctx context.Context, q sqldb.Querier, accountID string, lasting bool) (ticket.Ticket, error) {
	held, err := selectTickets(ctx, q, allTicketsWhere("account_id = $1"), accountID)
	return ticket.Choose(held, lasting), err
}

// Tickets returns all the tickets of some accounts.
func Tickets(ctx context.Context, q sqldb.Querier, accountIDs []string) ([]ticket.Ticket, error) {
	return selectTickets(ctx, q, allTicketsWhere("account_id "+sqldb.In(q, "$1")), sqldb.List(accountIDs))
}

// WaitingTickets returns all the waiting tickets of bots, or the live or the lasting ones of people. It reads them a page at a time.
func WaitingTickets(ctx context.Context, q sqldb.Querier, bots, lasting bool) (all []ticket.Ticket, err error) {
	const pageSize = 1000
	for lastID := ""; ; lastID = all[len(all)-1].AccountID {
		page, err := selectTickets(ctx, q, ticketsWhere(lasting, "state = $1 AND bot = $2 AND account_id > $3 ORDER BY account_id LIMIT $4"),
			int64(ticket.Waiting), bots, lastID, pageSize)
		if all = append(all, page...); err != nil || len(page) < pageSize {
			return all, err
		}
	}
}

func selectTickets(ctx context.Context, q sqldb.Querier, query string, args ...any) ([]ticket.Ticket, error) {
	found, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (t ticket.Ticket, err error) {
		var joined, seen int64
		err = row.Scan(&t.AccountID, &t.State, &t.Bots, &t.Counts, &t.Pace, &t.Rated, &t.Repeats, &t.Away, &t.OtherGameBegan, &t.TableID, &joined, &seen, &t.Lasting)
		t.Joined, t.Seen = time.UnixMilli(joined), time.UnixMilli(seen)
		return t, err
	}, query, args...)
	return found, wrap(err, "load tickets")
}

// TicketDemands counts the tickets that wait to be paired, by their preferences.
func TicketDemands(ctx context.Context, q sqldb.Querier) ([]ticket.Demand, error) {
	demands, err := sqldb.Collect(ctx, q, func(row sqldb.Row) (d ticket.Demand, err error) {
		err = row.Scan(&d.Bots, &d.Pace, &d.Rated, &d.Counts, &d.Tickets)
		return d, err
	}, "SELECT bot, pace, rated, counts, COUNT(*) FROM ("+allTicketsWhere("state = $1 AND away = FALSE")+") t GROUP BY bot, pace, rated, counts",
		int64(ticket.Waiting))
	return demands, wrap(err, "count waiting tickets")
}

// SaveTicket stores an account's ticket in the place of any other that is as lasting.
func SaveTicket(ctx context.Context, tx *sqldb.Tx, t ticket.Ticket) error {
	return wrap(tx.Insert(ctx, ticketTable(t.Lasting)+" ("+ticketColumns+")", [][]any{{
		t.AccountID, int64(t.State), t.Bots, t.Counts, int64(t.Pace), t.Rated, t.Repeats, t.Away, t.OtherGameBegan, t.TableID, t.Joined.UnixMilli(), t.Seen.UnixMilli(),
	}}, `ON CONFLICT (account_id) DO UPDATE SET state = excluded.state, counts = excluded.counts, pace = excluded.pace, rated = excluded.rated,
		repeats = excluded.repeats, away = excluded.away, other_game_began = excluded.other_game_began, table_id = excluded.table_id,
		joined_at = excluded.joined_at, seen_at = excluded.seen_at`), "save a ticket")
}

// MarkTicketsSeen notes a sign of the holders of waiting tickets, other than lasting ones.
func MarkTicketsSeen(ctx context.Context, q sqldb.Querier, now time.Time, accountIDs ...string) error {
	return updateWaitingTickets(ctx, q, false, "mark tickets as seen", accountIDs, "away = FALSE, seen_at = $3", "(away OR seen_at <= $4)",
		now.UnixMilli(), now.Add(-ticket.SeenPrecision).UnixMilli())
}

// MarkTicketsAway keeps people's live tickets from being paired.
func MarkTicketsAway(ctx context.Context, q sqldb.Querier, accountIDs ...string) error {
	return updateWaitingTickets(ctx, q, false, "mark tickets as away", accountIDs, "away = TRUE", "NOT bot")
}

// RestartTicketWaits lets the wait of some tickets begin now.
func RestartTicketWaits(ctx context.Context, q sqldb.Querier, now time.Time, accountIDs []string) error {
	return updateWaitingTickets(ctx, q, false, "restart tickets' waits", accountIDs, "joined_at = $3", "TRUE", now.UnixMilli())
}

// DropTickets ends waiting tickets, unless their holders have just been seen.
func DropTickets(ctx context.Context, q sqldb.Querier, now time.Time, accountIDs []string, lasting bool) error {
	return updateWaitingTickets(ctx, q, lasting, "drop tickets", accountIDs, "state = $3, seen_at = $4", "seen_at < $5",
		int64(ticket.Dropped), now.UnixMilli(), now.Add(-ticket.DropAfter).UnixMilli())
}

// CancelTicket ends one of an account's tickets if it waits, or if it is a lasting one that was dropped.
func CancelTicket(ctx context.Context, q sqldb.Querier, now time.Time, accountID string, lasting bool) error {
	_, err := q.Exec(ctx, "UPDATE "+ticketTable(lasting)+" SET state = $1, seen_at = $2 WHERE account_id = $3 AND (state + 0 = $4 OR $5 AND state + 0 = $6)",
		int64(ticket.Cancelled), now.UnixMilli(), accountID, int64(ticket.Waiting), lasting, int64(ticket.Dropped))
	return wrap(err, "cancel a ticket")
}

// DeleteLiveTicket deletes a person's ticket for a live game, whatever its state.
func DeleteLiveTicket(ctx context.Context, tx *sqldb.Tx, accountID string) error {
	_, err := tx.Exec(ctx, "DELETE FROM tickets WHERE account_id = $1", accountID)
	return wrap(err, "delete a live ticket")
}

// CancelLiveTickets ends the waiting tickets of people whose other game has begun, unless they are for a slow game.
func CancelLiveTickets(ctx context.Context, tx *sqldb.Tx, now time.Time, accountIDs []string) error {
	return updateWaitingTickets(ctx, tx, false, "cancel live tickets", accountIDs, "state = $3, seen_at = $4, other_game_began = TRUE", "pace <> $5",
		int64(ticket.Cancelled), now.UnixMilli(), int64(lobbyv1.Pace_PACE_SLOW))
}

// updateWaitingTickets runs an UPDATE whose own parameters count from $3.
func updateWaitingTickets(ctx context.Context, q sqldb.Querier, lasting bool, step string, accountIDs []string, set, where string, args ...any) error {
	if len(accountIDs) == 0 {
		return nil
	}
	// Adding 0 keeps the planner on the primary key, and off the index that has every waiting ticket.
	_, err := q.Exec(ctx, "UPDATE "+ticketTable(lasting)+" SET "+set+" WHERE account_id "+sqldb.In(q, "$1")+" AND state + 0 = $2 AND "+where,
		append([]any{sqldb.List(accountIDs), int64(ticket.Waiting)}, args...)...)
	return wrap(err, step)
}

// DeleteEndedTickets deletes the tickets that stopped waiting before a time. A lasting one that was dropped has a time of its own.
func DeleteEndedTickets(ctx context.Context, q sqldb.Querier, before, droppedLastingBefore time.Time) error {
	_, err := q.Exec(ctx, "DELETE FROM tickets WHERE state <> $1 AND seen_at < $2", int64(ticket.Waiting), before.UnixMilli())
	_, slowErr := q.Exec(ctx, "DELETE FROM slow_tickets WHERE state <> $1 AND seen_at < $2 AND (state <> $3 OR seen_at < $4)",
		int64(ticket.Waiting), before.UnixMilli(), int64(ticket.Dropped), droppedLastingBefore.UnixMilli())
	return wrap(errors.Join(err, slowErr), "delete ended tickets")
}
